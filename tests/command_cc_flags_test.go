package tests

import (
	"debug/elf"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// runCC runs `hipicd cc` in a folder, with the test programs' headers.
func runCC(t *testing.T, folder string, env []string, args ...string) harness.Result {
	t.Helper()
	command := hipicdCommand(t, append([]string{"cc", "-I", harness.Source("")}, args...)...)
	command.Dir, command.Env = folder, append([]string{"HIPICD_CLANG=" + os.Getenv("HIPICD_CLANG")}, env...)
	return command.Run(t)
}

// mustCC is runCC for a step that must succeed without a word.
func mustCC(t *testing.T, folder string, env []string, args ...string) {
	t.Helper()
	if got := runCC(t, folder, env, args...); got.Status != 0 || got.Stderr != "" {
		t.Fatalf("hipicd cc %q: %v", args, got)
	}
}

func runApp(t *testing.T, folder string, runtime harness.Runtime, args ...string) harness.Result {
	t.Helper()
	command := hipicdCommand(t, append([]string{"run", "./app"}, args...)...)
	command.Dir, command.Runtimes = folder, []harness.Runtime{runtime}
	return command.Run(t).MustPass(t)
}

// Most cases also show that the flags have reached the host's code: by what the program prints or writes, or by a
// symbol that it needs.
func TestCommandCCTakesEverydayFlags(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ flags, arg, prints, writes, holds string }{
		"OpenMP":          {flags: "-fopenmp", prints: "3 threads"},
		"OpenMP's SIMD":   {flags: "-fopenmp-simd", prints: "1 threads"},
		"gcov and gprof":  {flags: "--coverage -pg -Og -g -use-spirv-backend", writes: "everyday.gcda", holds: "mcount"},
		"source coverage": {flags: "-fprofile-instr-generate -fcoverage-mapping -finstrument-functions-after-inlining", writes: "default.profraw"},
		"sanitizers": {
			flags: "-g -fsanitize=address,undefined -fno-sanitize=vptr -fsanitize-coverage=trace-pc-guard -fno-builtin -fno-omit-frame-pointer",
			arg:   "1", prints: "signed integer overflow", holds: "__asan_report",
		},
		"hardening": {
			flags: "-O2 -g -pipe -flto=auto -ffat-lto-objects -fexceptions -grecord-gcc-switches -frecord-gcc-switches -Wall -Wformat " +
				"-Wp,-D_FORTIFY_SOURCE=3 -Wp,-D_GLIBCXX_ASSERTIONS -fstack-protector-all -m64 -mtune=generic -fstack-clash-protection " +
				"-fcf-protection -mtls-dialect=gnu2 -fzero-call-used-regs=used-gpr -ftrivial-auto-var-init=pattern -ftrapv",
			holds: "__stack_chk_fail",
		},
		"tuning": {flags: "-O3 -march=native -mfpmath=sse -flto=thin -frounding-math -fveclib=libmvec -fno-plt --offload-new-driver"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder, flags := t.TempDir(), strings.Fields("-Werror "+c.flags)
			harness.WriteFile(t, folder+"/plain.c", "int plain(void) { return 1; }\n")
			mustCC(t, folder, nil, append(flags, "-c", harness.Source("cc/everyday.hip"), "plain.c")...)
			mustCC(t, folder, nil, append(flags, "everyday.o", "plain.o", "-o", "app")...)
			mustHold(t, runApp(t, folder, harness.PoCL(t), strings.Fields(c.arg)...).String(), "kernel of 3", c.prints)
			mustRun(t, "test", "-e", filepath.Join(folder, c.writes))
			mustRun(t, "grep", "-qF", c.holds, folder+"/app")
		})
	}
}

