package main

import (
	"slices"

	"hipicd/internal/dispatch"
)

// abi5 writes ROCm 5's form of each type that has one, and converters in both directions.
// A converter returns false for a value that the other side cannot express.
func (o *output) abi5() {
	o.line("#pragma once\n#include <stdbool.h>\n#include <string.h>\n\n#include \"types.gen.h\"")
	for _, e := range o.Enums {
		if e.Value.ABI5 != nil {
			o.cEnum(e.Name, e.Value.ABI5, "_abi5")
			o.enumConverter(e.Name, e.Value.ABI5, "to", "", "_abi5")
			o.enumConverter(e.Name, e.Value.ABI5, "from", "_abi5", "")
		}
	}
	for _, s := range o.Structs {
		if !o.DiffersInABI5(s.Name) {
			continue
		}
		old := s.Value.ABI5
		if old == nil {
			old = s.Value.Fields
		}
		o.cStruct(s.Name+"_abi5", s.Value.Union, old, func(t dispatch.Type) dispatch.Type {
			if t.Stars() == 0 && o.DiffersInABI5(t.Base()) {
				return t + "_abi5"
			}
			return t
		})
		if o.converted(s.Name) {
			o.structConverter(s.Name, s.Value.Fields, old, "to", "", "_abi5")
			o.structConverter(s.Name, s.Value.Fields, old, "from", "_abi5", "")
		}
	}
}

// converted reports whether an implemented function takes the type.
func (o *output) converted(name string) bool {
	return slices.ContainsFunc(o.Functions, func(f dispatch.Named[dispatch.Function]) bool {
		return f.Value.Implemented() &&
			slices.ContainsFunc(f.Value.Params, func(p dispatch.Param) bool { return p.Type.Base() == name })
	})
}

func (o *output) converterHead(name, direction, from, to string) {
	o.line("\nstatic inline bool %s_%s_abi5(%[1]s%[3]s* to, const %[1]s%[4]s* from) {", name, direction, to, from)
}

func (o *output) enumConverter(name string, values dispatch.List[int64], direction, from, to string) {
	o.converterHead(name, direction, from, to)
	for _, v := range values {
		o.line("  if (*from == %s%s) return *to = %[1]s%[3]s, true;", v.Name, from, to)
	}
	o.line("  return false;\n}")
}

// structConverter copies the fields that both forms have, by name, and zeroes the rest.
func (o *output) structConverter(name string, current, old dispatch.Fields, direction, from, to string) {
	o.converterHead(name, direction, from, to)
	o.line("  memset(to, 0, sizeof *to);")
	for _, f := range current.Leaves() {
		if !slices.ContainsFunc(old.Leaves(), func(g dispatch.Field) bool { return g.Name == f.Name && g.Count == f.Count }) {
			continue
		}
		switch {
		case f.Type.Stars() == 0 && o.DiffersInABI5(f.Type.Base()):
			o.line("  if (!%s_%s_abi5(&to->%s, &from->%[3]s)) return false;", f.Type, direction, f.Name)
		case f.Count > 0:
			o.line("  memcpy(to->%s, from->%[1]s, sizeof to->%[1]s);", f.Name)
		default:
			o.line("  to->%s = from->%[1]s;", f.Name)
		}
	}
	o.line("  return true;\n}")
}
