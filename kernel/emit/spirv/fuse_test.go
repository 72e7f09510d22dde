package spirv

import (
	"strings"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
	"hipicd/kernel/spirv/spirvtest"
)

func isFused(v *spirv.Value) bool { return v.Op == spirv.OpExtInst && v.Lits[0] == spirv.OpenCLFma }

func countFused(k *front.Kernel) (n int) {
	for _, v := range fronttest.Instructions(k) {
		if isFused(v) {
			n++
		}
	}
	return n
}

const floats = "float* f = (float*)p; "

func TestProductsAreFusedWherePermitted(t *testing.T) {
	const (
		plain   = floats + "*f = f[1] * f[2] + f[3];"
		apart   = floats + "float x = f[1] * f[2]; *f = f[3] - x;"
		inlined = floats + "auto times = [](float x, float y) { return x * y; }; *f = times(f[1], f[2]) + f[3];"
		machine = floats + "if (T < n) SYNC; else f[SHUFFLE(n)] = f[1] * f[2] + f[3];"
		off     = "_Pragma(\"clang fp contract(off)\") " + plain
		halfWay = floats + "float x; { _Pragma(\"clang fp contract(off)\") x = f[1] * f[2]; } *f = x + f[3];"
	)
	all := map[string]int{plain: 1, apart: 1, inlined: 1, machine: 1, off: 0, halfWay: 0}
	none := map[string]int{plain: 0, apart: 0, off: 0}
	checkBodiesBy(t, fronttest.Untyped(), all, countFused)
	checkBodiesBy(t, fronttest.Typed("-ffast-math"), map[string]int{plain: 1, apart: 1}, countFused)
	checkBodiesBy(t, fronttest.Typed("-ffp-contract=on"), map[string]int{plain: 1, apart: 0, off: 0}, countFused)
	checkBodiesBy(t, fronttest.Untyped("-ffp-contract=off"), none, countFused)
	checkBodiesBy(t, fronttest.CompileHIP, none, countFused)
}

func TestTheDeviceIsNotPermittedToFuse(t *testing.T) {
	flags := []string{"-ffast-math", "-ffp-contract=off"}
	for _, compile := range []fronttest.Producer{fronttest.BackEnd(flags...), fronttest.Untyped(flags...)} {
		p := lowerChecked(t, compile(t, "KERNEL(k) { "+floats+"*f = f[1] * f[2] + f[3]; }"), testTarget)
		text := spirvtest.Disassemble(t, p.Code)
		if !strings.Contains(text, "ContractionOff") || !strings.Contains(text, "NotNaN") || strings.Contains(text, "|Fast") || strings.Contains(text, " fma ") {
			t.Error(text)
		}
	}
}