func TestCommandCCLinksTheLibraryOfItsHeaders(t *testing.T) {
	t.Parallel()
	rocm57, rocm6, rocm7 := harness.UnpackedROCm(t, "5.7"), harness.UnpackedROCm(t, "6"), t.TempDir()
	harness.WriteFile(t, rocm7+"/include/hip/hip_version.h", "#define HIP_VERSION_MAJOR 7\n#define HIP_VERSION_MINOR 0\n")
	for name, c := range map[string]struct {
		steps []string
		env   string
		want  []string
	}{
		"the system's":     {[]string{"main.c -o app"}, "", []string{"libamdhip64.so.5"}},
		"5.7":              {[]string{"--rocm-path=" + rocm57 + " main.c -o app"}, "", []string{"libamdhip64.so.5"}},
		"6, by ROCM_PATH":  {[]string{"main.c -o app"}, rocm6, []string{"libamdhip64.so.6"}},
		"6, by -isystem":   {[]string{"-I/usr/include -isystem " + rocm6 + "/include main.c -o app"}, "", []string{"libamdhip64.so.6"}},
		"6, by its object": {[]string{"--rocm-path=" + rocm6 + " -c main.c", "main.o -o app"}, "", []string{"libamdhip64.so.6"}},
		"5.7, by its object": {
			[]string{"--rocm-path=" + rocm57 + " -c main.c", "main.o -o app"}, "", []string{"libamdhip64.so.5"},
		},
		"7, named again": {
			[]string{"-I" + rocm7 + "/include main.c -lhiprtc -lamdhip64 -o app"}, "", []string{"libhiprtc.so.7", "libamdhip64.so.7"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			harness.WriteFile(t, folder+"/main.c", `#include "check.h"
				int hipRuntimeGetVersion(int*), hipDeviceSetLimit(int, size_t);
				#include <hip/hip_version.h>
				int main(void) {
					int version;
					CHECK_OK(hipRuntimeGetVersion(&version));
				#if HIP_VERSION_MAJOR > 5 || HIP_VERSION_MINOR > 2
					CHECK_OK(hipDeviceSetLimit(0, 2048));  // which the system's library lacks
				#endif
					CHECK_EQ(version / 10000000, HIP_VERSION_MAJOR);
					return passed();
				}`)
			for _, step := range c.steps {
				mustCC(t, folder, []string{"ROCM_PATH=" + c.env}, strings.Fields(step)...)
			}
			file, err := elf.Open(folder + "/app")
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			needed, _ := file.ImportedLibraries()
			if needed = slices.DeleteFunc(needed, func(name string) bool { return !strings.Contains(name, "hip") }); !slices.Equal(needed, c.want) {
				t.Errorf("the program needs %q, want %q", needed, c.want)
			}
			runApp(t, folder, harness.PoCL(t))
		})
	}
}

func TestCommandCCCompilesHalvesWithEachReleasesHeaders(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{
		"5.2":                  nil,
		"5.2, by the back end": {"-use-spirv-backend"},
		"6":                    {"--rocm-path=" + harness.UnpackedROCm(t, "6")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			mustCC(t, folder, nil, append(flags, "-Wall", "-Wextra", harness.Source("cc/halves.hip"), "-o", "app")...)
			harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) { runApp(t, folder, runtime) })
		})
	}
}

func TestCommandCCMakesAGPUsOwnCodeOnlyBesideThePortableTarget(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	harness.WriteFile(t, folder+"/a.hip", "__attribute__((global)) void kernel() {}\n")
	for targets, wantOwn := range map[string]bool{"gfx90a": false, "amdgcnspirv,gfx90a": true} {
		mustCC(t, folder, nil, "--genco", "--offload-arch="+targets, "-nogpulib", "-nogpuinc", "a.hip", "-o", "a.co")
		code, _ := os.ReadFile(folder + "/a.co")
		if !strings.Contains(string(code), "--amdgcnspirv") || strings.Contains(string(code), "--gfx90a") != wantOwn {
			t.Errorf("%s gave the wrong targets: %.300q", targets, code)
		}
	}
}
