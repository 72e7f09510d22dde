package layers

import (
	"slices"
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
