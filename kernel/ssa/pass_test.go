package ssa

import (
	"fmt"
	"strings"
	"testing"
)

func TestCheckOrder(t *testing.T) {
	rules := []Rule{{First: "a", Then: "b", Why: "b needs it"}}
	for names, want := range map[string]string{
		"a c b": "<nil>",
		"b a":   "a must run before b: b needs it",
		"a c":   "the rule for a and b names a pass that does not exist",
		"a b a": "two passes are named a",
	} {
		if got := fmt.Sprint(CheckOrder(strings.Fields(names), rules)); got != want {
			t.Errorf("%s: got %q, want %q", names, got, want)
		}
	}
}
