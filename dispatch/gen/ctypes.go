package main

import (
	"cmp"
	"fmt"
	"strings"

	"hipicd/dispatch"
)

func cParams(params dispatch.Params) string {
	return cmp.Or(join(params, func(p dispatch.Param) string { return string(p.Type) + " " + p.Name }), "void")
}

func cArgs(params dispatch.Params) string {
	return join(params, func(p dispatch.Param) string { return p.Name })
}

func cPrototype(name string, f dispatch.Function) string {
	return fmt.Sprintf("%s %s(%s)", f.Result(), name, cParams(f.Params))
}

// cReturn is the statement that returns a call's result, if it has one.
func cReturn(f dispatch.Function, call string) string {
	if f.Result() == "void" {
		return call + ";"
	}
	return "return " + call + ";"
}

func (o *output) cTypes() {
	o.line("#pragma once\n#include <stddef.h>\n#include <stdint.h>\n")
	for _, h := range o.Handles {
		o.line("typedef struct hipicd_%s* %s;", h.Value.Kind, h.Name)
	}
	for _, name := range o.Objects {
		tag := strings.TrimSuffix(strings.TrimSuffix(name, "_t"), "_const")
		o.line("typedef struct %s_object* %s;", tag, name)
	}
	for _, a := range o.Aliases {
		o.line("typedef %s %s;", a.Value, a.Name)
	}
	o.line("")
	for _, c := range o.Constants {
		o.line("#define %s (%#x)", c.Name, c.Value)
	}
	o.line("\ntypedef enum {")
	for _, e := range o.Errors {
		o.line("  %s = %d,", e.Name, e.Value.Value)
	}
	o.line("} hipError_t;\n")
	for _, c := range o.Callbacks {
		o.line("typedef void (*%s)(%s);", c.Name, cParams(c.Value))
	}
	for _, e := range o.Enums {
		o.cEnum(e.Name, e.Value.Values, "")
	}
	for _, s := range o.Structs {
		o.cStruct(s.Name, s.Value.Union, s.Value.Fields, func(t dispatch.Type) dispatch.Type { return t })
	}
}

func (o *output) cEnum(name string, values dispatch.List[int64], suffix string) {
	o.line("\ntypedef enum {")
	for _, v := range values {
		o.line("  %s%s = %d,", v.Name, suffix, v.Value)
	}
	o.line("} %s%s;", name, suffix)
}

func (o *output) cStruct(name string, union bool, fields dispatch.Fields, rename func(dispatch.Type) dispatch.Type) {
	keyword := "struct"
	if union {
		keyword = "union"
	}
	o.line("\ntypedef %s {", keyword)
	o.cFields(fields, "  ", rename)
	o.line("} %s;", name)
}

func (o *output) cFields(fields dispatch.Fields, indent string, rename func(dispatch.Type) dispatch.Type) {
	for _, f := range fields {
		switch {
		case f.Nested != nil:
			o.line("%s%s {", indent, f.Type)
			o.cFields(f.Nested, indent+"  ", rename)
			o.line("%s} %s;", indent, f.Name)
		case f.Count > 0:
			o.line("%s%s %s[%d];", indent, rename(f.Type), f.Name, f.Count)
		default:
			o.line("%s%s %s;", indent, rename(f.Type), f.Name)
		}
	}
}

func (o *output) cTable() {
	o.line("#pragma once\n#include \"types.gen.h\"\n")
	o.line("// The dispatch table. It only grows at its end; `size` says how far a given one reaches.")
	o.line("struct hipicd_table {\n  size_t size;")
	for _, f := range o.Functions {
		o.line("  %s;", cPrototype("(*"+f.Name+")", f.Value))
	}
	o.line("};")
}
