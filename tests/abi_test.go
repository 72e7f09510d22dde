package tests

import (
	"cmp"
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

// amdLibraries returns AMD's libraries of ROCm 5.2.3 and 5.7.1.
func amdLibraries(t *testing.T) (oldest, newest string) {
	t.Helper()
	path, err := exec.CommandContext(t.Context(), "cc", "-print-file-name=libamdhip64.so.5").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(path)), filepath.Join(harness.UnpackedROCm(t, "5.7"), "lib/x86_64-linux-gnu/libamdhip64.so.5")
}

func TestExportsCoverAMDsLibraryAndNothingLeaks(t *testing.T) {
	oldest, newest := amdLibraries(t)
	amd := slices.Concat(definedSymbols(t, oldest), definedSymbols(t, newest))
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
// minor is their release of ROCm 5, or 0 for a later one. known tells whether they have a name.
func facts(api *dispatch.API, minor dispatch.Minor, known func(string) bool) (amd, ours []string) {
	abi5 := minor != 0
	add := func(theirs, own string) { amd, ours = append(amd, theirs), append(ours, own) }
	values := slices.Clone(api.Constants)
	for _, e := range api.Errors {
		values = append(values, dispatch.Named[int64]{Name: e.Name})
	}
	for _, v := range values {
		if _, differs := api.Constants.Find(v.Name + "_abi5"); differs && minor == dispatch.OldestMinor {
			add(v.Name, v.Name+"_abi5")
		} else if known(v.Name) {
			add(v.Name, v.Name)
		}
	}
	for _, e := range api.Enums {
		for _, v := range e.Value.Values {
			own := v.Name
			if abi5 && e.Value.ABI5 != nil {
				own = fmt.Sprintf("({ %s value = %s; %[1]s_to_abi5(&value, &value, (struct hipicd_rocm5){.minor = %[3]d}) ? (int)value : -1; })",
					e.Name, v.Name, minor)
			}
			if known(v.Name) {
				add(v.Name, own)
			}
		}
	}
	for _, s := range api.Structs {
		theirs, own, fields := s.Name, s.Name, s.Value.Fields
		if abi5 && s.Value.HasABI5FieldsIn(minor) {
			own, fields = own+"_abi5", s.Value.ABI5
		} else if abi5 && s.Value.ABI5 == nil && api.DiffersInABI5(s.Name) {
			own += "_abi5"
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
			if member, _, _ := strings.Cut(name, "."); s.Value.Union && !known(member) {
				continue // a later release added it, and the union's size is compared all the same
			}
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
	source := includes + "#include <stddef.h>\n#include <stdio.h>\nint main(void) {\n"
	for _, e := range expressions {
		source += fmt.Sprintf("  printf(\"%%lld\\n\", (long long)(%s));\n", e)
	}
	program := harness.Compile(t, harness.WriteFile(t, filepath.Join(t.TempDir(), name), source+"}\n"), flags...)
	return strings.Fields(harness.Command{Path: program}.Run(t).Stdout)
}

const hipIncludes = "#include <hip/hip_runtime_api.h>\n#include <hip/hiprtc.h>\n"

// headerText returns HIP's headers as a C compiler sees them, with the definitions of their macros.
func headerText(t *testing.T, flags ...string) string {
	t.Helper()
	preprocess := exec.CommandContext(t.Context(), "cc", append(flags, "-D__HIP_PLATFORM_AMD__", "-E", "-dD", "-x", "c", "-")...)
	preprocess.Stdin = strings.NewReader(hipIncludes)
	headers, err := preprocess.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(headers)
}

// namesInHeaders returns every word of HIP's headers, outside their comments.
func namesInHeaders(t *testing.T, flags ...string) map[string]bool {
	t.Helper()
	names := map[string]bool{}
	for _, name := range regexp.MustCompile(`\w+`).FindAllString(headerText(t, flags...), -1) {
		names[name] = true
	}
	return names
}

// ROCM6_INCLUDE names a folder of ROCm 6 headers to check instead of Debian's.
func TestTypesMatchAMDsHeaders(t *testing.T) {
	t.Parallel()
	for name, headers := range map[string]struct {
		folder string
		minor  dispatch.Minor
	}{
		"5.2": {"/usr/include", 2},
		"5.7": {harness.UnpackedROCm(t, "5.7") + "/include", 7},
		"6":   {cmp.Or(os.Getenv("ROCM6_INCLUDE"), harness.UnpackedROCm(t, "6")+"/include"), 0},
		"7":   {harness.UnpackedROCm(t, "7") + "/include", 0},
	} {
		t.Run(name, func(t *testing.T) { compareTypes(t, headers.folder, headers.minor) })
	}
}

// paddedInROCm7 lists facts by their values in that release, which pads a union to 64 bytes. hipicd keeps the 32 of ROCm 6,
// so as never to write past a caller's. It has the same members in the same places, and pads the struct around it.
var paddedInROCm7 = map[string][]string{
	"64": {"sizeof(hipLaunchAttributeValue)", "sizeof(((hipLaunchAttribute*)0)->val)"},
	"4":  {"offsetof(hipLaunchAttribute, pad)", "sizeof(((hipLaunchAttribute*)0)->pad)"},
}

func compareTypes(t *testing.T, folder string, minor dispatch.Minor) {
	flags := []string{"-w", "-isystem", folder}
	names := namesInHeaders(t, flags...)
	if minor == 0 { // These count their enumerations, to which 6.4 and 7 add. No call takes or gives them.
		for _, count := range []string{"hipJitOptionNumOptions", "HIPRTC_JIT_NUM_OPTIONS", "HIPRTC_JIT_NUM_INPUT_TYPES", "hipLimitRange"} {
			delete(names, count)
		}
	}
	amd, ours := facts(loadAPI(t), minor, func(name string) bool { return names[name] })
	amd, ours = append(amd, "HIP_VERSION_MAJOR == 5 ? HIP_VERSION_MINOR : 0"), append(ours, fmt.Sprint(minor))
	want := evaluate(t, "amd.cpp", hipIncludes, amd, flags...)
	got := evaluate(t, "ours.c", fmt.Sprintf("#include %q\n", filepath.Join(harness.Root(), "dispatch/include/hipicd/abi5.gen.h")), ours)
	if len(amd) < 1000 || len(want) != len(amd) || len(got) != len(amd) {
		t.Fatalf("%d facts gave %d and %d values", len(amd), len(want), len(got))
	}
	for i := range amd {
		if got[i] != want[i] && !slices.Contains(paddedInROCm7[want[i]], amd[i]) {
			t.Errorf("%s is %s in AMD's headers and %s in ours", amd[i], want[i], got[i])
		}
	}
	t.Logf("compared %d values", len(amd))
}

func TestSymbolsThatDateROCm5AreThoseThatItAdded(t *testing.T) {
	t.Parallel()
	names := func(library string) map[string]bool {
		all := map[string]bool{}
		for _, symbol := range definedSymbols(t, library) {
			name, _, _ := strings.Cut(symbol, "@")
			all[name] = true
		}
		return all
	}
	oldest, newest := amdLibraries(t)
	inOldest, inNewest := names(oldest), names(newest)
	declared := namesInHeaders(t)
	for name := range namesInHeaders(t, "-DHIP_API_PER_THREAD_DEFAULT_STREAM") {
		declared[name] = true
	}
	// 5.2.3 has the first two with C++ linkage. shim/rocm5_evidence.c says why the last is listed all the same.
	declared["hipCreateSurfaceObject"], declared["hipDestroySurfaceObject"], declared["hipLaunchHostFunc"] = true, true, false

	listed := map[string]bool{}
	for _, added := range loadAPI(t).ROCm5Symbols {
		for _, name := range added {
			listed[name] = true
			if !inNewest[name] {
				t.Errorf("5.7.1 lacks %s", name)
			}
		}
	}
	for name := range inNewest {
		if added := !inOldest[name] && !declared[name] && !strings.HasPrefix(name, "hip_"); added != listed[name] {
			t.Errorf("%s: added after 5.2.3 is %v, and listed in rocm5_symbols is %v", name, added, listed[name])
		}
	}
}

func TestWhichLibrariesKeepAnErrorAfterASuccess(t *testing.T) {
	t.Parallel()
	for soname, keeps := range map[harness.Soname]string{harness.ROCm5: "0", harness.ROCm6: "0", harness.ROCm7: "1", "libCHIP.so": "1"} {
		program := harness.Build{Sources: []string{"last_error.c"}, Link: soname}.Compile(t)
		harness.Command{Path: program, Args: []string{keeps}, Preload: soname, Runtimes: []harness.Runtime{harness.PoCL(t)}}.Run(t).MustPass(t)
	}
}
