package main

import (
	"fmt"
	"slices"
	"strings"

	"hipicd/dispatch"
)

// refusals holds what an unimplemented function returns, by its result type.
var refusals = map[dispatch.Type]string{
	"hipError_t":  "hipErrorNotSupported",
	"const char*": `""`,
	"int":         "-1",
	"size_t":      "0",
	"void":        "",
}

func (o *output) exports() {
	o.line("#include \"export.h\"\n#include \"rocm5.h\"")
	var implemented []string
	results := map[string]dispatch.Type{}
	for _, entry := range o.Functions {
		name, f := entry.Name, entry.Value
		results[name] = f.Result()
		if o.Callable(f) && registers(name) {
			o.exportRegistration(name, f)
			implemented = append(implemented, name)
		} else if o.Callable(f) {
			implemented = append(implemented, o.exportFunction(name, f)...)
		}
	}
	for _, node := range o.Handwritten {
		implemented = append(implemented, node.Value...)
	}
	o.line("")
	for _, e := range o.Exports() {
		if !slices.Contains(implemented, e.Name) {
			result := dispatch.Function{Returns: results[e.Name]}.Result()
			o.line("HIPICD_UNSUPPORTED(%s, %s, %s)", result, e.Name, refusals[result])
		}
	}
}

// registers tells the functions that clang's constructors and destructors call. They pass no layer.
func registers(name string) bool {
	return strings.HasPrefix(name, "__hipRegister") || strings.HasPrefix(name, "__hipUnregister")
}

func (o *output) exportRegistration(name string, f dispatch.Function) {
	o.line("\nHIPICD_EXPORT %s {\n  hipicd_enter_past_layers();", cPrototype(name, f))
	o.line("  %s\n}", cReturn(f, fmt.Sprintf("hipicd_bottom->%s(%s)", name, cArgs(f.Params))))
}

// exportFunction writes every export of a function, and returns their names.
func (o *output) exportFunction(name string, f dispatch.Function) []string {
	names := append([]string{name}, f.ABI5Names...)
	call := fmt.Sprintf("hipicd_top->%s(%s)", name, cArgs(f.Params))
	oldCall := fmt.Sprintf("%s_abi5(hipicd_top->%[1]s, %s, HIPICD_ROCM5_OF_CALLER)", name, cArgs(f.Params))
	if o.abi5Adapter(name, f, false) && f.ABI5Names == nil {
		call = fmt.Sprintf("thread->abi == 5 ? %s : %s", oldCall, call)
	}
	o.export(name, f, call)
	for _, old := range f.ABI5Names {
		o.export(old, f, oldCall)
	}
	if f.Mangled != "" {
		names = append(names, f.Mangled)
		o.export(f.Mangled, f, call)
	}
	if f.SPT != "" {
		names = append(names, name+"_spt")
		o.exportPerThread(name+"_spt", f, call)
	}
	return names
}

func (o *output) exportHead(name string, f dispatch.Function) {
	o.line("\nHIPICD_EXPORT %s {", cPrototype(name, f))
	o.line("  struct hipicd_thread* thread __attribute__((unused)) = hipicd_enter();")
	for _, p := range f.Params {
		if p.Type == "hipStream_t" {
			o.line("  %s = hipicd_stream_in(%[1]s);", p.Name)
		} else if o.DiffersInABI5(string(p.Type)) {
			o.convertInPlace(p.Type, "from", p.Name)
		}
	}
}

// convertInPlace is for an enumeration that is passed or returned by value. A value without another form stays as it is.
func (o *output) convertInPlace(t dispatch.Type, direction, variable string) {
	o.line("  if (thread->abi == 5) %s_%s_abi5(&%s, &%[3]s, HIPICD_ROCM5_OF_CALLER);", t, direction, variable)
}

func (o *output) export(name string, f dispatch.Function, call string) {
	o.exportHead(name, f)
	switch {
	case f.Unrecorded:
		o.line("  thread->keeps_errors = hipicd_keeps_errors;")
	case f.ReportsVersion:
		o.line("  if (thread->abi == 5 && !(thread->rocm5_minor = hipicd_rocm5_minor(HIPICD_ROCM5_OF_CALLER))) {")
		o.line("    return hipicd_record(thread, hipErrorInvalidValue);\n  }")
	case o.DiffersInABI5(string(f.Result())):
		o.line("  %s result = %s;", f.Result(), call)
		o.convertInPlace(f.Result(), "to", "result")
		call = "result"
	}
	if f.Result() == "hipError_t" && !f.Unrecorded {
		call = "hipicd_record(thread, " + call + ")"
	}
	o.line("  %s\n}", cReturn(f, call))
}

func (o *output) exportPerThread(name string, f dispatch.Function, call string) {
	o.exportHead(name, f)
	if i := slices.IndexFunc(f.Params, func(p dispatch.Param) bool { return p.Type == "hipStream_t" }); i >= 0 {
		o.line("  if (!%s || %[1]s == HIPICD_STREAM_LEGACY) %[1]s = HIPICD_STREAM_PER_THREAD;", f.Params[i].Name)
		o.line("  return hipicd_record(thread, %s);\n}", call)
		return
	}
	o.line("  thread->default_is_per_thread = true;")
	o.line("  hipError_t result = %s;", call)
	o.line("  thread->default_is_per_thread = false;")
	o.line("  return hipicd_record(thread, result);\n}")
}

// versionScript leaves unlisted symbols global and unversioned: everything but the exports and the
// C library's functions that the shim wraps is hidden when it is compiled.
func (o *output) versionScript() {
	parent := ""
	exports := o.Exports()
	for _, node := range o.Nodes {
		o.line("%s {", node)
		for _, e := range exports {
			if e.Node == node {
				o.line("  %s;", e.Name)
			}
		}
		o.line("}%s;", parent)
		parent = " " + node
	}
}

// rtcVersionScript is for libhiprtc, whose symbols have no versions. The C library's functions that
// the shim wraps stay global, because this library may be the one that owns the runtime.
func (o *output) rtcVersionScript() {
	o.line("{\n  local:")
	for _, e := range o.Exports() {
		if !strings.HasPrefix(e.Name, "hiprtc") {
			o.line("    %s;", e.Name)
		}
	}
	o.line("};")
}
