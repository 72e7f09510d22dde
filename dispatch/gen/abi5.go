package main

import (
	"fmt"
	"slices"

	"hipicd/dispatch"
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
		o.structConverter(s.Name, s.Value.Fields, old, "to", "", "_abi5")
		o.structConverter(s.Name, s.Value.Fields, old, "from", "_abi5", "")
	}
}

func (o *output) differsInABI5(p dispatch.Param) bool { return o.DiffersInABI5(p.Type.Base()) }

// abi5Adapter writes NAME_abi5, if the function has a type that differs. It takes a function of one
// ABI and the arguments of the other; oldCallee says which way round.
func (o *output) abi5Adapter(name string, f dispatch.Function, oldCallee bool) bool {
	if !slices.ContainsFunc(f.Params, o.differsInABI5) {
		return false
	}
	suffix, in, out := "", "from", "to"
	if oldCallee {
		suffix, in, out = "_abi5", "to", "from"
	}
	o.line("\nstatic hipError_t %s_abi5(%s, %s) {", name, cPrototype("(*call)", f), cParams(f.Params))
	for _, p := range f.Params {
		if !o.differsInABI5(p) {
			continue
		}
		o.line("  %s%s %s_other;", p.Type.Base(), suffix, p.Name)
		if p.Length != "" {
			o.line("  if (%s > 1) return HIPICD_REFUSE(%q);", p.Length, name+" of several ROCm 5 structs")
		}
		if p.Role != dispatch.Out {
			o.line("  if (%s && !%s_%s_abi5(&%[1]s_other, (const void*)%[1]s)) return hipErrorInvalidValue;", p.Name, p.Type.Base(), in)
		}
	}
	o.line("  hipError_t result = call(%s);", join(f.Params, func(p dispatch.Param) string {
		if o.differsInABI5(p) {
			return fmt.Sprintf("%s ? (void*)&%[1]s_other : NULL", p.Name)
		}
		return p.Name
	}))
	o.line("  if (result != hipSuccess) return result;")
	for _, p := range f.Params {
		if o.differsInABI5(p) && p.Role != dispatch.In {
			o.line("  if (%s && !%s_%s_abi5((void*)%[1]s, &%[1]s_other)) return hipErrorInvalidValue;", p.Name, p.Type.Base(), out)
		}
	}
	o.line("  return hipSuccess;\n}")
	return true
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
