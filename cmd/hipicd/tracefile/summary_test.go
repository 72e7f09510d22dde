package tracefile

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
)

const header = `[{"ph":"M","name":"hipicd_trace","args":{"version":1}}`

func slice(category, name string, duration int) string {
	quoted, _ := json.Marshal(name)
	return fmt.Sprintf(",\n"+`{"ph":"X","name":%s,"cat":%q,"dur":%d,"args":{"a":{"b":"}"}}}`, quoted, category, duration)
}

func mustBeHarmless(t *testing.T, s Summary) {
	t.Helper()
	text := s.Text(1 << 20)
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Errorf("a control character in %q", text)
	}
	const otherLines = 3*3 + 4
	if rows := len(s.Kernels) + len(s.OtherWork) + len(s.Calls); strings.Count(text, "\n") > rows+otherLines {
		t.Errorf("a name starts a line in %q", text)
	}
}

func TestSummaryPutsTheLargestTotalFirst(t *testing.T) {
	s, err := Summarise(strings.NewReader(header + slice("kernel", "long", 3000) + slice("kernel", "often", 2000) +
		slice("kernel", "often", 1500) + slice("copy", "hipMemcpy", 5) + slice("call", "hipFree", 7) + "   \n]\n"))
	want := `Kernels, on the device
    total ms     count      mean us   longest us  name
       3.500         2       1750.0       2000.0  often
  and 1 more

Copies, fills and graphs, on the device
    total ms     count      mean us   longest us  name
       0.005         1          5.0          5.0  hipMemcpy

Calls, on the host
    total ms     count      mean us   longest us  name
       0.007         1          7.0          7.0  hipFree
`
	if got := s.Text(1); err != nil || got != want {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestWhatIsLeftOutIsCounted(t *testing.T) {
	s, err := Summarise(strings.NewReader(header + slice("Kernel", "k", 1) + `,{"ph":"X","cat":"call","dur":null},{"ph":"M"}]`))
	want := "The trace holds no calls.\nSlices of an unknown category were left out: 1.\nDamaged records were skipped: 1.\n"
	if got := s.Text(1); err != nil || got != want {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "not a trace",
		`{"traceEvents":[]}`:                   "not a trace",
		strings.Replace(header, "1", "2", 1):   "version 2",
		strings.Replace(header, "1", `"1"`, 1): "not written as a whole number",
	} {
		if _, err := Summarise(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestMemoryIsBounded(t *testing.T) {
	var text strings.Builder
	text.WriteString(header + slice("call", strings.Repeat("x", maxRecord), 1))
	for i := range maxNames + 5 {
		text.WriteString(slice("kernel", fmt.Sprint(i), 1))
	}
	s, err := Summarise(strings.NewReader(text.String()))
	if err != nil || len(s.Calls) != 0 || s.Skipped == 0 || len(s.Kernels) != maxNames+1 || s.Kernels[0] != (Row{otherNames, 5, 5, 1}) {
		t.Errorf("%v: %d calls, %d kernels, %+v", err, len(s.Calls), len(s.Kernels), s.Damage)
	}
}

// Whatever the names, and wherever records are torn or the file ends, each whole record counts once.
func TestEveryWholeRecordCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 1))
	pieces := []string{"a", `"`, `\`, "{", "}", "]", "\n{", "\x1b[2J", "\u009b", "\r", "\x00", "é"}
	for range 500 {
		text, want, torn := header, map[string]int{}, 0
		for range random.IntN(30) {
			name := ""
			for range random.IntN(5) {
				name += pieces[random.IntN(len(pieces))]
			}
			if random.IntN(8) == 0 {
				record := slice("kernel", name, 1)
				text += record[:3+random.IntN(len(record)-3)] + "  "
				torn++
			}
			text += slice("kernel", name, 1)
			want[name]++
		}
		cut := random.IntN(2) == 0
		if last := slice("kernel", "cut", 1); cut {
			text += last[:random.IntN(len(last))]
		} else {
			text += "\n]\n"
		}
		s, err := Summarise(strings.NewReader(text))
		if err != nil || s.Damage != (Damage{cut, torn}) || len(s.Kernels) != len(want) {
			t.Fatalf("%v, %+v with %d torn, in %q", err, s, torn, text)
		}
		for _, row := range s.Kernels {
			if row.Count != want[row.Name] {
				t.Fatalf("%+v, not %d, in %q", row, want[row.Name], text)
			}
		}
		mustBeHarmless(t, s)
	}
}

func FuzzSummarise(f *testing.F) {
	f.Add(header + slice("kernel", "k\x1b", 1) + slice("call", "\n", 2) + "\n]\n")
	f.Add(header + `,{"ph":"X","dur":1e308,"name":"\ud800`)
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Summarise(strings.NewReader(text)); err == nil {
			mustBeHarmless(t, s)
		}
	})
}
