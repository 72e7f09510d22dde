package tests

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hipicd/tests/harness"
)

var (
	lockstepSeed     = flag.Uint64("lockstep.seed", 1, "the seed of the first program of TestLockstepRandomKernels")
	lockstepPrograms = flag.Uint64("lockstep.programs", uint64(len(blockClasses)), "how many programs it makes")
	lockstepKernels  = flag.Int("lockstep.kernels", 4, "how many kernels each has")
	lockstepSize     = flag.Int("lockstep.size", 20, "the most statements that each kernel has")
)

// TestLockstepRandomKernels compares each mapping with the CPU driver, whose warps are vectors and so in lockstep by construction.
func TestLockstepRandomKernels(t *testing.T) {
	t.Parallel()
	for seed := *lockstepSeed; seed < *lockstepSeed+*lockstepPrograms; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			source := lockstepProgram(seed, *lockstepKernels, *lockstepSize)
			producer, level := harness.Producers[seed%uint64(len(harness.Producers))], []string{"-O2", "-O0"}[seed/7%2^seed%2]
			path := producer.Compile(t, harness.WriteFile(t, filepath.Join(t.TempDir(), "random.hip"), source), level, "-w")
			lowerExecutable(t, path, kernelTarget)
			digests := func(t *testing.T, runtime harness.Runtime) []string {
				command := onHipicd(path, runtime)
				command.Timeout = 2*time.Minute + time.Duration(*lockstepKernels)*5*time.Second
				return strings.Split(command.Run(t).MustPass(t).Stdout, "\n")
			}
			want := digests(t, harness.Reference(t))
			agrees := func(t *testing.T, runtime harness.Runtime) {
				for n, got := range digests(t, runtime) {
					if got != want[n] {
						t.Fatalf("%s at %s: got %s, want %s, from\n%s", path, level, got, want[n], strings.Split(source, "\n\n")[n+1])
					}
				}
			}
			harness.OnEachMapping(t, agrees)
			harness.OnCheckedCPU(t, agrees)
		})
	}
}
