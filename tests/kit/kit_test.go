package kit_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hipicd/tests/harness"
	"hipicd/tests/kit"
)

// standInForNVCC has the real nvcc check its arguments and the source. CUDA's own runtime cannot use the stand-in for the driver,
// so the baseline that it writes is the HIP program once more.
const standInForNVCC = `#!/bin/sh
[ "$1" != --version ] || exit 0
shift # -arch=native needs a GPU
for output; do :; done
export PATH=%[1]q/bin:%[2]q
nvcc --target-directory .. -I %[1]q/targets/x86_64-linux/include -ptx "$@" || exit
printf '#!/bin/sh\nexec %[3]s run %%s "$@"\n' "${output%%-nvcc}" >"$output"
chmod +x "$output"
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustHold(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// unpackedKit packs a small kit whose kernels suit the stand-in, and returns its folder.
func unpackedKit(t *testing.T, standIn harness.Runtime) string {
	t.Helper()
	folder := t.TempDir()
	source := func(name, body string) string {
		return harness.Compile(t, harness.WriteFile(t, filepath.Join(folder, name+".c"), "#include <stdio.h>\n#include <unistd.h>\nint main(void) {"+body+"}\n"))
	}
	pack := exec.CommandContext(t.Context(), "go", "run", "./tests/kit/pack", "-o", folder+"/kit.tar.gz", "-store", "build/test-cache/gpu-kit",
		"-tests", "TestLockstepRandomKernels/1|TestModuleAPI/bundle/load", "-test-flags", "-lockstep.kernels=1",
		harness.Compile(t, "cache.hip"), source("silent", ""), source("failing", `puts("PASS"); return 3;`), source("hanging", "pause();"))
	pack.Dir, pack.Env = harness.Root(), append(os.Environ(), standIn.Env...)
	if printed, err := pack.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	must(t, exec.CommandContext(t.Context(), "tar", "-C", folder, "-xf", folder+"/kit.tar.gz").Run())
	return folder + "/gpu-kit"
}

func TestKitRunsWithoutGoOrClang(t *testing.T) {
	standIn, tools, logs := harness.CUDA(t), t.TempDir(), t.TempDir()
	root := unpackedKit(t, standIn)
	must(t, os.Symlink(standIn.Library, tools+"/libcuda.so.1"))
	must(t, os.WriteFile(tools+"/nvcc", fmt.Appendf(nil, standInForNVCC, harness.Root()+"/.deps/cuda", os.Getenv("PATH"), filepath.Join(root, kit.Hipicd)), 0o755))
	run := func(status int, args ...string) string {
		t.Helper()
		result := harness.Command{
			Path: root + "/run", Args: append([]string{"-logs", logs}, args...), Env: []string{"PATH=" + tools, "LD_LIBRARY_PATH=" + tools},
			Timeout: 10 * time.Minute,
		}.Run(t)
		if result.Status != status {
			t.Fatalf("%q should end with %d: %v", args, status, result)
		}
		return result.Stdout
	}

	mustHold(t, run(0, "-skip", "silent|failing|hanging", "-bench", "*", "-bench-flags", "-tiny -time 0s -processes 1"),
		"ran a kernel", "3 cases passed, 0 failed", "\n| launch |", "\n| saxpy |", "\n| waves |")
	mustHold(t, run(1, "-cases", "silent|failing", "-bench", "none"),
		"FAIL extra/silent: it did not print PASS", "FAIL extra/failing: exit status 3", "0 cases passed, 2 failed")
	mustHold(t, run(1, "-cases", "hanging", "-bench", "none", "-limit", "1s"), "FAIL extra/hanging: it was ended at its time limit")
	mustHold(t, run(1, "-env", "STRICT_CUDA_FAIL=init"), "cuda", "failed")

	// The random kernels are compared with what was recorded.
	results, err := filepath.Glob(filepath.Join(root, kit.Results, "*"))
	must(t, err)
	harness.WriteFile(t, results[0], `{"Stdout": "other digests\nPASS\n"}`)
	mustHold(t, run(1, "-cases", "Lockstep", "-bench", "none"), "FAIL TestLockstepRandomKernels/1/cuda")
	failures, err := os.ReadFile(logs + "/failures.log")
	must(t, err)
	mustHold(t, string(failures), "want other digests")
}
