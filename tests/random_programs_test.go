package tests

import (
	"flag"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

var (
	firstSeed      = flag.String("first-seed", "1", "the seed of the first random program")
	randomPrograms = flag.String("random-programs", "20", "how many random programs each set of drivers runs")
)

func TestRandomProgramsMatchASequentialModel(t *testing.T) {
	t.Parallel()
	program := harness.Build{Sources: []string{"random_programs.hip"}, Link: harness.ROCm5}.Compile(t)
	pocl, intel, levelZero, forwarded := harness.PoCL(t), harness.Intel(t), harness.LevelZero(t), harness.Forwarded(t)
	for _, runtimes := range [][]harness.Runtime{
		{pocl}, {intel}, {levelZero}, {forwarded}, {harness.CUDA(t)},
		{harness.TwoPoCLDevices(t)}, {pocl, intel}, {levelZero, intel}, {intel, forwarded},
	} {
		var names []string
		for _, runtime := range runtimes {
			names = append(names, runtime.Name)
		}
		t.Run(strings.Join(names, "+"), func(t *testing.T) {
			t.Parallel()
			harness.Command{
				Path: program, Args: []string{*firstSeed, *randomPrograms}, Runtimes: runtimes, Preload: harness.ROCm5,
			}.Run(t).MustPass(t)
		})
	}
}
