package mangled

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestPointersAreReadFromMangledNames(t *testing.T) {
	for name, want := range map[string][]int{
		"_Z5saxpyifPKfPf":         {2, 3},
		"_Z1kIPfEviT_":            {1},    // void k<float*>(int, float*)
		"_Z1kIJiPfS0_EEvcDpT_":    {2, 3}, // a pack of int, float*, float*
		"_Z1kIJEEvDpT_Pi":         {0},    // an empty pack
		"_Z1kIJifEEvDpPT_":        {0, 1},
		"_Z1kPFviE4PairIPiEPi":    {2}, // neither code nor a struct
		"_ZL1kPi.intern.1a2b":     {0},
		"_Z1kv":                   nil,
		"plain":                   nil,
		"_Z\xff":                  nil,
		"_ZN12_GLOBAL__N_11kEiPd": {1},
	} {
		if got := readSignature(name); !slices.Equal(got.pointers, want) {
			t.Errorf("%s, which is %s: pointers at %v, not %v", name, got.text, got.pointers, want)
		}
	}
}

// Each template argument of this name holds the one before it twice.
func doubling(times int) string {
	name := "_Z1k1PIiiE"
	for i := range times {
		name += fmt.Sprintf("S_IS%s_S%[1]s_E", strings.ToUpper(strconv.FormatInt(int64(i), 36)))
	}
	return name
}

func TestADemangledNameIsBounded(t *testing.T) {
	if text := Demangle(doubling(16)); !strings.HasPrefix(text, "k(P<int, int>, P<P<int, int>, P<int, int> >") || len(text) != 1<<maxNameBits {
		t.Errorf("%d bytes: %.200s", len(text), text)
	}
}

func FuzzDemangle(f *testing.F) {
	for _, name := range []string{"_Z1kIJiPfS0_EEvcDpT_", "_ZL1kPi.intern.1a2b", doubling(3)} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if s := readSignature(name); len(s.text) > max(len(name), 1<<maxNameBits) || !slices.IsSorted(s.pointers) {
			t.Errorf("%+v", s)
		}
	})
}

func TestPath(t *testing.T) {
	for name, want := range map[string]string{
		"plain":                        "plain",
		"_Z5saxpyifPKfPf":              "saxpy",
		"_ZL1kv.intern.1f":             "k",
		"_ZN3own7reverseIN1a1BEEEvPT_": "own|reverse<a::B>",
		"_ZN12_GLOBAL__N_11SltERKS0_":  "(anonymous namespace)|S|operator<",
		"_ZZ4mainENKUliE_clEi":         "main|{lambda(int)#1}|operator()",
	} {
		if got := strings.Join(Path(name), "|"); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
