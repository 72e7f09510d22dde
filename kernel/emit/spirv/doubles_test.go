package spirv

import (
	"strings"
	"testing"

	"hipicd/kernel/front/fronttest"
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
