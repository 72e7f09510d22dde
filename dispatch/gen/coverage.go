package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hipicd/dispatch"
)

const coverageHead = `# HIP functions

hipicd exports %d functions. Of these, %s.
A forwarded HIP library must have the function itself. One marked "no" returns hipErrorNotSupported and logs its name.
A function's per-thread form (_spt) and its forms for older ABIs are not listed apart.
[Conformance](conformance.md) has the results on AMD's test suite.

## Functions that depend on the device

Where the condition does not hold, the call returns hipErrorNotSupported.
`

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

// row writes a row of a table, with a cell for each backend.
func (o *output) row(first string, backends dispatch.List[string], cell func(backend, title string) string) {
	cells := []string{first}
	for _, b := range backends {
		cells = append(cells, cell(b.Name, b.Value))
	}
	o.line("| %s |", strings.Join(cells, " | "))
}

func (o *output) tableHead(first string, backends dispatch.List[string]) {
	o.row(first, backends, func(_, title string) string { return title })
	o.line("|---|%s", strings.Repeat("---|", len(backends)))
}

func (o *output) coverage() {
	support := o.Support()
	all := append(slices.Clone(o.Backends), dispatch.List[string]{{Name: dispatch.Forwarded, Value: "forwarded"}}...)
	var names, counts []string
	for _, e := range o.Exports() {
		if e.Name == e.Function {
			names = append(names, e.Name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	working := func(backend string) int {
		return len(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !support[name][backend].Implemented }))
	}
	for _, b := range o.Backends {
		counts = append(counts, fmt.Sprintf("%d work on %s", working(b.Name), b.Value))
	}
	counts = append(counts, fmt.Sprintf("and %d are forwarded", working(dispatch.Forwarded)))
	o.line(coverageHead, len(names), strings.Join(counts, ", "))
	o.tableHead("condition", o.Backends)
	for _, c := range o.Conditions {
		o.row(c.Name, o.Backends, func(backend, _ string) string { return cmp.Or(c.Value.Devices[backend], "always") })
	}
	o.line("\n## All functions\n")
	o.tableHead("function", all)
	for _, name := range names {
		o.row("`"+name+"`", all, func(backend, _ string) string { return cell(support[name][backend]) })
	}
}
