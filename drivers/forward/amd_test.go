package forward

import (
	"testing"

	"hipicd/tests/harness"
)

func TestEachROCmHidesThoseSearchedLater(t *testing.T) {
	root := t.TempDir()
	if got := findROCm(root+"/mine", root); got != "" {
		t.Errorf("found %s on an empty machine", got)
	}
	for _, library := range []string{"/usr/lib64/libamdhip64.so.5", "/opt/rocm/lib/libamdhip64.so.6", "/mine/lib/libamdhip64.so.5"} {
		if want, got := harness.WriteFile(t, root+library, ""), findROCm(root+"/mine", root); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
