// Package emit holds the passes that are a back end's to choose, and that suit more than one. Each
// back end is a package beneath it, and lists those that it runs.
package emit

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// replaceCalls puts what replace emits in the place of each call of a function. The device library
// asks about the device through functions with no body, whose calls the front end leaves.
func replaceCalls(u *front.Unit, name string, replace func(b *spirv.Builder) *spirv.Value) {
	changed := map[*spirv.Function]bool{}
	for _, f := range u.Reached() {
		if !slices.ContainsFunc(f.Callees(), func(callee *spirv.Function) bool { return callee.Name == name }) {
			continue
		}
		changed[f] = true
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Calls(name) {
				return b.Coerce(replace(b), v.Type)
			}
			return v
		})
	}
	u.Resimplify(changed)
}

// ResolveDouble tells the device library whether it may compute in double.
func ResolveDouble(u *front.Unit, available bool) {
	replaceCalls(u, "__hipicd_has_double", func(b *spirv.Builder) *spirv.Value { return b.ConstBool(available) })
}

// ResolveClock makes the clocks of kernels call a function that returns 64 bits. If that is nil,
// they count their own readings.
func ResolveClock(u *front.Unit, clock *spirv.Function) {
	replaceCalls(u, "__hipicd_clock", func(b *spirv.Builder) *spirv.Value {
		if clock == nil {
			clock = u.Function("__hipicd_count_reading")
		}
		return b.Call(clock)
	})
}
