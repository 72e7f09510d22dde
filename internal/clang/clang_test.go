package clang

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMarkLanguages(t *testing.T) {
	for given, want := range map[string]string{
		"a.hip b.o -o app":              "a.hip b.o -o app",
		"a.cpp b.cu c.o d.c e.hip":      "-x hip a.cpp b.cu -x none c.o -x c d.c -x none e.hip",
		"-E a.cpp -o a.c -include b.cc": "-E -x hip a.cpp -o a.c -include b.cc",
		"-x c++ a.cpp -x none b.cpp":    "-x c++ a.cpp -x none -x hip b.cpp",
		"-xhip a.c -":                   "-xhip a.c -",
	} {
		if got, _ := markLanguages(strings.Fields(given)); strings.Join(got, " ") != want {
			t.Errorf("%s became %q, want %s", given, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", "/missing:"+folder)
	t.Setenv(EnvClang, "")
	install := func(name string) {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(name string) {
		t.Helper()
		if got, err := Find(); got != filepath.Join(folder, name) {
			t.Errorf("got %q and %v, want %s", got, err, name)
		}
	}
	install("clang++-21")
	if got, err := Find(); err == nil {
		t.Errorf("found %s, which is too old", got)
	}
	for _, name := range []string{"clang++-100", "clang++-23", "clang++-22"} {
		install(name)
		expect(name)
	}
	t.Setenv(EnvClang, "clang++-21")
	expect("clang++-21")
}
