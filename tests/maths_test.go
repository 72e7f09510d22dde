package tests

import (
	"testing"

	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/tests/harness"
)

func TestMathsFunctions(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, checkMathsFunctions)
}

func checkMathsFunctions(t *testing.T, producer harness.Producer) {
	t.Helper()
	path := producer.Compile(t, "maths.hip")
	checkUnsupported(t, lowerExecutable(t, path, kernelTarget), nil)
	for _, precision := range []string{"float", "double"} {
		t.Run(precision, func(t *testing.T) {
			harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
				name := precision
				if runtime.Name == "cuda" && precision == "float" {
					name = "floatOnNVIDIA"
				}
				onHipicd(path, runtime, name).Run(t).MustPass(t)
			})
		})
		t.Run(precision+" on Intel's code for AVX2", func(t *testing.T) {
			t.Parallel()
			harness.Command{
				Path: path, Args: []string{precision}, Runtimes: []harness.Runtime{harness.Intel(t)}, Preload: harness.ROCm5,
				Env: []string{"CL_CONFIG_CPU_TARGET_ARCH=core-avx2"},
			}.Run(t).MustPass(t)
		})
	}
}

// chipStar's programs use OpenCL's instructions directly. NVIDIA's GPUs get all of them from the device library.
func TestMathsOfOpenCLOnCUDA(t *testing.T) {
	t.Parallel()
	path := harness.Translator.Compile(t, "maths.hip", "-DOPENCL_MATHS")
	for _, precision := range []string{"float", "double"} {
		onHipicd(path, harness.CUDA(t), precision).Run(t).MustPass(t)
	}
}

func TestMathsArithmetic(t *testing.T) {
	t.Parallel()
	for source, flags := range map[string][]string{
		"rounding.hip": {"-DOCML_BASIC_ROUNDED_OPERATIONS"},
		"halves.hip":   nil,
		"integers.hip": nil,
	} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
				path := producer.Compile(t, source, flags...)
				withHalf := kernelTarget
				withHalf.FP16 = true
				for _, target := range []emitspirv.Compiler{kernelTarget, withHalf} {
					checkUnsupported(t, lowerExecutable(t, path, target), nil)
				}
				passesOnEachRuntime(t, path)
			})
		})
	}
}
