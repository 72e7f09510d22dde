package tests

import (
	"testing"

	"hipicd/tests/harness"
)

// passesLikeTigerLake runs a program on a CPU runtime that hides what that GPU lacks, and returns what it prints.
func passesLikeTigerLake(t *testing.T, runtime harness.Runtime, program string, args ...string) string {
	t.Helper()
	library := harness.CompileStandIn(t, "like_tiger_lake.c", "-Wl,--no-as-needed", "-l:libOpenCL.so.1")
	output := harness.Command{
		Path: program, Args: args, Preload: harness.ROCm5, AlsoPreload: runtime.Preload,
		Env: append(runtime.Env, harness.OpenCLVendors(t, runtime), driverFilesSetting(harness.WriteManifest(t, "like-tiger-lake", library, 0))),
	}.Run(t).MustPass(t).Stdout
	mustHold(t, output, "built without doubles")
	return output
}

func TestEmulatedDoublesAreTheHardwares(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
		program := producer.Compile(t, "doubles.hip")
		harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
			passesLikeTigerLake(t, runtime, program, "arithmetic")
			passesLikeTigerLake(t, runtime, program, "places")
			mustHold(t, passesLikeTigerLake(t, runtime, program, "printing"), "1.500000 0.33333333333333331\n")
		})
	})
}

func TestMathsWithEmulatedDoubles(t *testing.T) {
	t.Parallel()
	for name, run := range map[string]struct{ flags, args []string }{
		"maths.hip":    {args: []string{"double"}},
		"rounding.hip": {flags: []string{"-DOCML_BASIC_ROUNDED_OPERATIONS"}},
		"halves.hip":   {},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
				program := producer.Compile(t, name, run.flags...)
				target := kernelTarget
				target.FP64, target.FP16 = false, true
				checkUnsupported(t, lowerExecutable(t, program, target), nil)
				passesLikeTigerLake(t, harness.PoCL(t), program, run.args...)
			})
		})
	}
}
