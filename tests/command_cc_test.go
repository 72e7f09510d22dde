package tests

import (
	"os"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestCommandCCBuildsProgramsThatRun(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		steps     []string
		optimised bool
	}{
		"sources and objects": {[]string{"-c half.c", "main.cpp half.o -fvisibility=hidden -o app"}, true},
		"compile then link":   {[]string{"-O0 -c main.cpp", "-S half.c", "-c half.s", "main.o half.o -o app"}, false},
		"relocatable device code": {
			[]string{"-fgpu-rdc -DSEPARATE -O3 -c main.cpp twice.hip", "-fgpu-rdc main.o twice.o half.c -o app"}, true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			if err := os.CopyFS(folder, os.DirFS(harness.Source("cc"))); err != nil {
				t.Fatal(err)
			}
			for _, step := range c.steps {
				command := hipicdCommand(t, append([]string{"cc", "-Werror", "-I", harness.Source("")}, strings.Fields(step)...)...)
				command.Dir, command.Env = folder, []string{"HIPICD_CLANG=" + os.Getenv("HIPICD_CLANG")}
				if got := command.Run(t); got.Status != 0 {
					t.Fatalf("hipicd cc %s: %v", step, got)
				}
			}
			command := hipicdCommand(t, "run", "./app")
			command.Dir, command.Runtimes = folder, []harness.Runtime{harness.PoCL(t)}
			if got := command.Run(t).MustPass(t); strings.Contains(got.Stdout, "optimised") != c.optimised {
				t.Errorf("want optimised=%v, got %v", c.optimised, got)
			}
		})
	}
}

func TestCommandCCPassesOnWhatClangSays(t *testing.T) {
	t.Parallel()
	if got := hipicdCommand(t, "cc", "missing.hip").Run(t); got.Status != 1 || !strings.Contains(got.Stderr, "missing.hip") {
		t.Errorf("got %v", got)
	}
	if got := hipicdCommand(t, "cc", "-v").Run(t); got.Status != 0 || !strings.Contains(got.Stderr, "clang version") {
		t.Errorf("got %v", got)
	}
}
