package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hipicd/cmd/hipicd/inspect"
	"hipicd/internal/clang"
	"hipicd/internal/mangled"
	"hipicd/kernel"
	"hipicd/kernel/abi"
	"hipicd/kernel/emit/ptx"
	"hipicd/tests/harness"
)

// nvidiaTool runs one of the CUDA toolkit's programs, and returns all that it prints.
func nvidiaTool(t *testing.T, name string, args ...string) string {
	t.Helper()
	folder := filepath.Join(harness.Root(), ".deps/cuda/bin")
	command := exec.CommandContext(t.Context(), filepath.Join(folder, name), args...)
	command.Env = append(os.Environ(), "PATH="+folder+":"+os.Getenv("PATH"))
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, printed)
	}
	return string(printed)
}

// lowerToPTX lowers each kernel of a program. It also writes the PTX of those that can run, and returns the paths.
func lowerToPTX(t *testing.T, program string, compiler abi.Compiler) map[*abi.Kernel]string {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	binary, err := inspect.Read(program)
	check(err)
	tool, err := clang.Find()
	check(err)
	paths := map[*abi.Kernel]string{}
	for _, code := range binary.Code {
		module, err := kernel.Open(code.Image)
		check(err)
		lowered, err := module.Lower(compiler, abi.AnyGrids)
		check(err)
		for i := range lowered.Kernels {
			k, err := kernel.Describe(lowered, compiler, i)
			check(err)
			if paths[k] = ""; k.Unsupported == "" {
				text, err := clang.PTX(tool, k.Code, 10*time.Minute)
				check(err)
				paths[k] = harness.WriteFile(t, filepath.Join(t.TempDir(), "kernel.ptx"), string(text))
			}
		}
	}
	if len(paths) == 0 {
		t.Fatal("there are no kernels")
	}
	return paths
}

func TestNVIDIAsAssemblerTakesEveryKernel(t *testing.T) {
	t.Parallel()
	for _, source := range sourcesWithKernels(t) {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			for k, path := range lowerToPTX(t, compileWithKernels(t, source), ptx.NewCompiler()) {
				refused := slices.ContainsFunc(kernelPrograms[source].refused, func(part string) bool { return strings.Contains(k.Name, part) })
				if refused != (path == "") {
					t.Errorf("%s should be refused: %v. The reason given is %q.", k.Name, refused, k.Unsupported)
				} else if !refused {
					nvidiaTool(t, "ptxas", "-arch=sm_70", path, "-o", os.DevNull)
					nvidiaTool(t, "ptxas", "-arch=sm_90", path, "-o", os.DevNull)
				}
			}
		})
	}
}

var instruction = regexp.MustCompile(`(?m)^\s+/\*[0-9a-f]{4}\*/\s+(\S+)`)

// countInstructions leaves out the padding. It names kernels without their parameters, whose types differ between HIP and CUDA.
func countInstructions(t *testing.T, cubin string) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for _, listing := range strings.Split(nvidiaTool(t, "cuobjdump", "-sass", cubin), "Function : ")[1:] {
		name, _, _ := strings.Cut(mangled.Demangle(strings.Fields(listing)[0]), "(")
		for _, match := range instruction.FindAllStringSubmatch(listing, -1) {
			if !strings.HasPrefix(match[1], "NOP") {
				counts[name]++
			}
		}
	}
	return counts
}

func TestBenchmarkKernelsAreAsShortAsCUDAs(t *testing.T) {
	t.Parallel()
	const mostRatio = 1.2
	folder := filepath.Join(harness.Root(), "tests/bench/programs")
	for _, name := range []string{"kernels.hip", "patterns.hip"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := filepath.Join(folder, name)
			kernels := lowerToPTX(t, harness.Build{Sources: []string{source}, Producer: harness.Translator}.Compile(t), ptx.NewCompiler())
			for _, arch := range []string{"sm_70", "sm_90"} {
				theirs, ours := filepath.Join(t.TempDir(), "cuda.cubin"), filepath.Join(t.TempDir(), "hip.cubin")
				// conda-forge's nvcc looks for its parts under the target's folder, and they lie in the prefix.
				nvidiaTool(t, "nvcc", "--target-directory", "..", "-I", filepath.Join(harness.Root(), ".deps/cuda/targets/x86_64-linux/include"),
					"-I", filepath.Join(folder, "cuda"), "-I", harness.Source(""), "-include", "hip/hip_runtime.h",
					"-x", "cu", "-cubin", "-arch="+arch, source, "-o", theirs)
				baseline, compared := countInstructions(t, theirs), 0
				for k, path := range kernels {
					if report := nvidiaTool(t, "ptxas", "-v", "-arch="+arch, path, "-o", ours); !strings.Contains(report, " 0 bytes spill stores, 0 bytes spill loads") {
						t.Errorf("%s spills:\n%s", k.Name, report)
					}
					for name, count := range countInstructions(t, ours) {
						t.Logf("%s on %s has %d instructions, and CUDA's %d", name, arch, count, baseline[name])
						if compared++; float64(count) > mostRatio*float64(baseline[name]) {
							t.Errorf("that is not within %v times", mostRatio)
						}
					}
				}
				if compared != len(baseline) {
					t.Errorf("%d kernels of %d were compared", compared, len(baseline))
				}
			}
		})
	}
}

func TestCopiesFromLLVMsBackEndHaveWideAccesses(t *testing.T) {
	t.Parallel()
	checked := 0
	for k, path := range lowerToPTX(t, harness.Compile(t, "ptx_cases.hip"), ptx.NewCompiler()) {
		if !strings.Contains(k.Name, "rotateQuads") {
			continue
		}
		text, err := os.ReadFile(path)
		if checked++; err != nil || !strings.Contains(string(text), "ld.global.v4") || !strings.Contains(string(text), "st.global.v4") {
			t.Errorf("there is no wide load or no wide store (%v):\n%s", err, text)
		}
	}
	if checked != 1 {
		t.Errorf("%d kernels were checked", checked)
	}
}
