package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"hipicd/tests/harness"
)

// takesEveryKernel launches each kernel of a program on a simulated GPU.
func takesEveryKernel(t *testing.T, command harness.Command) {
	t.Helper()
	if r := command.Run(t).MustPass(t); strings.Contains(r.Stdout, "hipError") || !strings.Contains(r.Stdout, "hipSuccess") {
		t.Fatal(r)
	}
}

// assemblyByKernel returns what Intel's compiler makes of each kernel of a program.
func assemblyByKernel(t *testing.T, program string, runtime harness.Runtime) map[string]string {
	t.Helper()
	command, folder := harness.EveryKernel(t, program, runtime), t.TempDir()
	command.Env = []string{"NEO_CACHE_PERSISTENT=0", "IGC_ShaderDumpEnable=1", "IGC_DumpToCustomDir=" + folder}
	takesEveryKernel(t, command)
	paths, _ := filepath.Glob(filepath.Join(folder, "*.asm"))
	assembly, entry := map[string]string{}, regexp.MustCompile(`(?m)^//\.kernel k\d+_(\w+)`)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if match := entry.FindSubmatch(text); match != nil {
			assembly[string(match[1])] = string(text)
		}
	}
	return assembly
}

func TestIntelGPUsGetTheRightInstructions(t *testing.T) {
	t.Parallel()
	// A rough quotient or root is one estimate, and a correctly rounded one is refined by fused operations.
	const fused, floatSum = `\smadm? .*:f\b`, `atomic_fadd`
	program := harness.Translator.Compile(t, "instructions.hip")
	harness.OnEachIntelGPU(t, func(t *testing.T, gpu harness.IntelGPU, runtime harness.Runtime) {
		assembly := assemblyByKernel(t, program, runtime)
		for _, c := range []struct {
			kernel, instruction string
			wanted              bool
		}{
			{"quotient", fused, true},
			{"root", fused, true},
			{"fused", fused, true},
			{"unfused", fused, false},
			{"sum", floatSum, gpu != harness.TigerLake}, // whose driver makes a loop of its own
			{"systemSum", floatSum, false},
			{"doubleSum", floatSum, gpu == harness.DataCenterMax},
		} {
			if text := assembly[c.kernel]; text == "" || regexp.MustCompile(c.instruction).MatchString(text) != c.wanted {
				t.Errorf("whether %s holds %s should be %t:\n%s", c.kernel, c.instruction, c.wanted, text)
			}
		}
	})
}

func TestDebian12sIntelCompilerSurvives(t *testing.T) {
	t.Parallel()
	for source, gpus := range map[string][]harness.IntelGPU{
		"intel_faults.hip": {harness.Arc, harness.TigerLake}, "textures.hip": {harness.Arc}, "doubles.hip": {harness.TigerLake},
	} {
		for _, gpu := range gpus {
			t.Run(source+"/"+gpu.Name, func(t *testing.T) {
				t.Parallel()
				command := harness.EveryKernel(t, harness.Compile(t, source), gpu.OldOpenCL(t))
				command.Timeout = 10 * time.Minute
				takesEveryKernel(t, command)
			})
		}
	}
}

func TestWorkaroundsForIntelsCompilerKeepResults(t *testing.T) {
	t.Parallel()
	harness.Passes(t, "intel_faults.hip")
}

// The kernel with too much is refused, and does not spoil the others.
func TestIntelGPUsTakeKernelsWhoseSharedMemoryIsFull(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "full_shared.hip")
	harness.OnEachIntelGPU(t, func(t *testing.T, _ harness.IntelGPU, runtime harness.Runtime) {
		for _, mapping := range []string{"", "state-machine"} {
			command := harness.EveryKernel(t, program, runtime)
			command.Env = []string{"HIPICD_SYNC=" + mapping}
			r := command.Run(t).MustPass(t)
			mustHold(t, r.Stdout, "hipSuccess _Z8inStaticILi63488E", "hipSuccess _Z8inStaticILi65536E", "hipSuccess _Z9inDynamic",
				"hipErrorInvalidValue _Z8inStaticILi262144E")
			mustHold(t, r.Stderr, "needs 262144 bytes of shared memory")
		}
	})
}

func TestMailboxesMakeRoomInFullSharedMemory(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "full_shared.hip")
	for _, mapping := range []string{"as-analysed", "mailbox", "state-machine"} {
		t.Run(mapping, func(t *testing.T) {
			t.Parallel()
			runtime := harness.Intel(t)
			runtime.Env = []string{"HIPICD_SYNC=" + mapping}
			passesLikeTigerLake(t, runtime, program)
		})
	}
}
