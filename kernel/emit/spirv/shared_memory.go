package spirv

import (
	"cmp"
	"slices"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// sharedVariables lists the static shared variables that some functions name.
func sharedVariables(u *front.Unit, functions ...*spirv.Function) (variables []*spirv.Value) {
	for _, f := range functions {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				if emit.IsStaticShared(u, arg) && !slices.Contains(variables, arg) {
					variables = append(variables, arg)
				}
			}
		}
	}
	return variables
}

// sharedExtent returns the most bytes that some variables can take, in whichever order a device's compiler places them.
func sharedExtent(variables []*spirv.Value) (bytes int) {
	align := 1
	for _, v := range variables {
		align = max(align, v.Alignment())
	}
	for _, v := range variables {
		bytes += spirv.AlignUp(v.Type.Elem.Size, align)
	}
	return bytes
}

// fits reports whether the device has room for a kernel's static shared memory. One that did not would fail its whole module.
func (u *lowering) fits(k *front.Kernel) bool {
	return u.target.SharedBytes == 0 || k.StaticShared+k.ScratchShared <= u.target.SharedBytes
}

// countSharedPadding adds the gaps between a kernel's shared variables to its needs, if those gaps may be too much.
func countSharedPadding(u *lowering) {
	for _, k := range u.Live() {
		if extent := sharedExtent(sharedVariables(u.Unit, k.Func)); u.target.SharedBytes > 0 && extent > u.target.SharedBytes {
			k.ScratchShared = max(k.ScratchShared, extent-k.StaticShared)
		}
	}
}

// spillMailboxes moves the shared variables that lowering has added to scratch memory, where the program's own leave them no
// room. A kernel that keeps them says how much it could give up for a launch's dynamic shared memory.
func spillMailboxes(u *lowering) {
	if u.target.SharedBytes == 0 {
		return
	}
	for _, k := range u.Live() {
		if !k.Synchronizes || k.Scratch.Stride != 0 {
			continue
		}
		all, inCallees := sharedVariables(u.Unit, spirv.Reachable(k.Func)...), sharedVariables(u.Unit, spirv.Reachable(k.Func.Callees()...)...)
		var added, others []*spirv.Value
		for _, v := range all {
			if strings.HasPrefix(v.Var.Name, emit.ScratchPrefix) && !slices.Contains(inCallees, v) {
				added, k.SpillableShared = append(added, v), k.SpillableShared+v.Type.Elem.Size
			} else {
				others = append(others, v)
			}
		}
		if len(added) > 0 && (!u.target.Promise.Room || sharedExtent(all) > u.target.SharedBytes) {
			spill(u.Unit, k, added, others)
			k.SpillableShared = 0
		}
	}
}

// spill makes a kernel's blocks hold a slot each, in which the variables lie.
func spill(u *front.Unit, k *front.Kernel, variables, others []*spirv.Value) {
	f, h := k.Func, helpers{Unit: u}
	// The slot's number reaches the threads through the program's shared memory, which holds nothing yet.
	borrowed := u.DynamicShared
	if i := slices.IndexFunc(others, func(v *spirv.Value) bool { return v.Type.Elem.Size >= u.I32.Size }); i >= 0 {
		borrowed = others[i]
	}
	const cacheLine = 64
	table, places := k.AddArg(abi.ArgScratch, abi.Span{}, u.BytePointer(spirv.CrossWorkgroup)), map[*spirv.Value]*spirv.Value{}
	var slot, start *spirv.Value
	f.Prepend(func(b *spirv.Builder) {
		slot = h.call(b, "__hipicd_share_slot", table, borrowed)
		start = b.Coerce(h.call(b, "__hipicd_slot_address", table, slot), table.Type)
		for _, v := range variables {
			places[v] = b.Offset(start, k.Scratch.Stride)
			k.Scratch.Stride += spirv.AlignUp(v.Type.Elem.Size, cacheLine)
		}
	})
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		for i, arg := range v.Args {
			v.Args[i] = cmp.Or(places[arg], arg)
		}
		if v.Op == spirv.OpReturn || v.Op == spirv.OpUnreachable {
			b.Call(u.Library("__hipicd_leave_slot"), table, slot)
		}
		return v
	})
	makeGlobal(f, start)
	h.inline(f)
	for v := range f.Insts() {
		if v.Op == spirv.OpControlBarrier {
			v.Args[2] = u.Const32(spirv.SequentiallyConsistent | spirv.AllMemory)
		}
	}
}

// makeGlobal corrects the address space of the pointers that come from a root, and inlines the calls that take them.
func makeGlobal(f *spirv.Function, root *spirv.Value) {
	derived := map[*spirv.Value]bool{root: true}
	takesDerived := func(v *spirv.Value) bool {
		return slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return derived[arg] })
	}
	for changed := true; changed; {
		changed = false
		for v := range f.Insts() {
			if v.Type.IsPointer() && v.Op != spirv.OpFunctionCall && !derived[v] && takesDerived(v) {
				if derived[v], changed = true, true; v.Type.Class == spirv.Workgroup {
					v.Type = root.Type
				}
			}
		}
		ssa.Inline(f, func(call *spirv.Value) bool {
			changed = changed || takesDerived(call)
			return takesDerived(call)
		})
	}
}
