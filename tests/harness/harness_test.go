package harness

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCacheFollowsSourcesHeadersAndFlags(t *testing.T) {
	folder := t.TempDir()
	write := func(name, text string) string { return WriteFile(t, filepath.Join(folder, name), text+"\n") }
	source := write("sum.c", "#include \"outer.h\"\nint main(void) { return INNER + FLAG; }")
	write("outer.h", `#include "inner.h"`)
	write("inner.h", "#define INNER 1")
	expect := func(status int, flag string) os.FileInfo {
		t.Helper()
		program := Compile(t, source, flag)
		if got := (Command{Path: program}).Run(t); got.Status != status {
			t.Errorf("want status %d, got %v", status, got)
		}
		info, err := os.Stat(program)
		must(t, err)
		return info
	}
	if !os.SameFile(expect(11, "-DFLAG=10"), expect(11, "-DFLAG=10")) {
		t.Error("the same program was compiled twice")
	}
	expect(21, "-DFLAG=20")
	write("inner.h", "#define INNER 2")
	expect(22, "-DFLAG=20")
	write("sum.c", "int main(void) { return FLAG; }")
	expect(20, "-DFLAG=20")
}

func TestRunIsolatesAndReportsSignals(t *testing.T) {
	t.Setenv("HIPICD_LOG", "debug")
	got := Command{Path: "sh", Args: []string{"-c", `echo "$HIPICD_LOG|$EXTRA|$HOME"; kill -TERM $$`}, Env: []string{"EXTRA=1"}}.Run(t)
	if got.Status != 143 || !strings.HasPrefix(got.Stdout, "|1|"+os.TempDir()) {
		t.Errorf("got %v", got)
	}
}
