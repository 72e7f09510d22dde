// Package check turns the findings that a checked program's processes have left into the report of `hipicd check`.
package check

import (
	"slices"

	"hipicd/internal/findings"
)

// formatVersion changes when a key of the JSON goes, or changes its meaning.
const formatVersion = 1

// Policy says what counts as a finding.
type Policy struct {
	// Strict makes findings of the warnings.
	Strict       bool
	Suppressions []Suppression
	// IsOwn tells hipicd's library from the program's.
	IsOwn func(path string) bool
}

// Report is the outcome of a run.
type Report struct {
	Version    int     `json:"version"`
	Kernels    int     `json:"kernels_checked"`
	Suppressed int     `json:"suppressed"`
	Findings   []Entry `json:"findings"`
	Warnings   []Entry `json:"warnings"`
}

// Entry is a finding that stands for all of its kind at its place.
type Entry struct {
	findings.Finding
	// These hide the Finding's from JSON, since a HIP call has neither.
	InBlock  *[3]uint32 `json:"block,omitempty"`
	InThread *[3]uint32 `json:"thread,omitempty"`
}

// NewReport resolves, sifts, merges and orders findings. It changes those that it is given.
func NewReport(found []findings.Finding, kernels int, policy Policy) *Report {
	stacks := newResolver(policy.IsOwn)
	var kept, suppressed []findings.Finding
	for _, f := range found {
		stacks.resolveAll(&f)
		// This comes before merging, since a line may be suppressed for only one of the kernels that share it.
		if slices.ContainsFunc(policy.Suppressions, func(s Suppression) bool { return s.matches(&f) }) {
			suppressed = append(suppressed, f)
		} else {
			kept = append(kept, f)
		}
	}
	r := &Report{Version: formatVersion, Kernels: kernels, Suppressed: len(merge(suppressed)), Findings: []Entry{}, Warnings: []Entry{}}
	for _, f := range merge(kept) {
		entry := Entry{Finding: f}
		if f.Call == "" {
			entry.InBlock, entry.InThread = &f.Block, &f.Thread
		}
		if !policy.Strict && (f.Kind == findings.Leak || f.Kind == findings.IgnoredError) {
			r.Warnings = append(r.Warnings, entry)
		} else {
			r.Findings = append(r.Findings, entry)
		}
	}
	return r
}
