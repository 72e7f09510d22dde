package main

import (
	"path/filepath"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestEveryCasePassesItsCheck(t *testing.T) {
	o := options{
		cases: "*", runtimes: "cpu,pocl", tiny: true, library: harness.Library(t, harness.ROCm5),
		root: harness.Root(), work: filepath.Join(harness.Root(), "build/test-cache/bench"),
	}
	var table strings.Builder
	if err := run(o, &table); err != nil {
		t.Fatal(err)
	}
	o.cases, o.runtimes = "across", "pocl,intel"
	if err := run(o, &table); err != nil {
		t.Fatal(err)
	}
	for _, b := range append([]benchmark{memoryMean, everythingMean}, benchmarks...) {
		if !strings.Contains(table.String(), "\n| "+b.name+" |") {
			t.Errorf("no row for %s in\n%s", b.name, &table)
		}
	}
}

func TestRowsCompareMediansWithTheTarget(t *testing.T) {
	for want, got := range map[string]string{
		"| a |  | x | 3 µs ±33% | 2 µs ±0% | 5 | 1.50 | ≤ 1.1 | **no** |": row(
			benchmark{name: "a", ratio: 1.1}, "x", []float64{9e6, 1e3, 3e3, 2e3, 4e3}, []float64{2e3, 2e3}),
		"| b |  | x | 3 MB | 2.5 MB | 1 | +512 KB | ≤ +1 MB | yes |": row(
			benchmark{name: "b", method: growth, added: megabyte}, "x", []float64{3 * megabyte}, []float64{2.5 * megabyte}),
		"| c |  | x | 6 ns | 2 ns | 1 | 3.00 |  |  |": row(benchmark{name: "c"}, "x", []float64{6}, []float64{2}),
		"| d | all: the geometric mean of 2 kernels | x |  |  |  | 8.00 | ≤ 10 | yes |": meanRow(
			benchmark{name: "d", title: "all", ratio: 10}, "x", []float64{2, 32}),
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
