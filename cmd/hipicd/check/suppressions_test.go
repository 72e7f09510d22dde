package check

import (
	"regexp"
	"strings"
	"testing"

	encoding "golang.org/x/text/encoding/unicode"

	"hipicd/internal/findings"
)

func suppressible() findings.Finding {
	return findings.Finding{
		Kind: findings.Race, Kernel: "void app::sum<float, app::Max>(float*, int (&) [4], main::{lambda(int)#1})",
		Access: findings.Access{Location: findings.Location{File: "/home/me/my src/sum.hip", Line: 40}},
		Other:  &findings.Access{Location: findings.Location{File: "/usr/include/tile.h", Line: 7}},
	}
}

func suppresses(t *testing.T, text string, f findings.Finding) bool {
	t.Helper()
	all, err := parseSuppressions("known", []byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return NewReport([]findings.Finding{f}, 1, Policy{Suppressions: all}).Suppressed == 1
}

func TestWhatASuppressionMatches(t *testing.T) {
	for line, want := range map[string]bool{
		"race *":                            true,
		"r?ce\tsum":                         true,
		"* app::sum":                        true,
		"race sum<float, *>":                true,
		"race " + suppressible().Kernel:     true,
		"race sum.hip":                      true,
		"race ./my src/sum.hip:40  # later": true,
		"race /home/*.hip:4?":               true,
		"race tile.h:7":                     true,
		"lockstep sum":                      false,
		"uninitialized *":                   false,
		"race um":                           false,
		"race Max":                          false,
		"race sum<int, *>":                  false,
		"race um.hip":                       false,
		"race sum.hip:4":                    false,
		"race sum.hip:7":                    false,
		"race /sum.hip":                     false,
		"# race sum":                        false,
	} {
		if got := suppresses(t, line, suppressible()); got != want {
			t.Errorf("%q matches: %t", line, got)
		}
	}
}

func TestSuppressionsAsEditorsSaveThem(t *testing.T) {
	const text = "# Grüße\r\n\r\n  race\u00a0sum \r\n"
	utf16, err := encoding.UTF16(encoding.LittleEndian, encoding.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{text, "\ufeffrace sum", utf16, strings.ReplaceAll(text, "\n", ""), "# Gr\xfc\xdfe\nrace sum"} {
		if !suppresses(t, saved, suppressible()) {
			t.Errorf("%q does not match", saved)
		}
	}
}

func TestErrorsInSuppressionsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\r\n\r\nrace\r\n":   `known:3: expected a kind and then a kernel or a file`,
		"race # sum":         `known:1: expected a kind`,
		"race:sum":           `found only "race:sum"`,
		"race a\nsum.hip 40": `known:2: no kind is named "sum.hip"; there are ["out-of-bounds"`,
		"race gr\xfc.hip":    "known:1: this is not valid text",
		"r\x00a\x00c\x00e":   "known:1: this is not valid text",
	} {
		if _, err := parseSuppressions("known", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzSuppressions(f *testing.F) {
	f.Add([]byte("\ufeffrace sum<*>(*) # a\r\n* a/b.hip:1?\n"), suppressible().Kernel)
	f.Add([]byte("\xff\xfer\x00"), ")>(<")
	namesLine := regexp.MustCompile(`^known:\d+: `)
	f.Fuzz(func(t *testing.T, data []byte, kernel string) {
		all, err := parseSuppressions("known", data)
		if err != nil && !namesLine.MatchString(err.Error()) {
			t.Errorf("no line is named: %v", err)
		}
		found := suppressible()
		found.Kernel = kernel
		if r := NewReport([]findings.Finding{found}, 1, Policy{Suppressions: all}); r.Suppressed+len(r.Findings) != 1 {
			t.Errorf("the finding became %+v", r)
		}
	})
}
