package emit

import (
	"cmp"
	"math/bits"
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

const (
	// stackBudget is what a thread's variables may take of the stack. For a block of 1,024 it leaves a quarter of the
	// usual 8 MiB, which is also all that Intel's runtime allows, for what the device's compiler adds.
	stackBudget = 6 << 10
	// A variable smaller than this stays where it is, since it is likely to end up in registers.
	smallestMoved = 256
	// A variable of this size counts once for each call that leads to it, since a device's compiler may inline them all.
	smallestRepeated = 1 << 10

	cacheLine = 64
)

// MoveToScratch moves private variables to scratch memory, until the rest of each kernel's fit on a CPU's stack.
// It takes global memory for private memory, which only a CPU allows.
func MoveToScratch(u *front.Unit) {
	moved := map[*spirv.Value]bool{}
	for _, k := range u.Live() {
		chooseVariables(k.Func, moved)
	}
	if len(moved) == 0 {
		return
	}
	functions := u.Reached()
	layout := layOutSlot(functions, moved)
	kernels := map[*spirv.Function]*front.Kernel{}
	for _, k := range u.Live() {
		kernels[k.Func] = k
	}
	for _, f := range functions {
		if layout.extent[f] == 0 {
			continue
		}
		if k := kernels[f]; k != nil {
			takeSlot(u, k, layout)
		} else {
			layout.relocate(f, func(*spirv.Builder) *spirv.Value { return f.AddParam(u.BytePointer(spirv.Private)) })
		}
	}
}

// chooseVariables adds to moved those of a kernel's variables that weigh most, until it is within the budget.
func chooseVariables(kernel *spirv.Function, moved map[*spirv.Value]bool) {
	type variable struct {
		*spirv.Value
		weight int
	}
	var staying []variable
	total, paths := 0, map[*spirv.Function]int{kernel: 1}
	for _, f := range slices.Backward(spirv.Reachable(kernel)) {
		for v := range f.Insts() {
			if v.Op == spirv.OpFunctionCall {
				paths[v.Func] = min(paths[v.Func]+paths[f], stackBudget)
			}
		}
		for _, v := range f.Locals {
			weight := v.Type.Elem.Size
			if weight >= smallestRepeated {
				weight *= paths[f]
			}
			if !moved[v] {
				staying, total = append(staying, variable{v, weight}), total+weight
			}
		}
	}
	slices.SortStableFunc(staying, func(a, b variable) int { return cmp.Compare(b.weight, a.weight) })
	for _, v := range staying {
		if total <= stackBudget || v.weight < smallestMoved {
			break
		}
		moved[v.Value], total = true, total-v.weight
	}
}

// slotLayout places the moved variables in a slot. Those of a function lie beyond those of all its callers.
type slotLayout struct {
	offsets map[*spirv.Value]int
	extent  map[*spirv.Function]int // the end of what a function and its callees use; 0 if they use nothing
	align   int
}

// layOutSlot takes callees first.
func layOutSlot(functions []*spirv.Function, moved map[*spirv.Value]bool) *slotLayout {
	l := &slotLayout{map[*spirv.Value]int{}, map[*spirv.Function]int{}, cacheLine}
	start := map[*spirv.Function]int{}
	for _, f := range slices.Backward(functions) {
		end := start[f]
		for _, v := range f.Locals {
			if moved[v] {
				align := max(v.Alignment(), cacheLine)
				l.offsets[v], l.align = spirv.AlignUp(end, align), max(l.align, align)
				end = l.offsets[v] + v.Type.Elem.Size
				l.extent[f] = end
			}
		}
		for _, callee := range f.Callees() {
			start[callee] = max(start[callee], end)
		}
	}
	for _, f := range functions {
		for _, callee := range f.Callees() {
			l.extent[f] = max(l.extent[f], l.extent[callee])
		}
	}
	return l
}

// takeSlot makes a kernel hold a slot from its start to each return.
func takeSlot(u *front.Unit, k *front.Kernel, l *slotLayout) {
	// Few sizes let kernels share tables, and an odd one spreads the slots over the processor's cache.
	k.Scratch = abi.Scratch{Stride: max(1<<bits.Len(uint(l.extent[k.Func]-1)), l.align) + l.align, ForEachThread: k.Synchronizes}
	f, table := k.Func, k.AddArg(abi.ArgScratch, abi.Span{}, u.BytePointer(spirv.CrossWorkgroup))
	var slot *spirv.Value
	l.relocate(f, func(b *spirv.Builder) *spirv.Value {
		slot = b.Call(u.Library("__hipicd_take_slot"), table)
		return b.Coerce(b.Call(u.Library("__hipicd_slot_address"), table, slot), u.BytePointer(spirv.Private))
	})
	for _, block := range f.Blocks {
		if block.Terminator().Op == spirv.OpReturn {
			f.BeforeExit(block, func(b *spirv.Builder) { b.Call(u.Library("__hipicd_leave_slot"), table, slot) })
		}
	}
}

// relocate points a function's moved variables into the slot whose address find gives at the function's start.
// It also passes that address to the callees that need it.
func (l *slotLayout) relocate(f *spirv.Function, find func(*spirv.Builder) *spirv.Value) {
	var slot *spirv.Value
	f.Prepend(func(b *spirv.Builder) {
		slot = find(b)
		f.Locals = slices.DeleteFunc(f.Locals, func(v *spirv.Value) bool {
			offset, isMoved := l.offsets[v]
			if isMoved {
				v.ReplaceWith(b.Offset(slot, offset))
			}
			return isMoved
		})
	})
	f.Resolve()
	for v := range f.Insts() {
		if v.Op == spirv.OpFunctionCall && l.extent[v.Func] > 0 {
			v.Args = append(v.Args, slot)
		}
	}
}
