package spirv

import "hipicd/kernel/spirv"

// retype casts opaque pointers to the types that SPIR-V demands, and avoids the shapes of
// control flow that consumers get wrong.
func retype(u *lowering) {
	for _, f := range u.Reached() {
		f.Order()
		splitRepeatedEdges(f)
		castPhiOperands(f)
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Op == spirv.OpUnreachable {
				// Compilers that turn a work-group into loops would drop the other threads' work too.
				b.Leave()
				return nil
			}
			for i, arg := range v.Args {
				v.Args[i] = pointTo(b, arg, pointee(b.Module, v, i))
			}
			if v.Op.IsAccessChain() {
				return raiseAccessChain(b, v)
			}
			return v
		})
	}
}

// pointee returns what operand i must point to, if it is a pointer.
func pointee(m *spirv.Module, v *spirv.Value, i int) *spirv.Type {
	t := m.I8
	switch {
	case v.Op == spirv.OpExtInst && v.Pointee != nil:
		t = v.Pointee
	case i > 0:
	case v.Op == spirv.OpStore, v.Op == spirv.OpAtomicStore:
		t = v.Args[len(v.Args)-1].Type
		if t.IsPointer() {
			t = m.BytePointer(t.Class)
		}
	case v.Op == spirv.OpAtomicFlagTestAndSet, v.Op == spirv.OpAtomicFlagClear:
		t = m.I32
	case v.Op == spirv.OpLoad, v.Op.IsAtomic():
		t = v.Type
	}
	return t
}

func pointTo(b *spirv.Builder, v *spirv.Value, t *spirv.Type) *spirv.Value {
	if !v.Type.IsPointer() || v.Type.Elem == t {
		return v
	}
	return b.Emit(spirv.OpBitcast, b.Pointer(v.Type.Class, t), v)
}

func castPhiOperands(f *spirv.Function) {
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			for i, arg := range phi.Args {
				f.BeforeExit(phi.Blocks[i], func(b *spirv.Builder) { phi.Args[i] = pointTo(b, arg, b.I8) })
			}
		}
	}
}

// splitRepeatedEdges leaves one edge from a switch to a block with phis. LLVM wants a phi
// operand for each edge, and SPIR-V has one for each predecessor.
func splitRepeatedEdges(f *spirv.Function) {
	for _, block := range f.Blocks {
		branch := block.Terminator()
		if branch.Op != spirv.OpSwitch {
			continue
		}
		via := map[*spirv.Block]*spirv.Block{}
		for i, target := range branch.Blocks {
			if len(target.Phis()) == 0 {
				continue
			}
			if via[target] == nil {
				via[target] = f.AddBlock()
				f.At(via[target]).Branch(target)
				target.RenamePred(block, via[target])
			}
			branch.Blocks[i] = via[target]
		}
	}
}
