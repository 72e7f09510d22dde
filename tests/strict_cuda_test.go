package tests

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"hipicd/tests/harness"
)

// plantedKernel surrounds the body of a kernel, which may set %result. Each thread stores that in its own word of %out.
const plantedKernel = `
@shared = internal addrspace(3) global [256 x i8] undef, align 4
define internal void @barrier() {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
}
define ptx_kernel void @k(ptr %%out) {
entry:
  %%private = alloca [8 x i8], align 4
  %%thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %%odd = trunc i32 %%thread to i1
  %%next = xor i32 %%thread, 1
  %%own = getelementptr i32, ptr %%out, i32 %%thread
  %%ownShared = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @shared to ptr), i32 %%thread
  %%nextShared = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @shared to ptr), i32 %%next
  %s
  store i32 %%result, ptr %%own, align 4
  ret void
}
`

// runMistake runs a case of mistakes.c, and checks that the stand-in, and so the harness, complains of exactly what it should.
func runMistake(t *testing.T, body string, args, env []string, want ...string) harness.Result {
	t.Helper()
	strict := harness.TwoCUDADevices(t)
	program := harness.Compile(t, harness.StandIn("strict_cuda/mistakes.c"), harness.CUDAHeaders(t), strict.Library)
	ir := harness.WriteFile(t, filepath.Join(t.TempDir(), "k.ll"), fmt.Sprintf(plantedKernel, strings.ReplaceAll(body, "\n", "\n  ")))
	result := harness.Command{Path: program, Args: args, Env: slices.Concat(strict.Env, env, []string{"KERNEL=" + ir})}.Run(t)
	mustHold(t, result.Stderr, want...)
	heard := &complaints{TB: t}
	if strict.Review(heard, result.Stderr); (heard.count > 0) != (len(want) > 0) {
		t.Errorf("the harness has %d complaints of %v", heard.count, result)
	}
	return result
}

func TestStrictCUDACatchesBadCalls(t *testing.T) {
	t.Parallel()
	const waitForFlag = "br label %wait\nwait:\n%result = load volatile i32, ptr %out, align 4\n" +
		"%set = icmp ne i32 %result, 0\nbr i1 %set, label %end, label %wait\nend:"
	for name, want := range map[string][]string{
		"blockingCalls": nil, "peer": nil, "visibleDevices": nil, "forkedChild": nil, "missingWaits": nil,
		"noContext":        {"cuMemAlloc_v2: the thread has no current context"},
		"badHandles":       {"cuStreamQuery: a handle is", "never recorded", "cuEventQuery: a handle is", "no default stream"},
		"badRanges":        {"past the end", "overlaps its source", "not aligned", "pageable memory is filled", "not the start"},
		"badMappings":      {"offset is not 0", "does not allow", "not whole mappings", "while it is mapped", "not created for"},
		"badLaunches":      {"grid is empty or too large", "block is empty or too large", "registers", "more shared memory", "all run at once"},
		"pageableArgument": {"illegal address: a read of 4 bytes"},
		"noPeerAccess":     {"illegal address: a read of 4 bytes"},
		"leaks":            {"allocation: 2", "stream: 1"},
	} {
		t.Run(name, func(t *testing.T) {
			env := []string{"STRICT_CUDA_REGISTERS=255"}
			if name == "visibleDevices" {
				env = []string{"CUDA_VISIBLE_DEVICES=1,7,0"}
			}
			runMistake(t, waitForFlag, []string{name}, env, want...).MustPass(t)
		})
	}
	if result := runMistake(t, waitForFlag, []string{"hostReads"}, nil); result.Status != 128+int(syscall.SIGSEGV) {
		t.Errorf("the host reads device memory: %v", result)
	}
}

// diverging has odd and even threads run other code, and meet again.
func diverging(odd, even string) string {
	return "br i1 %odd, label %a, label %b\na:\n" + odd + "\nbr label %end\nb:\n" + even + "\nbr label %end\nend:\n%result = add i32 1, 0"
}

const (
	warpBarrier    = "call void @llvm.nvvm.bar.warp.sync(i32 -1)"
	blockBarrier   = "call void @llvm.nvvm.barrier.cta.sync.all(i32 0)"
	alignedBarrier = "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)"
)

func TestStrictCUDACatchesBadKernels(t *testing.T) {
	t.Parallel()
	const ballot = "%votes = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 true)"
	for name, test := range map[string]struct{ body, result, report string }{
		"two kinds of warp operation": {diverging(warpBarrier, ballot), "LAUNCH_TIMEOUT", "lanes 0x55555555 of warp 0 at vote.ballot"},
		"a warp waits for a barrier":  {diverging(warpBarrier, blockBarrier), "LAUNCH_TIMEOUT", "deadlock: 32 threads wait at a barrier"},
		"outside its own mask":        {diverging("call void @llvm.nvvm.bar.warp.sync(i32 1)", ""), "ILLEGAL_INSTRUCTION", "not in the mask"},
		"two aligned barriers":        {diverging(alignedBarrier, alignedBarrier), "ILLEGAL_INSTRUCTION", "not the same instruction"},
		"two calls of one barrier":    {diverging("call void @barrier()", "call void @barrier()"), "ILLEGAL_INSTRUCTION", "not the same instruction"},
		"misaligned":                  {"%result = load i32, ptr %own, align 8", "MISALIGNED_ADDRESS", "misaligned address"},
		"past an allocation":          {"%at = getelementptr i8, ptr %out, i32 4096\n%result = load i32, ptr %at, align 4", "ILLEGAL_ADDRESS", "illegal"},
		"past shared memory":          {"%at = getelementptr i8, ptr %ownShared, i32 4\n%result = load i32, ptr %at, align 4", "ILLEGAL_ADDRESS", "thread 63"},
		"local atomic":                {"%result = atomicrmw add ptr %private, i32 1 monotonic", "INVALID_ADDRESS_SPACE", "atomic on local"},
	} {
		t.Run(name, func(t *testing.T) {
			mustHold(t, runMistake(t, test.body, []string{"run", "1", "64"}, nil, test.report).MustPass(t).Stdout, "CUDA_ERROR_"+test.result)
		})
	}
}

