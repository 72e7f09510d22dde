package spirv

import (
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"hipicd/kernel/spirv/spirvtest"
)

// step is a statement as clang emits it: a variable of its own, a call, a branch that
// differs between threads, and a barrier. # stands for its number.
const step = `
%id# = OpFunctionCall %i64 %thread %c0
%t# = OpUConvert %i32 %id#
OpStore %v# %t# Aligned 4
%x# = OpLoad %i32 %v# Aligned 4
%in# = OpULessThan %bool %x# %n@
OpBranchConditional %in# %then# %after#
%then# = OpLabel
%at# = OpInBoundsPtrAccessChain %global %p@ %x#
%old# = OpLoad %i32 %at# Aligned 4
%new# = OpIMul %i32 %old# %x#
OpStore %v# %new# Aligned 4
?
OpBranch %after#
%after# = OpLabel
%y# = OpLoad %i32 %v# Aligned 4
OpStore %p@ %y# Aligned 4
`

// stepBytes is about the size of a step.
const stepBytes = 290

// largeModule returns a module of about a size, whose kernels have so many steps each.
func largeModule(t testing.TB, size, stepsPerKernel int) []byte {
	t.Helper()
	var entries, code strings.Builder
	for k := range size / stepBytes / stepsPerKernel {
		fmt.Fprintf(&entries, "OpEntryPoint Kernel %%k%[1]d \"k%[1]d\"\n", k)
		fmt.Fprintf(&code, "%%k%[1]d = OpFunction %%void None %%takes\n%%p%[1]d = OpFunctionParameter %%global\n"+
			"%%n%[1]d = OpFunctionParameter %%i32\n%%entry%[1]d = OpLabel\n", k)
		for i := range stepsPerKernel {
			fmt.Fprintf(&code, "%%v%d_%d = OpVariable %%private Function\n", k, i)
		}
		for i := range stepsPerKernel {
			sync := ""
			if i%4 == 0 {
				sync = fmt.Sprintf("%%wait%d_%d = OpFunctionCall %%void %%barrier", k, i)
			}
			code.WriteString(strings.NewReplacer("#", fmt.Sprint(k, "_", i), "@", fmt.Sprint(k), "?", sync).Replace(step))
		}
		code.WriteString("OpReturn\nOpFunctionEnd\n")
	}
	return spirvtest.Assemble(t, spirvtest.Preamble+entries.String()+`
OpDecorate %thread LinkageAttributes "__ockl_get_local_id" Import
OpDecorate %barrier LinkageAttributes "spirv.llvm_amdgcn_s_barrier" Import
`+spirvtest.Types+`
%asks = OpTypeFunction %i64 %i32
%thread = OpFunction %i64 None %asks
%dim = OpFunctionParameter %i32
OpFunctionEnd
%barrier = OpFunction %void None %action
OpFunctionEnd
`+code.String())
}

// moduleShapes gives, for a module's size, the steps in each of its kernels.
var moduleShapes = []struct {
	name  string
	steps func(size int) int
}{
	{"many kernels", func(int) int { return 20 }},
	{"one kernel", func(size int) int { return size / stepBytes }},
}

func lowerAll(t testing.TB, code []byte) {
	t.Helper()
	p, err := testTarget.Compile(code, testTarget.Grids)
	if err != nil {
		t.Fatal(err)
	}
	if k := p.Kernels[0]; k.Unsupported != "" || !k.StateMachine {
		t.Fatalf("the first kernel is %+v", k)
	}
}

// processorTime counts the collector's work too, and not the machine's other load.
func processorTime(t testing.TB) time.Duration {
	t.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		t.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func BenchmarkLower(b *testing.B) {
	for _, shape := range moduleShapes {
		for _, megabytes := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%dMB", shape.name, megabytes), func(b *testing.B) {
				code := largeModule(b, megabytes*1e6, shape.steps(megabytes*1e6))
				b.SetBytes(int64(len(code)))
				b.ReportAllocs()
				start := processorTime(b)
				for b.Loop() {
					lowerAll(b, code)
				}
				b.ReportMetric((processorTime(b)-start).Seconds()/float64(b.N), "cpu-s/op")
			})
		}
	}
}

func TestMemoryGrowsLinearly(t *testing.T) {
	for _, shape := range moduleShapes {
		allocated := func(size int) uint64 {
			code := largeModule(t, size, shape.steps(size))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			lowerAll(t, code)
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := allocated(100e3), allocated(800e3); large > 12*small {
			t.Errorf("%s: eight times the module allocates %d bytes, against %d", shape.name, large, small)
		}
	}
}
