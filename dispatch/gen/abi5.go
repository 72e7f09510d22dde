package main

import (
	"fmt"
	"maps"
	"slices"

	"hipicd/dispatch"
)

const abi5Head = `#pragma once
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "types.gen.h"

enum { HIPICD_ROCM5_OLDEST = %d, HIPICD_ROCM5_NEWEST = %d };

// A release of ROCm 5: its minor version, or else a function that finds the one that some code was built for, and
// gives 0 if it cannot. That takes a search, so a converter asks only for a value on which releases disagree.
struct hipicd_rocm5 {
  int minor;
  int (*find)(const void* code);
  const void* code;
};

static inline int hipicd_rocm5_minor(struct hipicd_rocm5 release) {
  return release.find ? release.find(release.code) : release.minor;
}`

// abi5 writes ROCm 5's form of each type that has one, and converters in both directions.
// A converter returns false for a value that the other side cannot express.
func (o *output) abi5() {
	o.line(abi5Head, dispatch.OldestMinor, dispatch.NewestMinor)
	o.line("\n// The symbols that ROCm 5.2 lacks, each with the minor version that added it.\n#define HIPICD_ROCM5_SYMBOLS(X) \\")
	o.eachROCm5Symbol("  X(%s, %d) \\")
	for _, e := range o.Enums {
		if e.Value.ABI5 != nil {
			o.line("\ntypedef %s %[1]s_abi5;", e.Name)
			o.enumConverter(e.Name, e.Value, "to", "", "_abi5")
			o.enumConverter(e.Name, e.Value, "from", "_abi5", "")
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
		o.structConverter(s.Name, s.Value, old, "to", "", "_abi5")
		o.structConverter(s.Name, s.Value, old, "from", "_abi5", "")
	}
}

func (o *output) eachROCm5Symbol(format string) {
	for _, minor := range slices.Sorted(maps.Keys(o.ROCm5Symbols)) {
		for _, name := range o.ROCm5Symbols[minor] {
			o.line(format, name, minor)
		}
	}
}

// differsInABI5 reports whether a parameter points to a type that differs.
func (o *output) differsInABI5(p dispatch.Param) bool {
	return p.Type.Stars() > 0 && o.DiffersInABI5(p.Type.Base())
}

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
	o.line("\nstatic hipError_t %s_abi5(%s, %s, struct hipicd_rocm5 release) {", name, cPrototype("(*call)", f), cParams(f.Params))
	for _, p := range f.Params {
		if !o.differsInABI5(p) {
			continue
		}
		o.line("  %s%s %s_other;", p.Type.Base(), suffix, p.Name)
		if p.Length != "" {
			o.line("  if (%s > 1) return HIPICD_REFUSE(%q);", p.Length, name+" of several ROCm 5 structs")
		}
		if p.Role != dispatch.Out {
			o.line("  if (%s && !%s_%s_abi5(&%[1]s_other, (const void*)%[1]s, release)) return hipErrorInvalidValue;", p.Name, p.Type.Base(), in)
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
			o.line("  if (%s && !%s_%s_abi5((void*)%[1]s, &%[1]s_other, release)) return hipErrorInvalidValue;", p.Name, p.Type.Base(), out)
		}
	}
	o.line("  return hipSuccess;\n}")
	return true
}

func (o *output) converterHead(name, direction, from, to string) {
	o.line("\nstatic inline bool %s_%s_abi5(%[1]s%[3]s* to, const %[1]s%[4]s* from, struct hipicd_rocm5 release) {", name, direction, to, from)
}

// conversions maps each number on one side to the number on the other, for each release that has it.
func conversions(e dispatch.Enum, toOld bool) map[int64]map[dispatch.Minor]int64 {
	all := map[int64]map[dispatch.Minor]int64{}
	for minor := dispatch.OldestMinor; minor <= dispatch.NewestMinor; minor++ {
		form := e.FormIn(minor)
		for _, old := range slices.Concat(form.Values, form.Merged) {
			from := old.Value
			to, _ := e.Values.Find(old.Name)
			if toOld {
				from, to = to, from
			}
			if all[from] == nil {
				all[from] = map[dispatch.Minor]int64{}
			}
			if _, taken := all[from][minor]; !taken { // the first that is listed wins
				all[from][minor] = to
			}
		}
	}
	return all
}

func (o *output) enumConverter(name string, e dispatch.Enum, direction, from, to string) {
	o.converterHead(name, direction, from, to)
	o.line("  switch ((int)*from) {")
	all := conversions(e, direction == "to")
	for _, number := range slices.Sorted(maps.Keys(all)) {
		results := slices.Collect(maps.Values(all[number]))
		if len(results) == int(dispatch.NewestMinor-dispatch.OldestMinor+1) && slices.Min(results) == slices.Max(results) {
			o.line("    case %d: return *to = %d, true;", number, results[0])
			continue
		}
		o.line("    case %d:\n      switch (hipicd_rocm5_minor(release)) {", number)
		for _, minor := range slices.Sorted(maps.Keys(all[number])) {
			if next, has := all[number][minor+1]; has && next == all[number][minor] {
				o.line("        case %d:", minor)
			} else {
				o.line("        case %d: return *to = %d, true;", minor, all[number][minor])
			}
		}
		o.line("      }\n      break;")
	}
	o.line("  }\n  return false;\n}")
}

// structConverter copies the fields that both forms have, by name, and zeroes the rest.
func (o *output) structConverter(name string, s dispatch.Struct, old dispatch.Fields, direction, from, to string) {
	o.converterHead(name, direction, from, to)
	if s.ABI5Until == 0 {
		o.line("  (void)release;")
	} else {
		o.line(`  _Static_assert(sizeof *to == sizeof *from, "one type holds the form of every release");`)
		o.line("  int minor = hipicd_rocm5_minor(release);\n  if (!minor) return false;")
		o.line("  if (minor > %d) return memcpy(to, from, sizeof *to), true;", s.ABI5Until)
	}
	o.line("  memset(to, 0, sizeof *to);")
	for _, f := range s.Fields.Leaves() {
		if !slices.ContainsFunc(old.Leaves(), func(g dispatch.Field) bool { return g.Name == f.Name && g.Count == f.Count }) {
			continue
		}
		switch {
		case f.Type.Stars() == 0 && o.DiffersInABI5(f.Type.Base()):
			o.line("  if (!%s_%s_abi5(&to->%s, &from->%[3]s, release)) return false;", f.Type, direction, f.Name)
		case f.Count > 0:
			o.line("  memcpy(to->%s, from->%[1]s, sizeof to->%[1]s);", f.Name)
		default:
			o.line("  to->%s = from->%[1]s;", f.Name)
		}
	}
	for _, f := range old.Leaves() {
		if value, derived := s.ABI5Derived[f.Name]; derived && direction == "to" {
			o.line("  to->%s = %s;", f.Name, value)
		}
	}
	o.line("  return true;\n}")
}
