package tests

import (
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hipicd/dispatch"
	"hipicd/tests/harness"
)

var sonames = map[string]harness.Soname{"5": harness.ROCm5, "6": harness.ROCm6, "7": harness.ROCm7}

func TestEachSonameRunsAKernelWithItsOwnABI(t *testing.T) {
	t.Parallel()
	for abi, soname := range sonames {
		program := harness.Build{Sources: []string{"abis.hip"}, Link: soname}.Compile(t)
		folder := "LD_LIBRARY_PATH=" + filepath.Dir(harness.Library(t, soname))
		for name, command := range map[string]harness.Command{
			"preloaded":         {Preload: soname},
			"found by its path": {Env: []string{folder}},
			"another preloaded": {Preload: sonames[map[string]string{"5": "7", "6": "5", "7": "6"}[abi]], Env: []string{folder}},
		} {
			t.Run(abi+"/"+name, func(t *testing.T) {
				command.Path, command.Args, command.Runtimes = program, []string{abi}, []harness.Runtime{harness.PoCL(t)}
				result := command.Run(t).MustPass(t)
				if strings.Count(result.Stderr, "hipGraphGetId is not implemented") != 1 {
					t.Errorf("an unimplemented call is not named once: %s", result)
				}
			})
		}
	}
}

// definedSymbols returns each as NAME@VERSION.
func definedSymbols(t *testing.T, path string) []string {
	t.Helper()
	file, err := elf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	symbols, err := file.DynamicSymbols()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, s := range symbols {
		if s.Section != elf.SHN_UNDEF {
			names = append(names, s.Name+"@"+s.Version)
		}
	}
	return names
}

func loadAPI(t *testing.T) *dispatch.API {
	t.Helper()
	api, err := dispatch.Load()
	if err != nil {
		t.Fatal(err)
	}
	return api
}

func TestExportsCoverAMDsLibraryAndNothingLeaks(t *testing.T) {
	path, err := exec.CommandContext(t.Context(), "cc", "-print-file-name=libamdhip64.so.5").Output()
	if err != nil {
		t.Fatal(err)
	}
	amd := definedSymbols(t, strings.TrimSpace(string(path)))
	api := loadAPI(t)
	described := []string{"sigaction@", "signal@", "__sysv_signal@", "__cxa_atexit@"}
	for _, e := range api.Exports() {
		described = append(described, e.Name+"@"+e.Node)
	}
	for _, node := range api.Nodes {
		described = append(described, node+"@"+node)
	}
	for _, soname := range sonames {
		ours := definedSymbols(t, harness.Library(t, soname))
		for _, symbol := range slices.Concat(amd, described) {
			if !slices.Contains(ours, symbol) {
				t.Errorf("%s lacks %s", soname, symbol)
			}
		}
		for _, symbol := range ours {
			if !slices.Contains(described, symbol) {
				t.Errorf("%s leaks %s", soname, symbol)
			}
		}
	}
}

// facts lists C expressions about the types, as AMD's headers spell them and as ours do.
// known tells whether AMD's headers have a name.
func facts(api *dispatch.API, abi5 bool, known func(string) bool) (amd, ours []string) {
	add := func(theirs, own string) { amd, ours = append(amd, theirs), append(ours, own) }
	suffix := func(name string) string {
		if abi5 && api.DiffersInABI5(name) {
			return "_abi5"
		}
		return ""
	}
	values := slices.Clone(api.Constants)
	for _, e := range api.Errors {
		values = append(values, dispatch.Named[int64]{Name: e.Name})
	}
	for _, v := range values {
		if _, differs := api.Constants.Find(v.Name + "_abi5"); differs && abi5 {
			add(v.Name, v.Name+"_abi5")
		} else if known(v.Name) {
			add(v.Name, v.Name)
		}
	}
	for _, e := range api.Enums {
		for _, v := range e.Value.Values {
			if known(v.Name) {
				add(v.Name, v.Name+suffix(e.Name))
			}
		}
	}
	for _, s := range api.Structs {
		theirs, own, fields := s.Name, s.Name+suffix(s.Name), s.Value.Fields
		if abi5 && s.Value.ABI5 != nil {
			fields = s.Value.ABI5
		}
		if abi5 && s.Value.ABI5Name != "" {
			theirs = s.Value.ABI5Name
		}
		if !known(theirs) {
			continue
		}
		add("sizeof("+theirs+")", "sizeof("+own+")")
		for _, f := range fields.Leaves() {
			name := f.Name
			if abi5 && s.Name == "hipPointerAttribute_t" && name == "type" {
				name = "memoryType"
			}
			for _, form := range []string{"offsetof(%s, %s)", "sizeof(((%s*)0)->%s)"} {
				add(fmt.Sprintf(form, theirs, name), fmt.Sprintf(form, own, f.Name))
			}
		}
	}
	return amd, ours
}

func evaluate(t *testing.T, name, includes string, expressions []string, flags ...string) []string {
	t.Helper()
	source := includes + "#include <stdio.h>\nint main(void) {\n"
	for _, e := range expressions {
		source += fmt.Sprintf("  printf(\"%%lld\\n\", (long long)(%s));\n", e)
	}
	program := harness.Compile(t, harness.WriteFile(t, filepath.Join(t.TempDir(), name), source+"}\n"), flags...)
	return strings.Fields(harness.Command{Path: program}.Run(t).Stdout)
}

// The installed headers are ROCm 5's. ROCM6_INCLUDE names a folder of ROCm 6 headers to check instead.
func TestTypesMatchAMDsHeaders(t *testing.T) {
	const includes = "#include <hip/hip_runtime_api.h>\n#include <hip/hiprtc.h>\n"
	flags := []string{"-D__HIP_PLATFORM_AMD__", "-w"}
	newer := os.Getenv("ROCM6_INCLUDE")
	if newer != "" {
		flags = append(flags, "-isystem", newer)
	}
	preprocess := exec.CommandContext(t.Context(), "cc", append(flags, "-E", "-dD", "-x", "c", "-")...)
	preprocess.Stdin = strings.NewReader(includes)
	headers, err := preprocess.Output()
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for _, name := range regexp.MustCompile(`\w+`).FindAllString(string(headers), -1) {
		names[name] = true
	}

	amd, ours := facts(loadAPI(t), newer == "", func(name string) bool { return names[name] })
	want := evaluate(t, "amd.cpp", includes, amd, flags...)
	got := evaluate(t, "ours.c", fmt.Sprintf("#include %q\n", filepath.Join(harness.Root(), "dispatch/include/hipicd/abi5.gen.h")), ours)
	if len(amd) < 1000 || len(want) != len(amd) || len(got) != len(amd) {
		t.Fatalf("%d facts gave %d and %d values", len(amd), len(want), len(got))
	}
	for i := range amd {
		if got[i] != want[i] {
			t.Errorf("%s is %s in AMD's headers and %s in ours", amd[i], want[i], got[i])
		}
	}
	t.Logf("compared %d values", len(amd))
}
