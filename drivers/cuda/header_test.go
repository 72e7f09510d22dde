package cuda

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// matches returns the first group of each match.
func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// mustCompile checks C++ that follows NVIDIA's headers.
func mustCompile(t *testing.T, code string) {
	t.Helper()
	compiler := exec.CommandContext(t.Context(), "c++", "-fsyntax-only", harness.CUDAHeaders(t), "-I.", "-x", "c++", "-")
	compiler.Stdin = strings.NewReader("#include <cuda.h>\n#include <stddef.h>\n#include <type_traits>\n" + code)
	if messages, err := compiler.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, messages)
	}
}

// The project's types.h goes into a namespace, with its constants in lower case, since some of NVIDIA's are macros.
func TestTypesAreThoseOfNVIDIAsHeader(t *testing.T) {
	header := readFile(t, "types.h")
	constant := regexp.MustCompile(`\b(CU_\w+|CUDA_SUCCESS|CUDA_ERROR_\w+)`)
	var code strings.Builder
	fmt.Fprintf(&code, "namespace ours {\n%s\n}\n", constant.ReplaceAllStringFunc(header, strings.ToLower))
	assertions := 0
	assert := func(format string, names ...any) {
		fmt.Fprintf(&code, "static_assert(%[1]s, %[1]q);\n", fmt.Sprintf(format, names...))
		assertions++
	}
	for _, name := range constant.FindAllString(header, -1) {
		assert("(long)ours::%s == (long)%s", strings.ToLower(name), name)
	}
	for _, name := range matches(`(\bCU\w+);`, header) {
		assert("sizeof(ours::%[1]s) == sizeof(%[1]s) && alignof(ours::%[1]s) == alignof(%[1]s)", name)
	}
	for _, match := range regexp.MustCompile(`typedef struct \{([^}]*)\} (\w+);`).FindAllStringSubmatch(header, -1) {
		for _, field := range matches(`(\w+)(?:\[\d+\])?[,;]`, match[1]) {
			assert("offsetof(ours::%[1]s, %[2]s) == offsetof(%[1]s, %[2]s) && sizeof(ours::%[1]s::%[2]s) == sizeof(%[1]s::%[2]s)", match[2], field)
		}
	}
	if assertions < 150 {
		t.Errorf("only %d assertions", assertions)
	}
	mustCompile(t, code.String())
}

// The header turns most names into those of later versions by macros. A lookup by such a name would find an obsolete function.
func TestFunctionsAreThoseOfNVIDIAsHeader(t *testing.T) {
	mustCompile(t, `
		#include "functions.h"
		#define EXPANDED(name) #name
		#define CHECK(name, parameters, arguments) \
			static_assert(std::is_same<decltype(name), CUresult parameters>::value, #name " has another type"); \
			static_assert(!__builtin_strcmp(#name, EXPANDED(name)), #name " is obsolete");
		CUDA_GLOBAL_FUNCTIONS(CHECK)
		CUDA_CONTEXT_FUNCTIONS(CHECK)
	`)
}

// cudaTypedefs.h names the release that brought each version of a function.
func TestTheOldestDriverHasEveryFunction(t *testing.T) {
	typedefs := readFile(t, filepath.Join(strings.TrimPrefix(harness.CUDAHeaders(t), "-isystem"), "cudaTypedefs.h"))
	names := matches(`X\((cu\w+),`, readFile(t, "functions.h"))
	if len(names) < 60 {
		t.Errorf("only %d functions", len(names))
	}
	for _, name := range names {
		var releases []version
		base, second := strings.CutSuffix(name, "_v2")
		for _, text := range matches(`\*PFN_`+base+`_v(\d+)\)`, typedefs) {
			release, _ := strconv.Atoi(text) // the pattern has only digits
			releases = append(releases, version(release))
		}
		if slices.Sort(releases); second && len(releases) > 1 {
			releases = releases[1:]
		}
		if len(releases) == 0 || releases[0] > oldestVersion {
			t.Errorf("%s came with CUDA %v", name, releases)
		}
	}
}
