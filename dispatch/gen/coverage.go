package main

import (
	"cmp"
	"slices"
	"strings"

	"hipicd/dispatch"
)

const coverageHead = `# HIP functions

Of the %d functions that hipicd exports, %d are implemented for OpenCL, %d for Level Zero, and %d work with a
forwarded HIP library that has them. One marked "no" returns hipErrorNotSupported and logs its name.
A function's per-thread form (_spt) and its forms for older ABIs are not listed apart.
[Conformance](conformance.md) has the results on AMD's test suite.

## Functions that depend on the device

Where the condition does not hold, the call returns hipErrorNotSupported.

| condition | OpenCL | Level Zero |
|---|---|---|`

func cell(a dispatch.Availability) string {
	switch {
	case !a.Implemented:
		return "no"
	case a.Condition != "":
		return "if: " + a.Condition
	default:
		return "yes"
	}
}

func (o *output) coverage() {
	support := o.Support()
	var names []string
	var counts [3]int
	for _, e := range o.Exports() {
		if e.Name != e.Function {
			continue
		}
		names = append(names, e.Name)
		s := support[e.Name]
		for i, a := range []dispatch.Availability{s.OpenCL, s.LevelZero, s.Forwarded} {
			if a.Implemented {
				counts[i]++
			}
		}
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	o.line(coverageHead, len(names), counts[0], counts[1], counts[2])
	for _, c := range o.Conditions {
		o.line("| %s | %s | %s |", c.Name, cmp.Or(c.Value.OpenCL, "always"), cmp.Or(c.Value.LevelZero, "always"))
	}
	o.line("\n## All functions\n\n| function | OpenCL | Level Zero | forwarded |\n|---|---|---|---|")
	for _, name := range names {
		s := support[name]
		o.line("| `%s` | %s | %s | %s |", name, cell(s.OpenCL), cell(s.LevelZero), cell(s.Forwarded))
	}
}
