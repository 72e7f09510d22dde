package tests

import (
	"strings"
	"testing"

	"hipicd/internal/clang"
	"hipicd/tests/harness"
)

const forceStateMachine = "HIPICD_SYNC=state-machine"

func TestSync(t *testing.T) {
	t.Parallel()
	t.Run("as analysed", func(t *testing.T) {
		t.Parallel()
		passesByEachProducer(t, "sync.hip", nil)
	})
	t.Run("state machines", func(t *testing.T) {
		t.Parallel()
		passesByEachProducer(t, "sync.hip", nil, forceStateMachine)
	})
}

func TestSyncChoosesTheMapping(t *testing.T) {
	t.Parallel()
	harness.ByEachProducer(t, checkMappings)
}

func checkMappings(t *testing.T, producer harness.Producer) {
	t.Helper()
	for _, level := range []string{"-O2", "-O0"} {
		for _, forced := range []bool{false, true} {
			target := kernelTarget
			target.StateMachine = forced
			program := lowerExecutable(t, producer.Compile(t, "sync.hip", level), target)
			checkUnsupported(t, program, map[string]string{"wholeGrid": "__ockl_grid_sync"})
			for _, k := range program.Kernels {
				direct, machine := strings.Contains(k.Name, "direct"), strings.Contains(k.Name, "machine")
				if (direct || machine) && k.StateMachine != (machine || forced) {
					t.Errorf("%s, forced %t: %s has StateMachine %t", level, forced, k.Name, k.StateMachine)
				}
			}
		}
	}
}

func TestSyncAtomicsAndClocks(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
		path := producer.Compile(t, "sync_atomics.hip", clang.AtomicMacros()...)
		for _, cycleCounter := range []bool{false, true} {
			target := kernelTarget
			target.CycleCounter = cycleCounter
			checkUnsupported(t, lowerExecutable(t, path, target), nil)
		}
		passesOnEachRuntime(t, path)
	})
}
