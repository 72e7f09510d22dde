package tests

import (
	"testing"

	"hipicd/tests/harness"
)

// Building the kernels takes most of the time. So one process runs every check, and the runtimes
// that run kernels on PoCL take turns: the later ones find them in its cache.
func TestTextures(t *testing.T) {
	t.Parallel()
	harness.BySampledProducers(t, checkTextures)
}

func checkTextures(t *testing.T, producer harness.Producer) {
	t.Helper()
	program := producer.Compile(t, "textures.hip")
	for compiler, runtimes := range map[string][]harness.Runtime{
		"PoCL":    {harness.PoCL(t), harness.LevelZero(t), harness.Forwarded(t)},
		"Intel":   {harness.Intel(t)},
		"CUDA":    {harness.CUDA(t)},
		"CPU":     {harness.CPU(t)},
		"checked": {harness.CheckedCPU(t)},
	} {
		t.Run(compiler, func(t *testing.T) {
			t.Parallel()
			for _, runtime := range runtimes {
				t.Run(runtime.Name, func(t *testing.T) {
					harness.Command{Path: program, Runtimes: []harness.Runtime{runtime}, Preload: harness.ROCm5}.Run(t).MustPass(t)
				})
			}
		})
	}
}
