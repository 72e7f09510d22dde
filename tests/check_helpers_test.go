package tests

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hipicd/internal/findings"
	"hipicd/tests/harness"
)

// checkReport is a run of `hipicd check`, with its JSON.
type checkReport struct {
	harness.Result `json:"-"`
	Version        int
	Kernels        int `json:"kernels_checked"`
	Suppressed     int
	Findings       []findings.Finding
	Warnings       []findings.Finding
}

// runCheck runs `hipicd check` with some arguments, and with settings for its environment.
func runCheck(t *testing.T, args []string, env ...string) checkReport {
	t.Helper()
	path := filepath.Join(t.TempDir(), "findings.json")
	command := hipicdCommand(t, append([]string{"check", "--json", path}, args...)...)
	command.Env = env
	report := checkReport{Result: command.Run(t)}
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &report)
	}
	if err != nil {
		t.Fatalf("%v: %v", err, report.Result)
	}
	return report
}

// mustBeSilent wants a program that passed, with kernels that were checked and nothing to say.
func (r checkReport) mustBeSilent(t *testing.T) {
	t.Helper()
	if r.MustPass(t); r.Kernels == 0 || !strings.HasPrefix(r.Stderr, "hipicd: check: no findings") || len(r.Warnings) > 0 {
		t.Errorf("want checked kernels and no findings, got %v", r.Result)
	}
}

// only returns the one finding that there must be.
func (r checkReport) only(t *testing.T, kind findings.Kind) findings.Finding {
	t.Helper()
	if r.Status != 1 || len(r.Findings) != 1 || r.Findings[0].Kind != kind {
		t.Fatalf("want status 1 and one finding of the kind %s, got %v", kind, r.Result)
	}
	return r.Findings[0]
}

func kindsOf(all []findings.Finding) (kinds []findings.Kind) {
	for _, f := range all {
		kinds = append(kinds, f.Kind)
	}
	slices.Sort(kinds)
	return kinds
}

var lineMarks = regexp.MustCompile(`(?m)  // ([a-z, ]+)$`)

// markedLines returns the numbers of the marked lines in those paragraphs of a source that define one of some cases or functions.
func markedLines(t *testing.T, source string, names ...string) map[string]int {
	t.Helper()
	defines := regexp.MustCompile(`(CASE\(|void )(` + strings.Join(names, "|") + `)[()]`)
	marked, number := map[string]int{}, 0
	for paragraph := range strings.SplitSeq(readText(t, harness.Source(source)), "\n\n") {
		for line := range strings.SplitSeq(paragraph+"\n", "\n") {
			if number++; !defines.MatchString(paragraph) {
				continue
			}
			if marks := lineMarks.FindStringSubmatch(line); marks != nil {
				for mark := range strings.SplitSeq(marks[1], ", ") {
					marked[mark] = number
				}
			}
		}
	}
	return marked
}

// isLine compares files by their names, since a compiled program may come from the cache of another checkout.
func isLine(l findings.Location, source string, line int) bool {
	return filepath.Base(l.File) == filepath.Base(source) && l.Line == line && line > 0
}
