package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hipicd/internal/dispatch"
)

// row is a function's line in the coverage page: its answer for each backend.
type row struct{ name, openCL, levelZero, forwarded string }

const yes, no = "yes", "no"

func answer(works bool) string {
	if works {
		return yes
	}
	return no
}

func (o *output) rowOf(name string, f dispatch.Function) row {
	builtin := answer(o.WorksBuiltIn(f))
	r := row{name, builtin, builtin, answer(o.WorksForwarded(f))}
	for _, c := range o.Conditions {
		if slices.Contains(c.Value.Functions, name) {
			mark := func(condition string) string {
				return cmp.Or(map[string]string{"": yes, no: no}[condition], "if: "+c.Name)
			}
			r.openCL, r.levelZero = mark(c.Value.OpenCL), mark(c.Value.LevelZero)
		}
	}
	return r
}

func (o *output) coverageRows() (rows []row) {
	for _, f := range o.Functions {
		rows = append(rows, o.rowOf(f.Name, f.Value))
	}
	for _, node := range o.Reserved {
		for _, name := range node.Value {
			rows = append(rows, row{name, no, no, no})
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	return rows
}

func (o *output) coverage() {
	rows := o.coverageRows()
	count := func(column func(row) string) string {
		lacking := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return column(r) != no })
		return fmt.Sprint(len(rows) - len(lacking))
	}
	o.line(`# HIP functions

Of the %d functions that hipicd exports, %s are implemented for OpenCL, %s for Level Zero, and %s work with a
forwarded HIP library that has them. One marked "no" returns `+"`hipErrorNotSupported`"+` and logs its name.
A function's `+"`_spt`"+` form, and its forms for older ABIs, are not listed apart.
[conformance.md](conformance.md) has the results on AMD's test suite.

## Functions that depend on the device

Where the condition does not hold, the call returns `+"`hipErrorNotSupported`"+`.

| condition | OpenCL | Level Zero |
|---|---|---|`, len(rows), count(func(r row) string { return r.openCL }), count(func(r row) string { return r.levelZero }),
		count(func(r row) string { return r.forwarded }))
	for _, c := range o.Conditions {
		o.line("| %s | %s | %s |", c.Name, cmp.Or(c.Value.OpenCL, "always"), cmp.Or(c.Value.LevelZero, "always"))
	}
	o.line("\n## All functions\n\n| function | OpenCL | Level Zero | forwarded |\n|---|---|---|---|")
	for _, r := range rows {
		o.line("| `%s` | %s | %s | %s |", r.name, r.openCL, r.levelZero, r.forwarded)
	}
}
