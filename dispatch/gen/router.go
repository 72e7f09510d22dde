package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hipicd/dispatch"
)

func (o *output) loaderHeader() {
	o.line("#pragma once\n#include \"hipicd/table.gen.h\"\n")
	o.line("// The loader's form of every implemented call. Calls between them do not pass the exports.")
	for _, f := range o.Functions {
		if o.Callable(f.Value) {
			o.line("%s;", cPrototype("hipicd_loader_"+f.Name, f.Value))
		}
		if f.Value.Fallback {
			o.line("%s;", cPrototype("hipicd_fallback_"+f.Name, f.Value))
		}
		if f.Value.Across {
			o.line("%s;", cPrototype("hipicd_across_"+f.Name, f.Value))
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
	o.line("#include \"icd/across/boxes.h\"\n#include \"router.h\"")
	for _, entry := range o.Functions {
		switch name, f := entry.Name, entry.Value; {
		case f.By == dispatch.ByLoader:
			o.delegate(name, f)
		case (f.By == "" || byRuntime(f)) && o.Callable(f):
			o.route(name, f)
		}
	}
}

// shimTable writes the table below all layers, and those of its functions that do not reach the router.
func (o *output) shimTable() {
	o.line("#include \"table.h\"")
	for slot, entry := range o.Functions {
		switch name, f := entry.Name, entry.Value; {
		case byRTC(f):
			o.crossing(cPrototype("hipicd_loader_"+name, f), "hipicd_rtc_call", slot, f)
		case f.By == dispatch.ByShim:
			o.delegate(name, f)
		}
	}
	o.tableOf("hipicd_loader_table", "hipicd_loader_", o.Callable)
}

// delegate writes a function that is another with other arguments. One without Calls is written by hand.
func (o *output) delegate(name string, f dispatch.Function) {
	if f.Calls != "" {
		o.line("\n%s { return hipicd_loader_%s; }", cPrototype("hipicd_loader_"+name, f), f.Calls)
	}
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

var transfers = regexp.MustCompile("Memcpy|Memset")

// ownerOnly matches the functions that only a pinned allocation's own driver can apply to it.
var ownerOnly = regexp.MustCompile("Memset|Stream(Wait|Write)Value")

// streamFields names the stream in each struct that can pick a driver.
var streamFields = map[string]string{"hipLaunchConfig_t": "stream", "HIP_LAUNCH_CONFIG": "hStream"}

// route writes the function that checks a call's handles and passes it to the right driver.
func (o *output) route(name string, f dispatch.Function) {
	o.line("\n%s {", cPrototype("hipicd_loader_"+name, f))
	lacking := fmt.Sprintf("HIPICD_REFUSE(%q)", name)
	if !f.Builtin() {
		o.line("  if (!hipicd_offered()->%s) return %s;", name, lacking)
	}
	o.line("  HIPICD_TRY(hipicd_need_devices());")
	for _, p := range f.Params {
		if p.Type == "hipDevice_t" && f.BadDevice != "" {
			o.line("  if (hipicd_route_device(%s) != hipSuccess) return %s;", p.Name, f.BadDevice)
		}
	}
	if p, ok := f.Params.Find(f.Route); ok {
		if streamFields[p.Type.Base()] != "" { // routing replaces a special stream
			o.line("  if (!%s) return hipErrorInvalidValue;\n  %s copy = *%[1]s;\n  %[1]s = &copy;", p.Name, p.Type.Base())
		}
		o.line("  HIPICD_TRY(%s);", o.routeBy(f, p))
	} else if f.AnyDriver {
		o.line("  hipicd_route_having(HIPICD_SLOT(%s));", name)
	} else {
		o.line("  hipicd_route_current();")
	}

	if p, _ := f.Params.Find(f.Route); p.Role == dispatch.Address && transfers.MatchString(name) {
		o.line("  HIPICD_TRY(hipicd_across_follow_current());")
	}

	standIn := ""
	if f.Calls != "" {
		standIn = "hipicd_loader_" + f.Calls
	} else if f.Fallback {
		standIn = fmt.Sprintf("hipicd_fallback_%s(%s)", name, cArgs(f.Params))
	}
	o.checkOthers(name, f, standIn)

	unfit := "!driver->" + name
	if f.SPT != "" && standIn != "" {
		unfit += " || hipicd_self.default_is_per_thread"
	}
	o.line("  const struct hipicd_table* driver = hipicd_driver();")
	o.line("  if (%s) return %s;", unfit, cmp.Or(standIn, lacking))
	if f.Before != "" {
		o.line("  %s;", f.Before)
	}
	call := fmt.Sprintf("driver->%s(%s)", name, cArgs(f.Params))
	if f.After != "" {
		o.line("  HIPICD_TRY(%s);", call)
		call = f.After
	}
	o.line("  return %s;\n}", call)
}

// checkOthers deals with the arguments that did not pick the driver, and may belong to another.
func (o *output) checkOthers(name string, f dispatch.Function, standIn string) {
	if f.Across {
		standIn = fmt.Sprintf("hipicd_across_%s(%s)", name, cArgs(f.Params))
		if route, _ := f.Params.Find(f.Route); route.Type == "hipStream_t" {
			standIn = fmt.Sprintf("hipicd_across_refuse_capture(%s) ?: %s", route.Name, standIn)
		}
	}
	for _, p := range f.Params {
		handle, isHandle := o.Handles.Find(string(p.Type))
		switch {
		case isHandle && p.Name != f.Route:
			o.line("  if (%s && !hipicd_handle_find((uintptr_t)%[1]s, %s)) return %s;", p.Name, kindOf(handle), handle.Invalid)
			o.line("  if (%s(%s)) return %s;", outsideTest(f, p), p.Name, cmp.Or(standIn, handle.Invalid))
		case p.Type == "hipDevice_t" && p.Name != f.Route:
			o.line("  if (hipicd_foreign_device(%s)) return %s;", p.Name, cmp.Or(standIn, "hipErrorInvalidDevice"))
		case p.Role == dispatch.Address && takesGraph(f):
			o.line("  if (hipicd_memory_of_other_table(%s)) return HIPICD_REFUSE(%q);", p.Name, name+" with the memory of another driver")
		case foreignTest(name, p) != "" && !takesGraph(f):
			o.line("  if (%s) return %s;", foreignTest(name, p),
				cmp.Or(standIn, fmt.Sprintf("HIPICD_REFUSE(%q)", name+" with the memory of another driver")))
		}
	}
}

// foreignTest is the C that tells whether a parameter names another driver's memory, if it can name any.
func foreignTest(function string, p dispatch.Param) string {
	switch base := p.Type.Base(); {
	case p.Role == dispatch.Address:
		return fmt.Sprintf("hipicd_foreign_memory(%s, %t)", p.Name, ownerOnly.MatchString(function))
	case strings.Contains(function, "BatchAsync") && p.Type == "void**":
		return fmt.Sprintf("hipicd_foreign_addresses(%s, %s)", p.Name, p.Length)
	case base == "hipMemcpy3DBatchOp":
		return fmt.Sprintf("hipicd_foreign_boxes(%s, %s)", p.Name, p.Length)
	case !transfers.MatchString(function) || p.Role == dispatch.Out:
		return ""
	case base == "hipPitchedPtr":
		return fmt.Sprintf("hipicd_foreign_memory(%s.ptr, true)", p.Name)
	case base == "hipArray_t" || base == "hipArray_const_t":
		return fmt.Sprintf("hipicd_foreign_array(%s)", p.Name)
	case slices.Contains([]string{"HIP_MEMCPY3D", "hip_Memcpy2D", "hipMemcpy3DParms"}, base):
		return fmt.Sprintf("hipicd_foreign_%s(%s)", base, p.Name)
	default:
		return ""
	}
}

// outsideTest names the test for a handle that the routed device cannot take. Even among peers, a
// stream records only its own device's events and launches only its own device's functions.
func outsideTest(f dispatch.Function, p dispatch.Param) string {
	if takesGraph(f) {
		return "hipicd_of_other_table"
	}
	route, _ := f.Params.Find(f.Route)
	if !f.Across && (route.Type == "hipStream_t" || route.Type == "hipEvent_t") && (p.Type == "hipEvent_t" || p.Type == "hipFunction_t") {
		return "hipicd_on_other_device"
	}
	return "hipicd_foreign_handle"
}

// takesGraph reports whether a function works on a graph, which may span all of a table's devices.
func takesGraph(f dispatch.Function) bool {
	return slices.ContainsFunc(f.Params, func(p dispatch.Param) bool {
		return p.Type == "hipGraph_t" || p.Type == "hipGraphNode_t" || p.Type == "hipGraphExec_t"
	})
}

func kindOf(h dispatch.Handle) string { return "HIPICD_" + strings.ToUpper(h.Kind) }

func addresses(f dispatch.Function) dispatch.Params {
	return slices.DeleteFunc(slices.Clone(f.Params), func(p dispatch.Param) bool { return p.Role != dispatch.Address })
}

func (o *output) routeBy(f dispatch.Function, p dispatch.Param) string {
	handle, isHandle := o.Handles.Find(string(p.Type))
	switch {
	case p.Type == "hipStream_t" && p.Role == dispatch.Consumed:
		return fmt.Sprintf("hipicd_route_created_stream(%s)", p.Name)
	case p.Type == "hipStream_t":
		return fmt.Sprintf("hipicd_route_stream(&%s, %s)", p.Name, cmp.Or(f.BadStream, handle.Invalid))
	case streamFields[p.Type.Base()] != "":
		return fmt.Sprintf("hipicd_route_stream(&copy.%s, %s)", streamFields[p.Type.Base()], f.BadStream)
	case p.Type == "hipLibrary_t" && p.Role != dispatch.Consumed:
		return fmt.Sprintf("hipicd_route_library(%s, %s)", p.Name, cmp.Or(f.BadHandle, handle.Invalid))
	case p.Type == "hipMemLocation*":
		return fmt.Sprintf("%s ? hipicd_route_location(*%[1]s) : hipErrorInvalidValue", p.Name)
	case isHandle:
		return fmt.Sprintf("hipicd_route_handle(%s, %s, %s)", p.Name, kindOf(handle), cmp.Or(f.BadHandle, handle.Invalid))
	case p.Type == "hipDevice_t":
		return fmt.Sprintf("hipicd_route_device(%s)", p.Name)
	case p.Type.Base() == "hipMemPoolProps" || p.Type.Base() == "hipMemAllocationProp":
		return fmt.Sprintf("%s ? hipicd_route_location(%[1]s->location) : hipErrorInvalidValue", p.Name)
	case p.Role == dispatch.Address && len(addresses(f)) == 2:
		return fmt.Sprintf("hipicd_route_copy(%s)", cArgs(addresses(f)))
	case p.Role == dispatch.Address:
		return fmt.Sprintf("hipicd_route_pointer(%s)", p.Name)
	default:
		return fmt.Sprintf("hipicd_route_object(%s)", p.Name)
	}
}

func byRuntime(f dispatch.Function) bool { return f.By == dispatch.ByRuntime }
func byRTC(f dispatch.Function) bool     { return f.By == dispatch.ByRTC }

// thunks writes the table of drivers/core: each entry packs its arguments and crosses into Go.
func (o *output) thunks() {
	o.line("#include \"drivers/core/thunks/thunks.h\"")
	for slot, f := range o.Functions {
		if byRuntime(f.Value) {
			o.crossing("static "+cPrototype("thunk_"+f.Name, f.Value), "hipicd_core_call", slot, f.Value)
		}
	}
	o.tableOf("hipicd_core_table", "thunk_", byRuntime)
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
