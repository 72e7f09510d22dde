package tests

import (
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestOptimisations(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, checkOptimisations)
}

func checkOptimisations(t *testing.T, producer harness.Producer) {
	t.Helper()
	path := producer.Compile(t, "optimisations.hip")
	for _, k := range lowerExecutable(t, path, kernelTarget).Kernels {
		if k.StateMachine != strings.Contains(k.Name, "machine") {
			t.Errorf("%s has StateMachine %t", k.Name, k.StateMachine)
		}
	}
	passesOnEachRuntime(t, path, "STRICT_CUDA_ENDS=100") // the huge grids have their results in their last blocks
}
