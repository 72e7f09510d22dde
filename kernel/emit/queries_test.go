package emit

import (
	"slices"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// imports returns the names of the functions with no body that a module reaches.
func imports(u *front.Unit) (names []string) {
	for _, f := range u.Reached() {
		if ssa.IsImport(f) {
			names = append(names, f.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func uses(u *front.Unit, t *spirv.Type) bool {
	return slices.ContainsFunc(fronttest.Instructions(u.Kernels[0]), func(v *spirv.Value) bool { return v.Type == t })
}

func TestTheBackEndDecidesWhatTheDeviceHas(t *testing.T) {
	code := fronttest.CompileHIP(t, `extern "C" DEVICE float __ocml_atan2_f32(float, float);
KERNEL(k) { *(float*)p = __ocml_atan2_f32(n, 3); p[1] = __builtin_readcyclecounter(); ((_Float16*)p)[4] *= 3; }`)
	for _, capable := range []bool{false, true} {
		u := fronttest.Build(t, code)
		if got := imports(u); !slices.Equal(got, []string{"__hipicd_clock", "__hipicd_has_double"}) || !uses(u, u.Float(16)) {
			t.Fatalf("the front end left the imports %q, and halves: %t", got, uses(u, u.Float(16)))
		}
		var clock *spirv.Function
		var want []string
		if capable {
			clock, want = u.NewFunction("clock", u.I64), []string{"clock"}
		}
		ResolveDouble(u, capable)
		ResolveClock(u, clock)
		LowerHalves(u, capable)
		if got := imports(u); !slices.Equal(got, want) || uses(u, u.F64) != capable || uses(u, u.Float(16)) != capable {
			t.Errorf("capable = %t: imports %q, doubles: %t, halves: %t", capable, got, uses(u, u.F64), uses(u, u.Float(16)))
		}
	}
}
