package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

const (
	// smallFunction is the size up to which a function is always inlined.
	smallFunction = 32
	// mediumFunction is the size up to which it is inlined to expose a local variable.
	mediumFunction = 256
	// hugeFunction is the size up to which it is inlined because it synchronises.
	hugeFunction = 1 << 17
	// inlineAllowance is how many instructions inlining may add, beyond one for each byte of the module.
	inlineAllowance = 1 << 20
)

// inlineCalls inlines the small functions, those that synchronise, and an entry point's kernel.
func inlineCalls(u *unit, f *spirv.Function) {
	inline(f, func(call *spirv.Value) bool {
		switch {
		case u.isKernel[call.Func]:
			return u.affords(call.Func, u.inlineLeft)
		case u.simplified[call.Func].synchronises:
			return u.affords(call.Func, hugeFunction)
		default:
			return !call.Func.NoInline && u.affords(call.Func, smallFunction)
		}
	})
}

// inlineUsersOfLocals inlines the calls that keep a local variable in memory, where the
// uniformity analysis cannot see its value, and reports whether there were any.
func inlineUsersOfLocals(u *unit, f *spirv.Function) bool {
	p, found := findPlaces(f), false
	inline(f, func(call *spirv.Value) bool {
		wanted := !call.Func.NoInline &&
			slices.ContainsFunc(call.Args, func(arg *spirv.Value) bool { return p.at(arg).root.IsLocal() }) &&
			u.affords(call.Func, mediumFunction)
		found = found || wanted
		return wanted
	})
	return found
}

// affords reports whether a function can be inlined and is within a size, and if so counts it as inlined.
func (u *unit) affords(f *spirv.Function, size int) bool {
	s, done := u.simplified[f]
	if !done || u.recursive[f] || len(f.Blocks) == 0 || s.size > min(size, u.inlineLeft) {
		return false
	}
	u.inlineLeft -= s.size
	return true
}

// inline replaces the calls that wanted picks with their callees' bodies, whose own calls stay.
func inline(f *spirv.Function, wanted func(call *spirv.Value) bool) {
	for _, block := range slices.Clone(f.Blocks) {
		old := block.Insts
		block.Insts = make([]*spirv.Value, 0, len(old))
		b := f.At(block)
		for _, v := range old {
			if v.Op == spirv.OpFunctionCall && wanted(v) {
				expandCall(b, v)
			} else {
				b.Append(v)
			}
		}
		if b.Block != block {
			// A block that loops to itself has got its phis back by now.
			b.Block.InheritEdges(block)
		}
	}
	f.Resolve()
}

// expandCall emits a copy of the callee, and leaves the builder where the call returns.
func expandCall(b *spirv.Builder, call *spirv.Value) {
	f, callee := b.Func, call.Func
	copies := make([]*spirv.Value, callee.Number())
	for i, p := range callee.Params {
		copies[p.Index] = call.Args[i]
	}
	for _, v := range callee.Locals {
		copies[v.Index] = f.AddLocal(v.Type.Elem, v.Var.Align)
	}
	for v := range callee.Insts() {
		copies[v.Index] = new(*v)
	}
	blocks := []*spirv.Block{b.Block}
	for range callee.Blocks[1:] {
		blocks = append(blocks, f.AddBlock())
	}
	var returns []*spirv.Value
	for i, block := range callee.Blocks {
		for _, v := range block.Insts {
			c := copies[v.Index]
			c.Args, c.Blocks = slices.Clone(v.Args), slices.Clone(v.Blocks)
			for n, arg := range c.Args {
				if arg.InFunction() {
					c.Args[n] = copies[arg.Index]
				}
			}
			for n, target := range c.Blocks {
				c.Blocks[n] = blocks[target.Index]
			}
			if f.At(blocks[i]).Append(c); c.Op == spirv.OpReturn || c.Op == spirv.OpReturnValue {
				returns = append(returns, c)
			}
		}
	}
	b.Block = f.AddBlock()
	var result *spirv.Value
	if call.Type != b.Void {
		result = b.Emit(spirv.OpPhi, call.Type)
		call.ReplaceWith(result)
	}
	for _, ret := range returns {
		if result != nil {
			result.AddIncoming(ret.Args[0], ret.Block)
		}
		ret.Op, ret.Args, ret.Blocks = spirv.OpBranch, nil, []*spirv.Block{b.Block}
	}
}
