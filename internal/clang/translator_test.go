package clang

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func writeScript(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+text+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

const rocmPlan = `AMD clang version 22.0.0git (roc-7.2.0)
 "/opt/rocm/llvm/bin/llvm-link" "-o" "/tmp/linked.bc" "/tmp/llvm-spirv.bc"
 "FOLDER/amd-llvm-spirv" "--spirv-ext=+all,-SPV_KHR_untyped_pointers" "/tmp/linked.bc" "-o" "/dev/null"
`

func TestROCmsClangKeepsItsOwnTranslatorAndFlags(t *testing.T) {
	folder := t.TempDir()
	clang := writeScript(t, folder+"/amdclang++", "cat >&2 <<'END'\n"+strings.Replace(rocmPlan, "FOLDER", folder, 1)+"END")
	path := writeScript(t, folder+"/amd-llvm-spirv", "echo AOMP; echo '  LLVM version 22.0.0git'")
	got, err := FindTranslator(clang, t.TempDir())
	if err != nil || got.Path != path || got.Name != "amd-llvm-spirv-22" ||
		!slices.Equal(got.Flags, []string{"--spirv-ext=+all,-SPV_KHR_untyped_pointers"}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheSystemsTranslatorReplacesABrokenOwnOne(t *testing.T) {
	clang, err := Find()
	if err != nil {
		t.Fatal(err)
	}
	own, system := t.TempDir(), filepath.Join(t.TempDir(), `a "$b"`)
	if err := os.Mkdir(system, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("COMPILER_PATH", system)
	wanted, _ := FindTranslator(clang, own) // for its name
	works := "exec " + clang + " --version"
	writeScript(t, filepath.Join(system, wanted.Name), works)
	for script, folder := range map[string]string{works: own, "exit 127": system} {
		writeScript(t, filepath.Join(own, wanted.Name), script)
		if got, err := FindTranslator(clang, own); err != nil || filepath.Dir(got.Path) != folder {
			t.Errorf("with %q, got %+v, %v", script, got, err)
		}
	}
}

func FuzzTranslatorCommand(f *testing.F) {
	f.Add(rocmPlan)
	f.Fuzz(func(t *testing.T, plan string) {
		if command := translatorCommand(plan); command != nil && !IsTranslatorName(command[0]) {
			t.Errorf("got %q", command)
		}
	})
}
