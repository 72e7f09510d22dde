package emit

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// ReplaceCalls puts what replace emits in the place of each call of a function. The device library
// asks about the device through functions with no body, whose calls the front end leaves.
func ReplaceCalls(u *front.Unit, name string, replace func(b *spirv.Builder) *spirv.Value) {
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
	ReplaceCalls(u, "__hipicd_has_double", func(b *spirv.Builder) *spirv.Value { return b.ConstBool(available) })
}

// ResolveFloatMaths tells the device library whether the device's own functions of floats keep to HIP's bounds.
// If they do not, it computes them in double where it can.
func ResolveFloatMaths(u *front.Unit, accurate bool) {
	ReplaceCalls(u, "__hipicd_has_accurate_floats", func(b *spirv.Builder) *spirv.Value { return b.ConstBool(accurate) })
}

// ResolveReciprocalRoot does the same for rsqrt of a float. If that is not accurate, the library divides by the root.
func ResolveReciprocalRoot(u *front.Unit, accurate bool) {
	ReplaceCalls(u, "__hipicd_has_accurate_rsqrt", func(b *spirv.Builder) *spirv.Value { return b.ConstBool(accurate) })
}

// GridBarrierName is the function with no body at which all threads of a grid meet.
const GridBarrierName = "__hipicd_grid_barrier"

// ResolveGrids lets grids of at most so many blocks synchronise, through GridBarrierName. A larger grid traps instead.
// If the limit is 0, a kernel that synchronises what can only be a grid stays unsupported.
func ResolveGrids(u *front.Unit, maxBlocks int) {
	limit := func(b *spirv.Builder) *spirv.Value { return b.Const32(maxBlocks) }
	if maxBlocks > 0 {
		ResolveGridsAtLaunch(u, limit)
		return
	}
	ReplaceCalls(u, front.GroupGridSyncName, func(b *spirv.Builder) *spirv.Value {
		return b.Call(u.Function(front.TrapName), b.Const32(int(abi.FailureTrap)))
	})
	ReplaceCalls(u, maxGridName, limit)
}

const maxGridName = "__hipicd_max_synchronised_blocks"

// ResolveGridsAtLaunch is ResolveGrids with a limit that the kernel works out.
func ResolveGridsAtLaunch(u *front.Unit, maxBlocks func(*spirv.Builder) *spirv.Value) {
	for _, name := range []string{front.GroupGridSyncName, "__ockl_grid_sync"} {
		ReplaceCalls(u, name, func(b *spirv.Builder) *spirv.Value { return b.Call(u.Function("__hipicd_sync_grid")) })
	}
	ReplaceCalls(u, maxGridName, maxBlocks)
}

// ResolveGridBarrier follows ResolveGrids on a device that has no barrier of its own for a grid. It names the device library's
// function that takes its place, and marks the kernels that reach it.
func ResolveGridBarrier(u *front.Unit, name string) {
	for _, k := range u.Live() {
		k.Waits = slices.ContainsFunc(spirv.Reachable(k.Func), func(f *spirv.Function) bool { return f.Name == GridBarrierName })
		k.Synchronizes = k.Synchronizes || k.Waits
	}
	ReplaceCalls(u, GridBarrierName, func(b *spirv.Builder) *spirv.Value { return b.Call(u.Function(name)) })
}

// The functions with no body that read a kernel's clocks.
const (
	ClockName     = "__hipicd_clock"
	WallClockName = "__hipicd_wall_clock"
)

// ResolveClock makes both clocks call a function that returns 64 bits. If that is nil,
// they count their own readings.
func ResolveClock(u *front.Unit, clock *spirv.Function) {
	for _, name := range []string{ClockName, WallClockName} {
		ReplaceCalls(u, name, func(b *spirv.Builder) *spirv.Value {
			if clock == nil {
				clock = u.Function("__hipicd_count_reading")
			}
			return b.Call(clock)
		})
	}
}
