package harness

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"hipicd/internal/findings"
)

// expectedFindings gives, by a part of its name, each kernel of the test programs that breaks HIP's rules on purpose.
var expectedFindings = map[string][]findings.Kind{
	"wrapsInShared(": {findings.OutOfBounds}, // it discards what it reads there
	"heldBack(":      {findings.Race},        // it waits on a plain variable
	"passOn(":        {findings.Race},        // the warps that race discard what they read, but only by a selection
}

// storeTheSame lists the kernels that race because several of their warps store one value.
var storeTheSame = []string{
	"nested(", "traps(", "aborts(", "beforeBarrier(", "overflows(", "callsNull(", "lengths(", "sumInWidth<", "exchangePairs(",
	"recurse(", "countAfterDelay(", "useAllIndices<", "storeInLoop(",
}

// uncheckable lists the tests that count on what checking changes.
var uncheckable = []string{
	"TestAllocation",                      // it expects freed addresses to be used again
	"TestDeviceHeapAndIndirectCalls/heap", // it bounds the room that blocks take, without their red zones
	"TestValidateFindsEachMistake",        // the layer would leave findings, and print nothing
}

// withVariantsOfCPU adds the CPU driver's other kinds of code to some runtimes.
func withVariantsOfCPU(t testing.TB, runtimes []Runtime) []Runtime {
	t.Helper()
	isWithin := func(test string) bool { return strings.HasPrefix(t.Name()+"/", test+"/") }
	if runtimes = append(runtimes, CPUWithAVX2(t)); slices.ContainsFunc(uncheckable, isWithin) {
		return runtimes
	}
	return append(runtimes, CheckedCPU(t))
}

// CheckedCPU returns the CPU driver with the kernels that `hipicd check` runs. A finding fails the test, unless it is expected.
func CheckedCPU(t testing.TB) Runtime {
	t.Helper()
	runtime, folder := CPU(t), t.TempDir()
	runtime.Variant = "-checked"
	runtime.Env = []string{findings.EnvChecks + "=memory,race,uninitialised,sync", findings.EnvFolder + "=" + folder}
	runtime.Review = func(t testing.TB, stderr string) string {
		t.Helper()
		found, _, err := findings.Collect(folder)
		must(t, err)
		for _, f := range slices.DeleteFunc(found, isExpected) {
			text, _ := json.Marshal(f)
			t.Errorf("unexpected finding: %s", text)
		}
		return stderr
	}
	return runtime
}

// OnCheckedCPU runs a parallel subtest on CheckedCPU. The sample does not reduce it.
func OnCheckedCPU(t *testing.T, test func(t *testing.T, runtime Runtime)) {
	t.Helper()
	onEach(t, []Runtime{CheckedCPU(t)}, test)
}

func isExpected(f findings.Finding) bool {
	for kernel, kinds := range expectedFindings {
		if strings.Contains(f.Kernel, kernel) && slices.Contains(kinds, f.Kind) {
			return true
		}
	}
	return f.Kind == findings.Race && slices.ContainsFunc(storeTheSame, func(kernel string) bool { return strings.Contains(f.Kernel, kernel) })
}
