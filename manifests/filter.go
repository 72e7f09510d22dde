package manifests

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// globs is a list of patterns for driver names. They ignore case.
type globs []string

// parseGlobs splits a comma-separated list. A malformed pattern stays in the list, where it
// matches nothing, and gets a warning.
func parseGlobs(variable, list string) (patterns globs, warnings []string) {
	for pattern := range strings.SplitSeq(list, ",") {
		if pattern = strings.TrimSpace(pattern); pattern == "" {
			continue
		}
		if _, err := path.Match(pattern, ""); err != nil {
			warnings = append(warnings, fmt.Sprintf("%s: %q matches nothing: %v", variable, pattern, err))
		}
		patterns = append(patterns, strings.ToLower(pattern))
	}
	return patterns, warnings
}

func (g globs) match(name string) bool {
	return slices.ContainsFunc(g, func(pattern string) bool {
		matched, err := path.Match(pattern, strings.ToLower(name))
		return matched && err == nil
	})
}

// filter applies the select and disable variables. Select overrides disable. Warnings about
// the variables go on the first entry, so that they are shown once.
func filter(entries []Entry, getenv func(string) string) {
	selected, selectWarnings := parseGlobs(EnvSelect, getenv(EnvSelect))
	disabled, disableWarnings := parseGlobs(EnvDisable, getenv(EnvDisable))
	for i := range entries {
		e := &entries[i]
		if i == 0 {
			e.Warnings = slices.Concat(e.Warnings, selectWarnings, disableWarnings)
		}
		switch {
		case e.State != Enabled, selected.match(e.Name):
		case len(selected) > 0:
			e.State, e.Reason = Disabled, fmt.Sprintf("not selected by %s=%s", EnvSelect, getenv(EnvSelect))
		case disabled.match(e.Name):
			e.State, e.Reason = Disabled, fmt.Sprintf("disabled by %s=%s", EnvDisable, getenv(EnvDisable))
		}
	}
}
