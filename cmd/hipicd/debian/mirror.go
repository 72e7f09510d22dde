package debian

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// ErrNoMirror is the error on a system that has apt but is not Debian.
var ErrNoMirror = errors.New("apt's sources name no mirror of Debian")

// findMirror returns the address from which the machine gets Debian's packages.
func findMirror(ctx context.Context) (string, error) {
	labelled, err := output(ctx, "", "apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
	if mirrors := strings.Fields(labelled); err == nil && len(mirrors) > 0 {
		return mirrors[0], nil
	}
	// A fresh container has no lists yet, and so no labels.
	sources, err := output(ctx, "", "apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE)", "Component: main")
	if err != nil {
		return "", err
	}
	return pickMirror(sources)
}

// ownSuites are Debian's, from the first that has the keys for today's sid. "stable" is left out, because many other
// archives use that name.
var ownSuites = []string{"bookworm", "trixie", "forky", "duke", "testing", "unstable", "sid"}

// pickMirror chooses among lines that each hold an address and a suite. Other archives borrow the names of Debian's
// suites, but not their updates.
func pickMirror(sources string) (string, error) {
	for _, ending := range []string{"-updates", ""} {
		for line := range strings.Lines(sources) {
			mirror, suite, _ := strings.Cut(strings.TrimSpace(line), " ")
			if name, ok := strings.CutSuffix(suite, ending); ok && slices.Contains(ownSuites, name) {
				return mirror, nil
			}
		}
	}
	return "", ErrNoMirror
}
