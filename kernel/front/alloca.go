package front

import (
	"slices"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// The functions with no body through which the graph uses a thread's stack.
const (
	// AllocaName takes a count, an element's size and an alignment, and returns private memory.
	AllocaName = "__hipicd_alloca"
	// SaveStackName returns 64 bits, with which RestoreStackName frees all that was taken since.
	SaveStackName    = "__hipicd_save_stack"
	RestoreStackName = "__hipicd_restore_stack"
)

// maxLocalBytes bounds an alloca that becomes a variable.
const maxLocalBytes = 1 << 31

// lowerAlloca makes a variable of each alloca of constant size that runs at most once a call.
// The others take memory from the stack, which the function gives back when it returns.
func lowerAlloca(u *Unit, f *spirv.Function) {
	usesStack := func(v *spirv.Value) bool {
		return v.Op == spirv.OpVariableLengthArrayINTEL || savesStack(v) || restoresStack(v)
	}
	if !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return slices.ContainsFunc(b.Insts, usesStack) }) {
		return
	}
	inLoop := map[*spirv.Block]bool{}
	for _, block := range slices.Concat(ssa.FindCycles(f.Blocks, (*spirv.Block).Succs)...) {
		inLoop[block] = true
	}
	save, restore := u.NewFunction(SaveStackName, u.I64), u.NewFunction(RestoreStackName, u.Void)
	grows := false
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case savesStack(v):
			return b.Coerce(b.Call(save), v.Type)
		case restoresStack(v):
			b.Call(restore, b.Coerce(v.Args[0], b.I64))
			return nil
		case v.Op != spirv.OpVariableLengthArrayINTEL:
			return v
		}
		size, align := max(v.Pointee.Size, 1), max(v.Var.Align, v.Pointee.Align)
		if n, known := v.Args[0].Uint(); known && !inLoop[b.Block] && n <= maxLocalBytes/uint64(size) {
			return b.Coerce(f.AddLocal(b.Array(b.I8, max(int(n)*size, 1)), align), v.Type)
		}
		grows = true
		allocate := u.NewFunction(AllocaName, u.BytePointer(spirv.Private))
		return b.Coerce(b.Call(allocate, b.Coerce(v.Args[0], b.I64), b.Const64(size), b.Const64(align)), v.Type)
	})
	if !grows {
		return
	}
	var top *spirv.Value
	f.Prepend(func(b *spirv.Builder) { top = b.Call(save) })
	for _, block := range f.Blocks {
		if op := block.Terminator().Op; op == spirv.OpReturn || op == spirv.OpReturnValue {
			f.BeforeExit(block, func(b *spirv.Builder) { b.Call(restore, top) })
		}
	}
}

func savesStack(v *spirv.Value) bool {
	return v.Op == spirv.OpSaveMemoryINTEL || v.Calls("spirv.llvm_stacksave_p0")
}

func restoresStack(v *spirv.Value) bool {
	return v.Op == spirv.OpRestoreMemoryINTEL || v.Calls("spirv.llvm_stackrestore_p0")
}
