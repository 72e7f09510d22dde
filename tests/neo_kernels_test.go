package tests

import (
	"testing"

	"hipicd/internal/clang"
	"hipicd/tests/harness"
)

// kernelProgram says how to build a program of tests/programs, where that is not harness.Compile, and what becomes of its kernels.
type kernelProgram struct {
	harness.Build
	// refused holds a part of the name of each kernel that no GPU can run.
	refused []string
	// grids holds the same for those that need cooperative launches.
	grids []string
}

var (
	linked      = harness.Build{Link: harness.ROCm5}
	withoutMain = harness.Build{Flags: []string{"-Wl,--defsym=main=0"}}
)

// The builds are those of the programs' own tests, so that each is compiled once.
var kernelPrograms = map[string]kernelProgram{
	"abis.hip":               {Build: linked},
	"add.hip":                {Build: withoutMain},
	"builtins.hip":           {refused: []string{"reachesAssembly", "hasAssembly"}},
	"discrete.hip":           {Build: linked, grids: []string{"rotate", "failBeforeTheBarrier"}},
	"instructions.hip":       {Build: harness.Build{Producer: harness.Translator}},
	"forwarding.hip":         {Build: linked},
	"fusing.hip":             {Build: harness.Build{Flags: []string{"-ffp-contract=off", "-DFUSED=false"}}},
	"graphs.hip":             {Build: linked},
	"hostcalls/count.hip":    {Build: harness.Build{Flags: []string{"-DWITH_MAIN"}, Link: harness.ROCm5}},
	"hostcalls/failures.hip": {Build: linked},
	"hostcalls/objects.hip":  {Build: linked},
	"hostcalls/printf.hip":   {Build: linked},
	"kernel_language.hip":    {refused: []string{"needsFunction"}},
	"lane_moves.hip":         {refused: []string{"badControl"}},
	"layers.hip":             {Build: harness.Build{Flags: []string{"-Xarch_host", "-g"}, Link: harness.ROCm5}},
	"library_kernels.hip":    {Build: withoutMain},
	"lockstep.hip":           {refused: []string{"recurse"}, grids: []string{"reverseAcrossGrid"}},
	"managed_binaries.hip":   {Build: harness.Build{Flags: []string{"-DLIBRARY", "-Wl,--defsym=main=0"}}},
	"module_kernels.hip":     {Build: withoutMain},
	"plugin.hip":             {Build: withoutMain},
	"private_memory.hip":     {Build: linked, refused: []string{"enormous"}},
	"random_programs.hip":    {Build: linked},
	"rounding.hip":           {Build: harness.Build{Flags: []string{"-DOCML_BASIC_ROUNDED_OPERATIONS"}}},
	"streams.hip":            {Build: linked},
	"sync.hip":               {refused: []string{"recursiveBarrier"}, grids: []string{"wholeGrid"}},
	"sync_atomics.hip":       {Build: harness.Build{Flags: clang.AtomicMacros()}},
	"translated.hip":         {Build: harness.Build{Producer: harness.Translator}},
	"waits.hip":              {Build: linked},
	"wide_integers.hip":      {Build: harness.Build{Flags: []string{"-O2"}, Producer: harness.Translator}},
}

func compileWithKernels(t *testing.T, source string) string {
	t.Helper()
	build := kernelPrograms[source].Build
	build.Sources = []string{source}
	return build.Compile(t)
}
