package clang

import (
	"slices"
	"strings"
	"testing"
)

const hardIR = `@a = addrspace(1) global ptr addrspace(1) @b
@b = addrspace(1) global { ptr, ptr } { ptr @a, ptr @text }
@text = constant [5 x i8] c"@text"
@__const._Z1kPf.v = private constant %V { float 1.0, [4 x i8] undef }
declare i32 @printf(ptr, ...)
define spir_func i32 @_Z3sumiz(i32 %0, ...) {
}
define spir_kernel void @_Z1kPi(ptr %0) {
  %2 = atomicrmw nand ptr %0, i32 1 seq_cst
  %3 = atomicrmw nand ptr %0, i32 2 seq_cst
  call void asm sideeffect "", ""()
  store ptr blockaddress(@_Z1kPi, %5), ptr %4
}
define spir_func void @native() {
  %1 = call addrspace(0) i32 asm sideeffect "v_mov_b32 $0, 1", "=v"()
}
`

func TestExplainNamesEachPlaceOnce(t *testing.T) {
	either := []string{`the initial value of "a"`, `"sum(int, ...)" takes a variable`, `"k(int*)" uses __atomic_fetch_nand`, `"k(int*)" takes the address`}
	for route, want := range map[Route][]string{
		ByTranslator: either,
		ByBackEnd:    slices.Concat(either[:1], []string{`"v" in "k(float*)" has an initial`}, either[1:], []string{`"native" has inline assembly`}),
	} {
		if got := explain(hardIR, route); !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("for the %s, got %q", route, got)
		}
	}
	if got := explain(strings.Replace(hardIR, "ptr @a, ", "ptr @text, ", 1), ByTranslator); len(got) != len(either)-1 {
		t.Errorf("without the cycle, got %q", got)
	}
}

func FuzzExplain(f *testing.F) {
	f.Add(hardIR)
	f.Fuzz(func(t *testing.T, ir string) {
		if got := explain(ir, ByBackEnd); len(got) > mostAdvice {
			t.Errorf("got %d sentences", len(got))
		}
	})
}
