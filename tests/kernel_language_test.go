package tests

import (
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/tests/harness"
)

func TestKernelLanguage(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{
		"optimised":              nil,
		"debug":                  {"-O0", "-g"},
		"fast maths":             {"-O3", "-g", "-ffast-math"},
		"relocatable compressed": {"-fgpu-rdc", "--hip-link", "--offload-compress"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
				path := producer.Compile(t, "kernel_language.hip", flags...)
				checkUnsupported(t, lowerExecutable(t, path, kernelTarget), map[string]string{
					"needsFunction": "notInAnyLibrary(float, int*)",
				})
				passesOnEachRuntime(t, path)
			})
		})
	}
}

func TestKernelDescriptions(t *testing.T) {
	t.Parallel()
	harness.ByEachProducer(t, checkKernelDescriptions)
}

func checkKernelDescriptions(t *testing.T, producer harness.Producer) {
	t.Helper()
	program := lowerExecutable(t, producer.Compile(t, "kernel_language.hip"), kernelTarget)
	find := func(part string) abi.Kernel {
		i := slices.IndexFunc(program.Kernels, func(k abi.Kernel) bool { return strings.Contains(k.Name, part) })
		if i < 0 {
			t.Fatalf("no kernel is named like %s", part)
		}
		return program.Kernels[i]
	}
	if k := find("largeShared"); k.StaticShared != 12<<20+100 || k.ScratchShared != 0 || k.MaxThreads != 96 {
		t.Errorf("largeShared is %+v", k)
	}
	wantParams := []abi.Span{{Offset: 0, Size: 1}, {Offset: 8, Size: 4080}, {Offset: 4088, Size: 1}}
	if k := find("lookUpILi1016"); !slices.Equal(k.Params, wantParams) || !slices.Equal(k.Args, []abi.Arg{{Kind: abi.ArgBlock}}) {
		t.Errorf("lookUp<1016> is %+v", k)
	}
	if k := find("place"); len(k.Args) != 1 {
		t.Errorf("place has hidden arguments that it does not need: %+v", k.Args)
	}

	data := program.Data
	i := slices.IndexFunc(data.Variables, func(v abi.Variable) bool { return v.Name == "neverUsed" })
	if i < 0 || data.Variables[i].Span.Size != 4 || data.Init[data.Variables[i].Span.Offset] != 15 {
		t.Errorf("neverUsed is missing or wrong in %+v", data.Variables)
	}
	if data.Align != 64 || data.Size < 4<<20 || len(data.Init) > 1024 {
		t.Errorf("the data has %d bytes aligned to %d, and %d are initialised", data.Size, data.Align, len(data.Init))
	}
}

func TestKernelTargetsWithLess(t *testing.T) {
	t.Parallel()
	program := lowerExecutable(t, harness.Compile(t, "kernel_language.hip"), emitspirv.Compiler{SPIRVMinor: 0, MaxArgBytes: 256})
	checkUnsupported(t, program, map[string]string{"needsFunction": "notInAnyLibrary"})
}
