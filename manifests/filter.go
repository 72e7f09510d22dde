package manifests

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// filter applies the select and disable variables. Select overrides disable.
func (s *search) filter() {
	selected, disabled := s.globs(EnvSelect), s.globs(EnvDisable)
	for i := range s.entries {
		switch e := &s.entries[i]; {
		case e.State != Enabled:
		case matches(selected, e.Name):
			e.Selected = true
		case len(selected) > 0:
			e.State, e.Reason = Disabled, fmt.Sprintf("not selected by %s=%s", EnvSelect, s.getenv(EnvSelect))
		case matches(disabled, e.Name):
			e.State, e.Reason = Disabled, fmt.Sprintf("disabled by %s=%s", EnvDisable, s.getenv(EnvDisable))
		}
	}
}

// globs splits a variable at commas. The warning about a malformed pattern goes on the first entry, to be shown once.
func (s *search) globs(variable string) (patterns []string) {
	for pattern := range strings.SplitSeq(s.getenv(variable), ",") {
		if pattern = strings.TrimSpace(pattern); pattern != "" {
			patterns = append(patterns, pattern)
		}
		if _, err := path.Match(pattern, ""); err != nil && len(s.entries) > 0 {
			s.entries[0].Warnings = append(s.entries[0].Warnings, fmt.Sprintf("%s: %q matches nothing: %v", variable, pattern, err))
		}
	}
	return patterns
}

func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, err := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return matched && err == nil
	})
}
