package main

import (
	"cmp"
	"fmt"
	"log"
	"strings"

	"hipicd/internal/dispatch"
)

func (o *output) loaderHeader() {
	o.line("#pragma once\n#include \"hipicd/table.gen.h\"\n")
	o.line("// The loader's form of every implemented call. Calls between them do not pass the exports.")
	for _, f := range o.Functions {
		if f.Value.Implemented() {
			o.line("%s;", cPrototype("hipicd_loader_"+f.Name, f.Value))
		}
	}
	o.line("\n// Applies X(name, text) to each distinct value of hipError_t.\n#define HIPICD_ERRORS(X) \\")
	for _, e := range o.Errors {
		if e.Value.Text != "" {
			o.line("  X(%s, %q) \\", e.Name, e.Value.Text)
		}
	}
	o.line("\n// Applies X(name) to each value of hiprtcResult.\n#define HIPICD_RTC_RESULTS(X) \\")
	results, _ := o.Enums.Find("hiprtcResult")
	for _, result := range results.Values {
		o.line("  X(%s) \\", result.Name)
	}
	o.line("")
}

func (o *output) router() {
	o.line("#include \"router.h\"")
	for slot, entry := range o.Functions {
		name, f := entry.Name, entry.Value
		switch {
		case f.Calls != "":
			o.line("\n%s {", cPrototype("hipicd_loader_"+name, f))
			for _, p := range f.Params {
				if !strings.Contains(f.Calls, p.Name) {
					o.line("  (void)%s;", p.Name)
				}
			}
			o.line("  return hipicd_loader_%s;\n}", f.Calls)
		case byRuntime(f):
			o.route(name, f)
		case byRTC(f):
			o.crossing(cPrototype("hipicd_loader_"+name, f), "hipicd_rtc_call", slot, f)
		}
	}
	o.tableOf("hipicd_loader_table", "hipicd_loader_", dispatch.Function.Implemented)
}

func (o *output) tableOf(table, prefix string, has func(dispatch.Function) bool) {
	o.line("\nconst struct hipicd_table %s = {\n  .size = sizeof(struct hipicd_table),", table)
	for _, f := range o.Functions {
		if has(f.Value) {
			o.line("  .%s = %s%[1]s,", f.Name, prefix)
		}
	}
	o.line("};")
}

// route writes the function that checks a call's handles and passes it to the right driver.
func (o *output) route(name string, f dispatch.Function) {
	o.line("\n%s {", cPrototype("hipicd_loader_"+name, f))
	o.line("  HIPICD_TRY(hipicd_need_devices());")
	for _, p := range f.Params {
		if _, isHandle := o.Handles.Find(string(p.Type)); isHandle && p.Name != f.Route {
			o.line("  HIPICD_TRY(%s);", o.routeBy(name, f, p))
		}
	}
	if p, ok := f.Params.Find(f.Route); ok {
		o.line("  HIPICD_TRY(%s);", o.routeBy(name, f, p))
	} else {
		o.line("  hipicd_route_current();")
	}
	o.line("  return hipicd_self.routed->table->%s(%s);\n}", name, cArgs(f.Params))
}

func (o *output) routeBy(name string, f dispatch.Function, p dispatch.Param) string {
	handle, isHandle := o.Handles.Find(string(p.Type))
	switch {
	case p.Type == "hipStream_t" && p.Role == dispatch.Consumed:
		return fmt.Sprintf("hipicd_route_created_stream(%s)", p.Name)
	case p.Type == "hipStream_t":
		return fmt.Sprintf("hipicd_route_stream(&%s, %s)", p.Name, cmp.Or(f.BadStream, handle.Invalid))
	case isHandle:
		return fmt.Sprintf("hipicd_route_handle(%s, HIPICD_%s, %s)", p.Name, strings.ToUpper(handle.Kind), handle.Invalid)
	case p.Type == "hipDevice_t":
		return fmt.Sprintf("hipicd_route_device(%s)", p.Name)
	case p.Role == dispatch.Address:
		return fmt.Sprintf("hipicd_route_pointer(%s)", p.Name)
	}
	log.Fatalf("%s: the router cannot yet pick a driver by a %s", name, p.Type)
	return ""
}

func byRuntime(f dispatch.Function) bool { return f.By == dispatch.ByRuntime }
func byRTC(f dispatch.Function) bool     { return f.By == dispatch.ByRTC }

// thunks writes the table of drivers/runtime: each entry packs its arguments and crosses into Go.
func (o *output) thunks() {
	o.line("#include \"drivers/runtime/thunks/thunks.h\"")
	for slot, f := range o.Functions {
		if byRuntime(f.Value) {
			o.crossing("static "+cPrototype("thunk_"+f.Name, f.Value), "hipicd_runtime_call", slot, f.Value)
		}
	}
	o.tableOf("hipicd_runtime_table", "thunk_", byRuntime)
}

// crossing writes a function that packs its arguments into a frame, and hands that to a way into Go.
func (o *output) crossing(prototype, way string, slot int, f dispatch.Function) {
	o.line("\n%s {", prototype)
	frame := "NULL"
	if f.Params != nil {
		frame = "&frame"
		o.line("  struct { %s; } frame = {%s};", strings.ReplaceAll(cParams(f.Params), ",", ";"), cArgs(f.Params))
	}
	o.line("  return %s(%d, %s);\n}", way, slot, frame)
}
