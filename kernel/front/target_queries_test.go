package front_test

import (
	"fmt"
	"strings"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
)

var targetAnswers = map[string]bool{
	"is.gfx10-1-generic": true, "is.gfx1010": false, "is.gfx942": false,
	"has.": true, "has.dpp": true, "has.gfx10-insts": true, "has.gfx11-insts": false, "has.wavefrontsize64": false,
	"has.gfx10-insts,wavefrontsize32": true, "has.gfx10-insts,dot1-insts": false, "has.dot1-insts|16-bit-insts": true,
	"has.dpp|dot1-insts,dot2-insts": true, "has.(dpp|dot1-insts),dot2-insts": false,
}

// clang 22 lacks the builtins, so the source spells out both of the forms that other compilers give them.
func TestTargetQueries(t *testing.T) {
	source, table := "DEVICE bool __spirv_SpecConstant(int, bool);\n", ""
	want := map[string]bool{}
	for query, answer := range targetAnswers {
		n := len(want)
		table += fmt.Sprintf(`%s %d\000`, query, n)
		source += fmt.Sprintf(`extern DEVICE const bool query%[1]d __asm("llvm.amdgcn.%[2]s");
			KERNEL(variable%[1]d) { if (query%[1]d) *p = 1; }
			KERNEL(constant%[1]d) { if (__spirv_SpecConstant(%[1]d, %[3]t)) *p = 1; }
			`, n, query, !answer)
		want[fmt.Sprint("variable", n)], want[fmt.Sprint("constant", n)] = answer, answer
	}
	source += `DEVICE char table[] __asm("llvm.amdgcn.feature.predicate.ids") = "` + table + `";`
	u := fronttest.Build(t, fronttest.CompileHIP(t, source))
	if len(u.Live()) != len(want) {
		t.Fatalf("%d kernels of %d came out", len(u.Live()), len(want))
	}
	for _, k := range u.Live() {
		if stores, branches := count(k, spirv.OpStore), count(k, spirv.OpBranchConditional); branches > 0 || stores > 0 != want[k.Name] {
			t.Errorf("%s has %d stores and %d branches, in\n%s", k.Name, stores, branches, strings.TrimSpace(source))
		}
	}
}

func count(k *front.Kernel, op spirv.Op) (n int) {
	for _, v := range fronttest.Instructions(k) {
		if v.Op == op {
			n++
		}
	}
	return n
}
