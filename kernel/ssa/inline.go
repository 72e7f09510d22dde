package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// Inline replaces the calls that wanted picks with their callees' bodies, whose own calls stay.
func Inline(f *spirv.Function, wanted func(call *spirv.Value) bool) {
	for _, block := range slices.Clone(f.Blocks) {
		old := block.Insts
		block.Insts = make([]*spirv.Value, 0, len(old))
		b := f.At(block)
		for _, v := range old {
			if v.Op == spirv.OpFunctionCall && wanted(v) {
				ExpandCall(b, v)
			} else {
				b.Append(v)
			}
		}
		if b.Block != block {
			// This comes last because a block that loops to itself is its own successor.
			b.Block.InheritEdges(block)
		}
	}
	f.Resolve()
	Dump(inlinePass, f)
}

// ExpandCall emits a copy of the callee, and leaves the builder where the call returns.
func ExpandCall(b *spirv.Builder, call *spirv.Value) {
	f, callee := b.Func, call.Func
	copies := make([]*spirv.Value, callee.Number())
	for i, p := range callee.Params {
		copies[p.Index] = call.Args[i]
	}
	inlined := call.Pos.Inliner()
	for _, v := range callee.Locals {
		copies[v.Index] = f.AddLocal(v.Type.Elem, v.Var.Align)
		if v.Var.Source != nil {
			source := *v.Var.Source
			source.Pos, copies[v.Index].Var.Source = inlined(source.Pos), &source
		}
	}
	for v := range callee.Insts() {
		copies[v.Index] = new(*v)
		copies[v.Index].Pos = inlined(v.Pos)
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

// Clone returns a copy of a function, which calls the same functions.
func Clone(f *spirv.Function) *spirv.Function {
	f.Order()
	c := f.Module.NewFunction(f.Name, f.Result)
	for _, p := range f.Params {
		*c.AddParam(p.Type).Var = *p.Var
	}
	b := c.At(c.AddBlock())
	result := b.Call(f, c.Params...)
	if b.Pos = f.End(); f.Result == b.Void {
		b.Leave()
	} else {
		b.Emit(spirv.OpReturnValue, b.Void, result)
	}
	Inline(c, func(*spirv.Value) bool { return true })
	SimplifyCFG(c)
	return c
}
