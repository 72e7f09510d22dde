package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hipicd/dispatch"
)

// layerCalls writes the table of the shipped layers, and the descriptions that layers/calls/calls.h explains.
func (o *output) layerCalls() {
	o.line("#include \"calls.h\"\n")
	types := layerTypes{o, map[string]bool{}}
	var names []string
	for _, entry := range o.Functions {
		name, f := entry.Name, entry.Value
		if !o.Callable(f) || registers(name) {
			continue
		}
		names = append(names, name)
		parameters, addresses := "", ""
		for i, p := range f.Params {
			parameters += fmt.Sprintf("{%q, %s, MEANS_%s}, ", p.Name, types.ofParam(p), o.meaning(name, f, i))
			addresses += "&" + p.Name + ", "
		}
		result := types.of(f.Result())
		o.line("static const struct parameter %s_parameters[] = {%s{0}};", name, parameters)
		o.line("static %s {", cPrototype("on_"+name, f))
		o.line("  static const struct function function_ = {%q, offsetof(struct hipicd_table, %[1]s), %s, %d, %s, %[1]s_parameters};",
			name, traits(name, f), elementSize(name), result)
		o.line("  const void* arguments_[] = {%sNULL};\n  struct call call_;\n  call_begin(&call_, &function_, arguments_);", addresses)
		if call := fmt.Sprintf("host->next->%s(%s)", name, cArgs(f.Params)); f.Result() == "void" {
			o.line("  %s;\n  call_end(&call_, NULL);\n}\n", call)
		} else {
			o.line("  %s result_ = %s;\n  call_end(&call_, &result_);\n  return result_;\n}\n", f.Result(), call)
		}
	}
	o.line("const struct hipicd_table calls_table = {\n  .size = sizeof(struct hipicd_table),")
	for _, name := range names {
		o.line("  .%s = on_%[1]s,", name)
	}
	o.line("};")
}

// layerTypes writes the description of each type before its first use.
type layerTypes struct {
	*output
	written map[string]bool
}

// define returns the address of a description.
func (t layerTypes) define(name string, fields func() string) string {
	name = "type_" + strings.ReplaceAll(name, " ", "_")
	if !t.written[name] {
		t.written[name] = true
		linkage := "static "
		if name == "type_hipError_t" {
			linkage = ""
		}
		t.line("%sconst struct type %s = {%s};", linkage, name, fields())
	}
	return "&" + name
}

// ofParam leads on to the value behind a pointer, where the call reads or writes exactly one.
func (t layerTypes) ofParam(p dispatch.Param) string {
	pointee := dispatch.Type(strings.TrimSuffix(string(p.Type), "*"))
	single := p.Length == "" && p.Type.Stars() > 0 && (p.Role == dispatch.Out || p.Role == dispatch.InOut ||
		p.Role == dispatch.In && p.Type.Stars() == 1)
	switch {
	case p.Type == "const char*" && p.Role == dispatch.In && p.Length == "":
		return t.of(p.Type)
	case !single || p.Type.Stars() == 1 && (p.Type.Base() == "void" || p.Type.Base() == "char"):
		return t.ofValue(p.Type)
	}
	target := t.ofValue(pointee)
	return t.define("to_"+target[len("&type_"):], func() string { return "SHAPE_POINTER, sizeof(void*), NULL, " + target })
}

// ofValue never takes a pointer for a text.
func (t layerTypes) ofValue(name dispatch.Type) string {
	if name.Stars() > 0 {
		name = "void*"
	}
	return t.of(name)
}