// wordsOf runs a kernel that breaks no rule, and returns the results of 64 threads.
func wordsOf(t *testing.T, body string, blocks, threads int, env ...string) (words []uint32) {
	t.Helper()
	result := runMistake(t, body, []string{"run", strconv.Itoa(blocks), strconv.Itoa(threads)}, env).MustPass(t)
	for _, line := range strings.Fields(result.Stdout)[1:65] {
		word, err := strconv.ParseUint(line, 10, 32)
		if err != nil {
			t.Fatal(result)
		}
		words = append(words, uint32(word))
	}
	return words
}

func TestStrictCUDAGivesWhatPTXPromisesAndNoMore(t *testing.T) {
	t.Parallel()
	exchange := func(meeting string) string {
		return "store i32 %thread, ptr %ownShared, align 4\n" + meeting + "\n%result = load i32, ptr %nextShared, align 4"
	}
	const oddLanesExit = "br i1 %odd, label %exit, label %stay\nexit:\nret void\nstay:\n"
	// Each block counts itself, and waits until all 64 that the device holds have.
	const blocksMeet = "%before = atomicrmw add ptr %out, i32 1 monotonic\nbr label %wait\nwait:\n" +
		"%result = load atomic i32, ptr %out monotonic, align 4\n%all = icmp eq i32 %result, 64\nbr i1 %all, label %end, label %wait\nend:"
	neighbour := func(thread uint32) uint32 { return thread ^ 1 }
	all := func(word uint32) func(uint32) uint32 { return func(uint32) uint32 { return word } }
	even := func(word uint32) func(uint32) uint32 {
		return func(thread uint32) uint32 { return word * (1 - thread%2) }
	}
	for name, test := range map[string]struct {
		body     string
		expected func(thread uint32) uint32
		promised bool
	}{
		"lockstep":                {exchange(""), neighbour, false},
		"a warp's barrier":        {exchange(warpBarrier), neighbour, true},
		"a block's barrier":       {exchange("call void @barrier()"), neighbour, true},
		"two unaligned barriers":  {diverging(blockBarrier, blockBarrier), all(1), true},
		"two warp barriers":       {diverging(warpBarrier, warpBarrier), all(1), true},
		"zeros in shared memory":  {"%result = load i32, ptr %ownShared, align 4", all(0), false},
		"zeros in private memory": {"%result = load i32, ptr %private, align 4", all(0), false},
		"a shuffle":               {"%result = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %thread, i32 1, i32 31)", neighbour, true},
		"a shuffle in segments": {
			"%result = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %thread, i32 1, i32 7711)", // 0x1e1f makes segments of 2
			func(thread uint32) uint32 { return thread | 1 }, true,
		},
		"zeros from exited lanes": {oddLanesExit + "%result = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 0, i32 1, i32 31)", all(0), false},
		"a vote after exits":      {oddLanesExit + "%result = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 true)", even(0x55555555), true},
		"a barrier after exits":   {oddLanesExit + alignedBarrier + "\n%result = add i32 7, 0", even(7), true},
		"a long shift":            {"%far = or i32 %thread, 32\n%result = shl i32 1, %far", all(0), true},
	} {
		t.Run(name, func(t *testing.T) {
			words, holds := wordsOf(t, test.body, 1, 64), true
			for thread, word := range words {
				holds = holds && word == test.expected(uint32(thread))
			}
			if holds != test.promised {
				t.Errorf("the threads have %x", words)
			}
		})
	}
	if got := wordsOf(t, blocksMeet, 64, 1)[0]; got != 64 {
		t.Errorf("%d blocks met", got)
	}

	const logarithm = "%whole = add i32 %thread, 2\n%x = uitofp i32 %whole to float\n" +
		"%y = call float @llvm.nvvm.lg2.approx.f(float %x)\n%result = bitcast float %y to i32"
	worst := 0.0
	for thread, word := range wordsOf(t, logarithm, 1, 64) {
		worst = max(worst, math.Abs(float64(math.Float32frombits(word))/math.Log2(float64(thread+2))-1))
	}
	if worst < 0x1p-23 || worst > 0x1p-22 {
		t.Errorf("the worst relative error of lg2.approx is %g, and PTX allows 2^-22", worst)
	}
}

// An attribute or a flag that is untrue does harm only through the optimiser.
func TestStrictCUDARunsWhatTheOptimiserMade(t *testing.T) {
	t.Parallel()
	const overflow = "%zero = load i32, ptr %own, align 4\n%most = xor i32 %zero, 2147483647\n%more = add nsw i32 %most, 1\n" +
		"%grew = icmp sgt i32 %more, %most\n%result = zext i1 %grew to i32"
	for level, want := range map[string]uint32{"-O0": 0, "-O3": 1} {
		if got := wordsOf(t, overflow, 1, 1, "LEVEL="+level)[0]; got != want {
			t.Errorf("at %s the result is %d", level, got)
		}
	}
}
