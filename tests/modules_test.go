package tests

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestVariables(t *testing.T) {
	harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
		path := producer.Compile(t, "modules.hip")
		harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) { onHipicd(path, runtime, "variables").Run(t).MustPass(t) })
	})
}

func TestModuleAPI(t *testing.T) {
	t.Parallel()
	for form, test := range map[string]struct{ flags, cases []string }{
		"bundle":     {nil, []string{"load", "cutOff", "attributes"}},
		"compressed": {[]string{"--offload-compress"}, []string{"load", "cutOff"}},
	} {
		code := harness.Compile(t, "module_kernels.hip", append(test.flags, "--offload-device-only", "-c", "-w")...)
		for _, name := range test.cases {
			t.Run(form+"/"+name, func(t *testing.T) {
				harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
					command := onHipicd(harness.Compile(t, "modules.hip"), runtime, name)
					command.Env = []string{"CODE_OBJECT=" + code}
					command.Run(t).MustPass(t)
				})
			})
		}
	}
}

// damaged copies a library, and overwrites bytes at an offset from a marker in it.
func damaged(t *testing.T, library, marker string, offset int, with string) string {
	t.Helper()
	content, err := os.ReadFile(library)
	at := bytes.Index(content, []byte(marker))
	if err != nil || at < 0 {
		t.Fatalf("no %q in %s: %v", marker, library, err)
	}
	copy(content[at+offset:], with)
	return harness.WriteFile(t, filepath.Join(t.TempDir(), filepath.Base(library)), string(content))
}

// A fault in one binary, or in one kernel, leaves the others working, and is explained once.
func TestFaultsInDeviceCodeStayWhereTheyAre(t *testing.T) {
	t.Parallel()
	const magic, invalidImage = "__CLANG_OFFLOAD_BUNDLE__", "plugin -200"
	sound := plugin(t, "")
	compressed := harness.CompileLibrary(t, "plugin.hip", "--offload-compress")
	gfx := harness.CompileLibrary(t, "plugin.hip", "--no-offload-arch=amdgcnspirv", "--offload-arch=gfx90a", "-nogpulib", "-w")
	program := harness.Compile(t, "spoiled.hip", "-L", filepath.Dir(sound), "-lplugin")
	for name, test := range map[string]struct{ library, result, message string }{
		"sound":          {sound, "plugin 6", "spoiled(int*)"},
		"compressed":     {compressed, "plugin 6", "spoiled(int*)"},
		"only gfx":       {gfx, "plugin -209", "gfx90a; rebuild it with --offload-arch=amdgcnspirv"},
		"entry count":    {damaged(t, sound, magic, len(magic), "\xff\xff\xff\xff\xff"), invalidImage, "corrupt"},
		"SPIR-V":         {damaged(t, sound, "\x03\x02\x23\x07", 20, "\x00\x00\x00\x00"), invalidImage, "corrupt"},
		"compressed too": {damaged(t, compressed, "CCOB", 200, "garbage"), invalidImage, "corrupt"},
		"wrapper":        {damaged(t, sound, "FPIH\x01\x00\x00\x00", 0, "????"), invalidImage, "damaged header"},
	} {
		t.Run(name, func(t *testing.T) {
			command := onHipicd(program, harness.PoCL(t))
			command.Env = []string{"LD_LIBRARY_PATH=" + filepath.Dir(test.library)}
			result := command.Run(t).MustPass(t)
			if strings.Count(result.Stdout, test.result+"\n") != 2 || strings.Count(result.Stderr, test.message) != 1 ||
				strings.Count(result.Stderr, "__ockl_no_such_function") != 1 {
				t.Error(result)
			}
		})
	}
}
