package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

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
	// tooLarge is a part of the name of a kernel that has more shared memory than any GPU.
	tooLarge string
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
	"cuda_driver.hip":        {Build: linked},
	"discrete.hip":           {Build: linked, grids: []string{"rotate", "failBeforeTheBarrier"}},
	"instructions.hip":       {Build: harness.Build{Producer: harness.Translator}},
	"forwarding.hip":         {Build: linked},
	"full_shared.hip":        {tooLarge: "inStaticILi262144E"},
	"fusing.hip":             {Build: harness.Build{Flags: []string{"-ffp-contract=off", "-DFUSED=false"}}},
	"graphs.hip":             {Build: linked},
	"hostcalls/count.hip":    {Build: harness.Build{Flags: []string{"-DWITH_MAIN"}, Link: harness.ROCm5}},
	"hostcalls/failures.hip": {Build: linked},
	"hostcalls/objects.hip":  {Build: linked},
	"hostcalls/printf.hip":   {Build: linked},
	"kernel_language.hip":    {refused: []string{"needsFunction"}, tooLarge: "largeShared"},
	"lane_moves.hip":         {refused: []string{"badControl"}},
	"layers.hip":             {Build: harness.Build{Flags: []string{"-Xarch_host", "-g"}, Link: harness.ROCm5}},
	"library_kernels.hip":    {Build: withoutMain, refused: []string{"linked"}},
	"lockstep.hip":           {grids: []string{"reverseAcrossGrid"}},
	"managed_binaries.hip":   {Build: harness.Build{Flags: []string{"-DLIBRARY", "-Wl,--defsym=main=0"}}},
	"module_kernels.hip":     {Build: withoutMain},
	"plugin.hip":             {Build: withoutMain},
	"precompiled.hip":        {Build: linked},
	"private_memory.hip":     {Build: linked, refused: []string{"enormous"}, tooLarge: "crowded"},
	"random_programs.hip":    {Build: linked},
	"rounding.hip":           {Build: harness.Build{Flags: []string{"-DOCML_BASIC_ROUNDED_OPERATIONS"}}},
	"streams.hip":            {Build: linked},
	"sync.hip":               {grids: []string{"wholeGrid"}},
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

// sourcesWithKernels lists the programs, apart from those that only `hipicd cc` compiles and one that needs a damaged library.
func sourcesWithKernels(t *testing.T) (sources []string) {
	t.Helper()
	for _, folder := range []string{"", "hostcalls"} {
		paths, _ := filepath.Glob(filepath.Join(harness.Source(folder), "*.hip"))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if name := filepath.Base(path); strings.Contains(string(text), "__global__") && name != "protected.hip" && name != "spoiled.hip" {
				sources = append(sources, filepath.Join(folder, name))
			}
		}
	}
	return sources
}

func TestIntelGPUsTakeEveryKernel(t *testing.T) {
	t.Parallel()
	for _, source := range sourcesWithKernels(t) {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			harness.OnEachIntelGPU(t, func(t *testing.T, _ harness.IntelGPU, runtime harness.Runtime) {
				program := kernelPrograms[source]
				if !cooperates(t, runtime) {
					program.refused = slices.Concat(program.refused, program.grids)
				}
				command := harness.EveryKernel(t, compileWithKernels(t, source), runtime)
				command.Timeout = 10 * time.Minute // the maths library takes a minute or more
				program.check(t, command.Run(t).MustPass(t))
			})
		})
	}
}

func TestIntelGPUsTakeTheKernelsOfSpecialBuilds(t *testing.T) {
	t.Parallel()
	for source, flags := range map[string][]string{
		"protected.hip":   {"-no-use-spirv-backend", "-g"},
		"spoiled.hip":     {"-Wl,--defsym=tripleOnDevice=0"},
		"cc/everyday.hip": nil,
		"cc/halves.hip":   nil,
	} {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			mustCC(t, folder, nil, append(flags, harness.Source(source), "-o", "program")...)
			harness.OnEachIntelGPU(t, func(t *testing.T, _ harness.IntelGPU, runtime harness.Runtime) {
				kernelProgram{refused: []string{"spoiled"}}.check(t, harness.EveryKernel(t, folder+"/program", runtime).Run(t).MustPass(t))
			})
		})
	}
}

func (p kernelProgram) check(t *testing.T, r harness.Result) {
	t.Helper()
	var wrong []string
	launched := 0
	for line := range strings.Lines(r.Stdout) {
		code, kernel, isKernel := strings.Cut(line, " ")
		if !isKernel {
			continue
		}
		launched++
		want := "hipSuccess"
		if slices.ContainsFunc(p.refused, func(part string) bool { return strings.Contains(kernel, part) }) {
			want = "hipErrorNotSupported"
		} else if p.tooLarge != "" && strings.Contains(kernel, p.tooLarge) {
			want = "hipErrorInvalidValue"
		}
		if code != want {
			wrong = append(wrong, line)
		}
	}
	if launched == 0 || wrong != nil {
		t.Errorf("of %d kernels, these have the wrong result:\n%s--- stderr\n%s", launched, strings.Join(wrong, ""), r.Stderr)
	}
}
