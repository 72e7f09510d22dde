package spirv

import (
	"strings"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
	"hipicd/kernel/spirv/spirvtest"
)

func TestNoDoubleIsLeftForADeviceWithoutThem(t *testing.T) {
	source := varied + `
KERNEL(builtins64) {
  double x = *(double*)p, whole;
  x = __builtin_sin(x) + __builtin_tanh(x) + __builtin_pow(x, x) + __builtin_powi(x, n) + __builtin_exp10(x) + __builtin_acos(x);
  *(_Float16*)p = __builtin_frexp(x, p + 2) + __builtin_modf(x, &whole) + whole + ((_Float16*)p)[1];
  __hip_atomic_fetch_max((double*)p, x, 0, 4);
}`
	target := Compiler{SPIRVMinor: 2, MaxArgBytes: 1024, FP16: true}
	for _, compile := range []fronttest.Producer{fronttest.CompileHIP, fronttest.Untyped()} {
		p := lowerChecked(t, compile(t, source), target)
		for _, k := range p.Kernels {
			if k.Unsupported != "" && k.Name != "wide" {
				t.Errorf("%s: %s", k.Name, k.Unsupported)
			}
		}
		if strings.Contains(spirvtest.Disassemble(t, p.Code), "Float64") {
			t.Error("the module still asks for doubles")
		}
	}
}

// callsAfterInlining counts the calls that are left in a function if the device's compiler inlines all that it may.
func callsAfterInlining(f *spirv.Function) (n int) {
	for _, callee := range f.Callees() {
		if callee.Outlined {
			n++
		} else {
			n += callsAfterInlining(callee)
		}
	}
	return n
}

func TestBulkyFunctionsOfEmulatedDoublesStayOutOfLine(t *testing.T) {
	const doubles = "double* d = (double*)p; "
	twice := func(terms int) string {
		return doubles + "auto f = [](double x) { return x" + strings.Repeat(" / x", terms) + "; }; *d = f(f(*d));"
	}
	checkBodies(t, Compiler{SPIRVMinor: 4, MaxArgBytes: 1024}, map[string]int{
		doubles + "*d = __builtin_exp(__builtin_exp(__builtin_exp(*d)));": 3,
		twice(40): 2,
		twice(4):  8,
	}, func(k *front.Kernel) int { return callsAfterInlining(k.Func) })
}
