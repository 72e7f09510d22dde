package tests

import (
	"fmt"
	"slices"
	"testing"

	"hipicd/internal/clang"
	"hipicd/tests/harness"
)

func TestWhatAProducerCouldLose(t *testing.T) {
	t.Parallel()
	passesByEachProducer(t, "producers.hip", nil)
}

func TestWhatOnlyTheTranslatorCompiles(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
		if producer != harness.BackEnd {
			passesOnEachRuntime(t, producer.Compile(t, "translated.hip"))
		}
	})
}

func TestFusing(t *testing.T) {
	t.Parallel()
	for _, contract := range []string{"fast-honor-pragmas", "off"} {
		t.Run(contract, func(t *testing.T) {
			t.Parallel()
			harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
				fused := fmt.Sprint("-DFUSED=", contract != "off" && producer != harness.BackEnd)
				passesOnEachRuntime(t, producer.Compile(t, "fusing.hip", "-ffp-contract="+contract, fused))
			})
		})
	}
}

func TestMemoryOrder(t *testing.T) {
	t.Parallel()
	t.Run("stock", func(t *testing.T) { passesByEachProducer(t, "memory_order.hip", nil) })
	t.Run("marked", func(t *testing.T) {
		passesOnEachRuntime(t, harness.Compile(t, "memory_order.hip", slices.Concat(clang.Marks(), []string{"-DGENERIC"})...))
	})
}
