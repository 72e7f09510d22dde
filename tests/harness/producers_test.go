package harness

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachProducerMakesItsOwnDialect(t *testing.T) {
	source := WriteFile(t, filepath.Join(t.TempDir(), "store.hip"), "__attribute__((global)) void store(int* p) { *p = 1; }\n")
	ByEachProducer(t, func(t *testing.T, producer Producer) {
		code, err := os.ReadFile(producer.Compile(t, source, "-nogpuinc", "-c", "--cuda-device-only", "--no-gpu-bundle-output"))
		must(t, err)
		// The upper half of the third word names the generator.
		const generator, translators = 10, 6
		if translated := code[generator] == translators; translated != (producer != BackEnd) {
			t.Errorf("the generator is %d", code[generator])
		}
		if untyped := strings.Contains(string(code), "SPV_KHR_untyped_pointers"); untyped != (producer == Translator) {
			t.Errorf("untyped pointers: %v", untyped)
		}
	})
}
