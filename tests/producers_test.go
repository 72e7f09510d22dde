package tests

import (
	"fmt"
	"testing"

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
	t.Run("protected", func(t *testing.T) { passesByCC(t, "memory_order.hip", "-use-spirv-backend", "-DGENERIC") })
}

func TestCommandCCProtectsWhatARouteWouldLose(t *testing.T) {
	t.Parallel()
	t.Run("by the translator", func(t *testing.T) { passesByCC(t, "protected.hip", "-no-use-spirv-backend", "-g") })
	t.Run("by the back end", func(t *testing.T) { passesByCC(t, "protected.hip", "-use-spirv-backend", "-DBACK_END") })
}

func passesByCC(t *testing.T, source string, flags ...string) {
	t.Helper()
	folder := t.TempDir()
	mustCC(t, folder, nil, append(flags, harness.Source(source), "-o", "program")...)
	passesOnEachRuntime(t, folder+"/program")
}