func (t layerTypes) of(name dispatch.Type) string {
	base := name.Base()
	plain := func(id, shape, size string) string {
		return t.define(id, func() string { return fmt.Sprintf("SHAPE_%s, %s, NULL, NULL", shape, size) })
	}
	size := "sizeof(" + base + ")"
	_, isHandle := t.Handles.Find(base)
	_, isCallback := t.Callbacks.Find(base)
	switch alias, isAlias := t.Aliases.Find(base); {
	case name == "const char*":
		return plain("text", "TEXT", "sizeof(char*)")
	case name.Stars() > 0 || isHandle || isCallback || slices.Contains(t.Objects, base):
		return plain("pointer", "POINTER", "sizeof(void*)")
	case isAlias:
		return t.ofValue(alias)
	case base == "void":
		return plain("opaque", "OPAQUE", "0")
	case base == "float" || base == "double":
		return plain(base, "FLOAT", size)
	}
	if shape, members := t.members(base); shape != "" {
		return t.define(base, func() string {
			return fmt.Sprintf("SHAPE_%s, %s, (const struct member[]){%s{0}}, NULL", shape, size, members())
		})
	}
	return t.define(base, func() string {
		return fmt.Sprintf("(%s)-1 > 0 ? SHAPE_UNSIGNED : SHAPE_SIGNED, %s, NULL, NULL", base, size)
	})
}

// members lists an enum's values, or a struct's fields but for arrays and what is in unions.
func (t layerTypes) members(name string) (shape string, list func() string) {
	enum, isEnum := t.Enums.Find(name)
	s, isStruct := t.Structs.Find(name)
	if !isEnum && !isStruct && name != "hipError_t" {
		return "", nil
	}
	return map[bool]string{false: "ENUM", true: "STRUCT"}[isStruct], func() (text string) {
		for _, e := range t.Errors {
			if name == "hipError_t" && e.Value.Text != "" {
				text += fmt.Sprintf("{%q, %[1]s, NULL}, ", e.Name)
			}
		}
		for _, v := range enum.Values {
			text += fmt.Sprintf("{%q, %[1]s, NULL}, ", v.Name)
		}
		for _, f := range s.Fields {
			if !s.Union && f.Nested == nil && f.Count == 0 {
				text += fmt.Sprintf("{%q, offsetof(%s, %[1]s), %[3]s}, ", f.Name, name, t.ofValue(f.Type))
			}
		}
		return text
	}
}

// traitsByName relies on HIP's way of naming functions.
var traitsByName = dispatch.List[*regexp.Regexp]{
	{Name: "COPY", Value: regexp.MustCompile(`^hip(Drv)?Memcpy`)},
	{Name: "FILL", Value: regexp.MustCompile(`^hipMemset`)},
	{Name: "GRAPH", Value: regexp.MustCompile(`^hipGraphLaunch`)},
	{Name: "WAIT", Value: regexp.MustCompile(`Synchronize$|Query$|^hipFree$`)},
	{Name: "RESET", Value: regexp.MustCompile(`^hipDevice\w*Reset$`)},
	{Name: "BEGIN_CAPTURE", Value: regexp.MustCompile(`BeginCapture`)},
	{Name: "EDIT_GRAPH", Value: regexp.MustCompile(`^hip(Drv)?Graph\w*Node`)},
	{Name: "GRANT_ACCESS", Value: regexp.MustCompile(`SetAccess$|^hipCtxEnablePeerAccess`)},
	{Name: "IMPORT", Value: regexp.MustCompile(`^hipIpc|Import|External|^hipHost(Unr|R)egister|^hipMemAddress`)},
	{Name: "TO_DEVICE", Value: regexp.MustCompile(`Memset|Memcpy(.toD|Peer)`)},
	{Name: "FROM_DEVICE", Value: regexp.MustCompile(`Memcpy(Dto|Peer)`)},
}

func traits(name string, f dispatch.Function) string {
	var all []string
	for _, trait := range traitsByName {
		if trait.Value.MatchString(name) {
			all = append(all, "DOES_"+trait.Name)
		}
	}
	if launches(name, f) {
		all = append(all, "DOES_KERNEL")
	}
	if f.Unrecorded {
		all = append(all, "DOES_READ_ERROR")
	}
	return cmp.Or(strings.Join(all, " | "), "0")
}

func launches(name string, f dispatch.Function) bool {
	return name == "hipLaunchByPtr" || strings.Contains(name, "Launch") && slices.ContainsFunc(f.Params, func(p dispatch.Param) bool {
		return p.Type == "hipFunction_t" || p.Type == "hipicd_symbol_t"
	})
}

func elementSize(name string) int {
	switch {
	case strings.Contains(name, "D16"):
		return 2
	case strings.Contains(name, "D32"):
		return 4
	}
	return 1
}
