package tests

import (
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/tests/harness"
)

func TestLockstep(t *testing.T) {
	t.Parallel()
	for producer, level := range map[harness.Producer]string{harness.BackEnd: "-O2", harness.Translator: "-O0"} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			path := producer.Compile(t, "exchanges.hip", level)
			passes := func(t *testing.T, runtime harness.Runtime) {
				mustHold(t, onHipicd(path, runtime).Run(t).MustPass(t).Stdout, "[210]\n")
			}
			t.Run("cpu", func(t *testing.T) { passes(t, harness.CPU(t)) })
			harness.OnCheckedCPU(t, passes)
			harness.OnEachMapping(t, passes)
		})
	}
}

// Each kernel must have the barriers of its source and no more, and only the sums may ask for sub-groups.
func TestGPUKernelsGainNoBarrier(t *testing.T) {
	t.Parallel()
	gpu := kernelTarget
	gpu.CPU, gpu.Grids, gpu.SubGroups = false, abi.AnyGrids, true
	want := map[string]int{"saxpy": 0, "product": 2, "reduce": 2, "attract": 0, "shuffleSum": 0}
	for _, source := range []string{"kernels.hip", "patterns.hip"} {
		program := lowerExecutable(t, harness.Compile(t, harness.Root()+"/tests/bench/programs/"+source), gpu)
		object, err := spirv.NewModule().Read(program.Code)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range object.Entries {
			for name, barriers := range want {
				if !strings.Contains(entry.Name, name) {
					continue
				}
				delete(want, name)
				if got := countBarriers(entry.Func); got != barriers || entry.SubgroupSize != 0 != (name == "shuffleSum" || name == "reduce") {
					t.Errorf("%s has %d barriers, want %d, and sub-groups of %d", name, got, barriers, entry.SubgroupSize)
				}
			}
		}
	}
	if len(want) > 0 {
		t.Errorf("these kernels were not found: %v", want)
	}
}

func countBarriers(kernel *spirv.Function) (n int) {
	for _, f := range spirv.Reachable(kernel) {
		for v := range f.Insts() {
			if v.Op == spirv.OpControlBarrier && v.Args[0] == f.Module.Const32(spirv.ScopeWorkgroup) {
				n++
			}
		}
	}
	return n
}
