// Package layering checks that Go imports, C includes and link-time references point one way.
package layering

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// levels lists the parts from the top down. A part may use itself and those of later levels.
// A file belongs to the longest folder that is named here.
var levels = [][]string{
	{"tests", "examples"},
	{"cmd"},
	{"shim"},
	{"layers"},
	{"icd"},
	{"drivers/cpu", "drivers/opencl", "drivers/levelzero", "drivers/cuda"},
	{"drivers/forward"},
	{"drivers/core"},
	{"drivers/device"},
	{"kernel"},
	{"manifests"},
	{"handles"},
	{"internal"},
	{"dispatch"},
}

// bans lists the downward edges that are refused all the same.
var bans = []struct{ from, to, except, why string }{
	{from: "cmd", to: "shim", why: "the command loads the libraries like any other program"},
	{from: "drivers/device", to: "kernel", except: "kernel/abi", why: "a driver supplies its own compiler"},
	{from: "kernel", to: "dispatch", why: "the compiler has no HIP types"},
	{from: "manifests", to: "internal/dl", why: "reading a manifest loads nothing"},
}

func under(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

func partOf(path string) (part string, level int) {
	for i, parts := range levels {
		for _, p := range parts {
			if under(path, p) && len(p) > len(part) {
				part, level = p, i
			}
		}
	}
	return part, level
}

// objection says why an edge is not allowed, or returns "".
func objection(e edge) string {
	if e.weak {
		return "a weak symbol hides where it is defined"
	}
	from, fromLevel := partOf(e.from)
	to, toLevel := partOf(e.to)
	switch {
	case from == "" || to == "":
		return "the table of levels lacks its folder"
	case from != to && toLevel <= fromLevel:
		return fmt.Sprintf("%s is not below %s", to, from)
	}
	for _, ban := range bans {
		if under(e.from, ban.from) && under(e.to, ban.to) && !under(e.to, ban.except) {
			return ban.why
		}
	}
	return ""
}

func offences(t *testing.T, root string) (found []string) {
	t.Helper()
	for _, e := range edges(t, root) {
		if why := objection(e); why != "" {
			found = append(found, fmt.Sprintf("%s %s: %s", e.from, e.how, why))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryEdgePointsDown(t *testing.T) {
	t.Parallel()
	for _, offence := range offences(t, harness.Root()) {
		t.Error(offence)
	}
}

func TestEachKindOfBackEdgeIsNamed(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":                 "module hipicd\n",
		"shim/top.h":             "void top(void);\n",
		"shim/top.c":             "#include \"icd/router/route.h\"\nvoid top(void) { route(); }\n",
		"shim/rtc/rtc.go":        "package rtc\nimport \"C\"\n//export from_go\nfunc from_go() {}\n",
		"icd/router/route.h":     "void route(void);\n",
		"icd/router/route.c":     "void top(void), from_go(void);\nvoid route(void) { top(); from_go(); }\n",
		"icd/icd.go":             "package icd\nimport _ \"hipicd/manifests\"\n",
		"manifests/manifests.go": "package manifests\n",
		"kernel/kernel.go":       "package kernel\nimport _ \"hipicd/icd\"\n",
		"kernel/abi/abi.go":      "package abi\n",
		"drivers/device/d.go":    "package device\nimport _ \"hipicd/kernel\"\nimport _ \"hipicd/kernel/abi\"\n",
		"drivers/opencl/o.go":    "package opencl\n",
		"drivers/levelzero/l.go": "package levelzero\nimport _ \"hipicd/drivers/opencl\"\n",
		"drivers/new/new.go":     "package new\nimport _ \"hipicd/manifests\"\n",
		"handles/fatbin/f.h":     "#include \"shim/top.h\"\n",
		"handles/handles.go":     "package handles\n// #include \"../icd/router/route.h\"\nimport \"C\"\nfunc Route() { C.route() }\n",
		"internal/process/p.c":   "__attribute__((weak)) void hidden(void);\nvoid p(void) { hidden(); }\n",
	} {
		harness.WriteFile(t, filepath.Join(root, name), text)
	}
	for _, source := range []string{"shim/top.c", "icd/router/route.c", "internal/process/p.c"} {
		object := harness.WriteFile(t, objectOf(root, source), "")
		if out, err := exec.CommandContext(t.Context(), "cc", "-I"+root, "-c", filepath.Join(root, source), "-o", object).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	want := []string{
		"drivers/device imports kernel: a driver supplies its own compiler",
		"drivers/levelzero imports drivers/opencl: drivers/opencl is not below drivers/levelzero",
		"drivers/new imports manifests: the table of levels lacks its folder",
		"handles refers to route in icd/router/route.c: icd is not below handles",
		"handles/fatbin/f.h includes shim/top.h: shim is not below handles",
		"handles/handles.go includes icd/router/route.h: icd is not below handles",
		"icd/router/route.c refers to from_go in shim/rtc: shim is not below icd",
		"icd/router/route.c refers to top in shim/top.c: shim is not below icd",
		"internal/process/p.c has the weak symbol hidden: a weak symbol hides where it is defined",
		"kernel imports icd: icd is not below kernel",
	}
	if got := offences(t, root); !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
