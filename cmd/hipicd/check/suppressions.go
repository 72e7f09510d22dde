package check

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hipicd/internal/findings"
)

// Suppression is a line of a suppressions file, which docs/check.md describes.
type Suppression struct{ kind, place *regexp.Regexp }

var (
	lineEnd = regexp.MustCompile(`\r\n?|\n`)
	// The name of a lambda has a # too, but after no blank.
	comment = regexp.MustCompile(`(^|\s)#.*`)
)

// ReadSuppressions reads a file of them.
func ReadSuppressions(path string) ([]Suppression, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("reading the suppressions: %w", err)
	}
	return parseSuppressions(path, data)
}

func parseSuppressions(path string, data []byte) (all []Suppression, err error) {
	text, _, err := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, fmt.Errorf("%s:1: %w", path, err)
	}
	for i, line := range lineEnd.Split(string(text), -1) {
		if line = strings.TrimSpace(comment.ReplaceAllString(line, "")); line == "" {
			continue
		}
		s, err := parseSuppression(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		all = append(all, s)
	}
	return all, nil
}

func parseSuppression(line string) (s Suppression, err error) {
	if strings.ContainsFunc(line, func(r rune) bool { return r == unicode.ReplacementChar || unicode.IsControl(r) && r != '\t' }) {
		return s, errors.New("this is not valid text: save the file as UTF-8")
	}
	blank := strings.IndexFunc(line, unicode.IsSpace)
	if blank < 0 {
		return s, fmt.Errorf("expected a kind and then a kernel or a file, as in \"race reduce.hip:40\", but found only %q", line)
	}
	kind, place := line[:blank], strings.TrimSpace(line[blank:])
	if s.kind, err = compileGlob(strings.Replace(kind, "ized", "ised", 1)); err != nil {
		return s, err
	}
	if !slices.ContainsFunc(findings.Kinds, func(k findings.Kind) bool { return s.kind.MatchString(string(k)) }) {
		return s, fmt.Errorf("no kind is named %q; there are %q", kind, findings.Kinds)
	}
	s.place, err = compileGlob(strings.TrimPrefix(place, "./"))
	return s, err
}

// compileGlob differs from path.Match in that * matches slashes too, and that brackets, which C++ names have, are plain text.
func compileGlob(glob string) (*regexp.Regexp, error) {
	return regexp.Compile(`(?s)^` + strings.NewReplacer(`\*`, `.*`, `\?`, `.`).Replace(regexp.QuoteMeta(glob)) + `$`)
}

func (s Suppression) matches(f *findings.Finding) bool {
	return s.kind.MatchString(string(f.Kind)) && slices.ContainsFunc(namesOf(f), s.place.MatchString)
}

// namesOf returns all that a suppression may call a finding's place.
func namesOf(f *findings.Finding) []string {
	names := slices.Concat(shortNames(f.Kernel), shortNames(f.Call), locationNames(f.Location))
	for _, access := range []*findings.Access{f.Other, f.Use} {
		if access != nil {
			names = append(names, locationNames(access.Location)...)
		}
	}
	for _, frame := range f.Stack {
		names = slices.Concat(names, shortNames(frame.Function), locationNames(frame.Location), tails(frame.Object, "/"))
	}
	return names
}

func locationNames(l findings.Location) []string {
	if l.File == "" {
		return nil
	}
	return append(tails(l.File, "/"), tails(fmt.Sprintf("%s:%d", l.File, l.Line), "/")...)
}
