package tests

import (
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestLaneMoves(t *testing.T) {
	t.Parallel()
	harness.ByEachProducer(t, func(t *testing.T, producer harness.Producer) {
		path := producer.Compile(t, "lane_moves.hip")
		checkUnsupported(t, lowerExecutable(t, path, kernelTarget), map[string]string{"badControl": "the DPP control 0x144"})
		passesOnEachRuntime(t, path)
	})
}

func TestBuiltins(t *testing.T) {
	t.Parallel()
	harness.ByEachProducer(t, func(t *testing.T, producer harness.Producer) {
		var flags []string
		if producer != harness.BackEnd {
			flags = append(flags, "-DASM_OUTPUTS") // clang 22's back end crashes on them
		}
		path := producer.Compile(t, "builtins.hip", flags...)
		checkUnsupported(t, lowerExecutable(t, path, kernelTarget), map[string]string{
			"reachesAssembly": `the inline assembly "s_nop 7", in pause(bool), is not supported`,
			"hasAssembly":     `the inline assembly "s_nop 3", in hasAssembly, is not supported`,
		})
		harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
			r := onHipicd(path, runtime).Run(t).MustPass(t)
			if strings.Count(r.Stderr, "alloca overflowed the stack") != 4 {
				t.Errorf("each of four failures should give its reason: %v", r)
			}
		})
	})
}

func TestWideIntegers(t *testing.T) {
	t.Parallel()
	for producer, level := range map[harness.Producer]string{harness.Translator: "-O2", harness.ROCmTranslator: "-O0"} {
		t.Run(string(producer), func(t *testing.T) {
			t.Parallel()
			path := producer.Compile(t, "wide_integers.hip", level)
			checkUnsupported(t, lowerExecutable(t, path, kernelTarget), nil)
			passesOnEachRuntime(t, path)
		})
	}
}
