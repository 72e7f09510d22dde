package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hipicd/tests/harness"
)

// newSDK makes an SDK from the headers that `make test-deps` has downloaded, in a folder whose name holds a space.
func newSDK(t *testing.T, release string) string {
	t.Helper()
	root := filepath.Join(t.TempDir(), "an sdk")
	mustRun(t, harness.Hipicd(t), "sdk", "--headers", harness.UnpackedROCm(t, release), root)
	return root
}

// withSDK runs a script in a folder as a user does, with nothing but PATH set. $1 is tests/programs/sdk.
func withSDK(t *testing.T, root, folder, script string) harness.Result {
	t.Helper()
	return harness.Command{
		Path: "bash", Args: []string{"-ec", script, "bash", harness.Source("sdk")}, Dir: folder,
		Env: []string{"PATH=" + root + "/bin:" + os.Getenv("PATH")}, Timeout: 10 * time.Minute,
	}.Run(t)
}

func mustSucceed(t *testing.T, got harness.Result) harness.Result {
	t.Helper()
	if got.Status != 0 {
		t.Fatal(got)
	}
	return got
}

func TestSDKBuildsEachKindOfProject(t *testing.T) {
	t.Parallel()
	const build = ` && cmake --build . && ctest --output-on-failure --no-tests=error`
	for name, c := range map[string]struct{ release, script, want string }{
		"the HIP language": {"6", `cmake "$1/project/language"` + build, "0 tests failed out of 2"},
		"find_package":     {"7", `cmake -DCMAKE_CXX_COMPILER=hipcc "$1/project/package"` + build, "0 tests failed out of 1"},
		"amdclang++": {
			"6", `cmake -DCMAKE_CXX_COMPILER=amdclang++ -DGPU_TARGETS='gfx90a;gfx1100' "$1/project/package"` + build, "0 tests failed out of 1",
		},
		"a Makefile": {"6", `cp -r "$1" "$1/../check.h" . && make -C sdk/project`, "PASS"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := mustSucceed(t, withSDK(t, newSDK(t, c.release), t.TempDir(), c.script))
			mustHold(t, got.Stdout, c.want)
			if got.Stderr != "" {
				t.Errorf("the build is not quiet: %s", got.Stderr)
			}
		})
	}
}

// AMD's module does not quote the paths in its rules, so this SDK's has no space.
func TestSDKBuildsWithTheOlderCMakeModule(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	mustRun(t, harness.Hipicd(t), "sdk", "--headers", newSDK(t, "6"), root)
	got := mustSucceed(t, withSDK(t, root, t.TempDir(), `cmake "$1/project/module" && cmake --build . && ctest --output-on-failure`))
	mustHold(t, got.Stdout, "0 tests failed out of 1")
}

func TestSDKRunsTheHeaderLibraries(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"6/rocprim", "6/hipcub", "6/thrust", "6/rocrand", "7/hipcub", "7/rocrand"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			release, library, _ := strings.Cut(name, "/")
			folder := t.TempDir()
			withSDK(t, newSDK(t, release), folder, `hipcc -Wall -Werror "$1/`+library+`.hip" -lrocrand -o app && ./app`).MustPass(t)
			if library == "rocprim" {
				mustHold(t, withSDK(t, newSDK(t, release), folder, `"`+harness.Hipicd(t)+`" check ./app`).MustPass(t).Stderr, "no findings")
			}
		})
	}
}

func TestSDKStopsCodeForWarpsOf64(t *testing.T) {
	t.Parallel()
	root := newSDK(t, "6")
	wrong := []string{"width", "reach", "source", "ballot", "lockstep", "last", "readlane", "dpp", "lane", "votes"}
	right := []string{"narrow", "portable", "tiles", "pairs"}
	for name, build := range map[string]struct {
		flags           string
		stopped, passes []string
	}{
		"optimised":   {"--offload-arch=gfx90a,gfx942", []string{"reach", "ballot", "scan"}, right},
		"relocatable": {"--offload-arch=gfx1030 -mwavefrontsize64 -O0 -g -fgpu-rdc", wrong, right},
		"mixed":       {"--offload-arch=gfx90a,gfx1100", wrong, append([]string{"scan"}, right...)},
		"any target":  {"", []string{"width", "reach"}, append([]string{"scan", "rows"}, right...)},
		"unchecked":   {"-DHIPICD_NO_WARP_CHECKS --offload-arch=gfx90a", nil, []string{"scan"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			mustSucceed(t, withSDK(t, root, folder, `hipcc -Wall -Werror `+build.flags+` "$1/wave64.hip" -o app`))
			harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
				run := func(name string) harness.Result {
					return harness.Command{Path: folder + "/app", Args: []string{name}, Runtimes: []harness.Runtime{runtime}}.Run(t)
				}
				for _, name := range build.stopped {
					if got := run(name); got.Status != 2 || strings.Count(got.Stdout, "counts on warps of 64 threads") != 1 {
						t.Errorf("%s was not stopped with one message: %v", name, got)
					}
				}
				for _, name := range build.passes {
					run(name).MustPass(t)
				}
			})
		})
	}
	t.Run("Kokkos", func(t *testing.T) {
		const compile = `echo '#include <hip/hip_runtime.h>' >a.cpp; hipcc -E -DKOKKOS_ENABLE_HIP a.cpp -o a.ii -DKOKKOS_ARCH_AMD_`
		mustSucceed(t, withSDK(t, root, "", compile+"GFX1030"))
		mustHold(t, withSDK(t, root, "", compile+"GFX90A").Stderr, "error:", "Kokkos_ARCH_AMD_GFX1030=ON")
	})
}

func TestSDKAnswersBuildSystems(t *testing.T) {
	t.Parallel()
	root := newSDK(t, "7")
	for script, want := range map[string]string{
		`hipcc --version | grep -Eo '^HIP version: 7\.[0-9]+\.[0-9]+-|clang version' | cut -c1-13`:                       "HIP version: \nclang version\n",
		`test "$(hipcc --short-version)" = "HIP version: $(hipconfig --version)" && echo same`:                           "same\n",
		`ROCM_PATH=/usr hipcc --rocm-path=/opt/rocm --short-version | cut -c14`:                                          "7\n",
		`amdclang++ --version | grep -c HIP || true`:                                                                     "0\n",
		`hipconfig --platform; hipconfig -R --newline`:                                                                   "amd" + root + "\n",
		`ln -s "$(command -v hipconfig)" link; ./link --path`:                                                            root,
		`rocm_agent_enumerator -t GPU; "$(hipconfig -l)/amdgpu-arch"`:                                                    "gfx1030\ngfx1030\n",
		`w=__AMDGCN_WAVEFRONT_SIZE__; for f in -O1 -D$w=32; do echo $w | hipcc -Werror $f -E -P -xc - | tail -n1; done`:  "32\n32\n",
		`echo __HIP__ >a.cpp; for c in hipcc amdclang++; do $c -E -P --cuda-host-only a.cpp | tail -n1; done`:            "1\n__HIP__\n",
		`echo 'int class = X;' >a.c; amdclang -DX=1 -c a.c; HIPCC_COMPILE_FLAGS_APPEND=-DX=2 hipcc -E -P a.c | tail -n1`: "int class = 2;\n",
	} {
		if got := withSDK(t, root, "", script); got.Status != 0 || got.Stdout != want {
			t.Errorf("%s: want %q, got %v", script, want, got)
		}
	}
}
