package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

const tableHead = "| case | what | on | HIP | baseline | rounds | ratio | target | met |\n|---|---|---|--:|--:|--:|--:|--:|---|\n"

func cells(texts ...string) string { return "| " + strings.Join(texts, " | ") + " |" }

func row(b benchmark, on string, hip, baseline []float64) string {
	ours, theirs := quantile(hip, 0.5), quantile(baseline, 0.5)
	result, met := fmt.Sprintf("%.2f", ours/theirs), ours <= b.ratio*theirs
	if b.added != 0 {
		result, met = b.amount("%+.3g", ours-theirs), ours-theirs <= b.added
	}
	return cells(b.name, b.title, on, b.summary(hip), b.summary(baseline), fmt.Sprint(len(hip)), result, b.target(), b.verdict(met))
}

// meanRow gives the geometric mean of some rows' ratios.
func meanRow(b benchmark, on string, ratios []float64) string {
	mean := 1.0
	for _, ratio := range ratios {
		mean *= math.Pow(ratio, 1/float64(len(ratios)))
	}
	title := fmt.Sprintf("%s: the geometric mean of %d kernels", b.title, len(ratios))
	return cells(b.name, title, on, "", "", "", fmt.Sprintf("%.2f", mean), b.target(), b.verdict(mean <= b.ratio))
}

func (b benchmark) verdict(met bool) string {
	if b.target() == "" {
		return ""
	}
	return map[bool]string{true: "yes", false: "**no**"}[met]
}

func failedRow(b benchmark, on string) string {
	return cells(b.name, b.title, on, "", "", "", "", b.target(), "**failed**")
}

func (b benchmark) target() string {
	switch {
	case b.added != 0:
		return "≤ " + b.amount("%+.3g", b.added)
	case b.ratio != 0:
		return fmt.Sprint("≤ ", b.ratio)
	}
	return ""
}

// summary gives the median and, as the spread, half the distance between the quartiles.
func (b benchmark) summary(figures []float64) string {
	median := quantile(figures, 0.5)
	if len(figures) == 1 {
		return b.amount("%.3g", median)
	}
	spread := (quantile(figures, 0.75) - quantile(figures, 0.25)) / 2
	return fmt.Sprintf("%s ±%.0f%%", b.amount("%.3g", median), 100*spread/median)
}

// amount writes nanoseconds or bytes in the unit that suits them.
func (b benchmark) amount(format string, value float64) string {
	units, step := []string{"ns", "µs", "ms", "s"}, 1000.0
	if b.method == residentAtStart || b.method == growth {
		units, step = []string{"B", "KB", "MB", "GB"}, 1024
	}
	for math.Abs(value) >= 999.5 && len(units) > 1 {
		value, units = value/step, units[1:]
	}
	return fmt.Sprintf(format+" %s", value, units[0])
}

func quantile(figures []float64, q float64) float64 {
	sorted := slices.Sorted(slices.Values(figures))
	whole, part := math.Modf(q * float64(len(sorted)-1))
	below, above := sorted[int(whole)], sorted[min(int(whole)+1, len(sorted)-1)]
	return below + part*(above-below)
}
