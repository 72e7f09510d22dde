package tests

import (
	"debug/elf"
	"strings"
	"testing"

	"hipicd/kernel"
	"hipicd/kernel/abi"
	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/kernel/spirv/spirvtest"
	"hipicd/tests/harness"
)

// kernelTarget has the tightest limits that the runtimes have between them.
var kernelTarget = emitspirv.Compiler{
	SPIRVMinor: 4, MaxArgBytes: 1024, FP64: true, CPU: true, Grids: abi.SmallGrids,
	Promise: abi.Promise{Blocks: abi.WholeWarps, Apart: true},
}

// lowerExecutable lowers the device code of a compiled program, and checks that the result is valid SPIR-V.
func lowerExecutable(t *testing.T, path string, target emitspirv.Compiler) *abi.Program {
	t.Helper()
	file, err := elf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	section := file.Section(".hip_fatbin")
	if section == nil {
		t.Fatalf("%s has no device code", path)
	}
	image, err := section.Data()
	if err != nil {
		t.Fatal(err)
	}
	module, err := kernel.Open(image)
	if err != nil {
		t.Fatal(err)
	}
	program, err := module.Lower(target, target.Grids)
	if err != nil {
		t.Fatal(err)
	}
	if !harness.ForKit { // which has no validator
		spirvtest.Validate(t, program.Code)
	}
	return program
}

// checkUnsupported checks that exactly the kernels in want are left out, for reasons that hold its texts.
func checkUnsupported(t *testing.T, program *abi.Program, want map[string]string) {
	t.Helper()
	for _, k := range program.Kernels {
		if text := want[k.Name]; (text == "") != (k.Unsupported == "") || !strings.Contains(k.Unsupported, text) {
			t.Errorf("%s is unsupported because %q, want %q", k.Name, k.Unsupported, text)
		}
	}
}
