package cpu

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// privateBytes leaves out the variables that inlining puts in registers, such as a functor whose operator the kernel calls.
// Kokkos takes any bytes for a sign of spilling, and launches smaller blocks. Inlining also repeats a function's variables
// for each of its calls, which are never live together.
func privateBytes(u *front.Unit, k *front.Kernel) int {
	declared := localBytes(k.Func)
	if declared == 0 {
		return 0
	}
	p := copyKernel(u, k)
	inlineCalls(p)
	return min(declared, localBytes(p.kernel))
}

func localBytes(kernel *spirv.Function) (bytes int) {
	for _, f := range spirv.Reachable(kernel) {
		for _, local := range f.Locals {
			bytes += local.Type.Elem.Size
		}
	}
	return bytes
}

// maxCopyPieces bounds the loads and stores that take the place of one copy or fill.
const maxCopyPieces = 64

// expandCopies turns short copies and fills into loads and stores, which all lanes make at once.
func expandCopies(f *spirv.Function) {
	f.Order()
	p := ssa.TracePointers(f)
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		isFill := v.Calls(ssa.MemsetName)
		if !isFill && v.Op != spirv.OpCopyMemorySized {
			return v
		}
		size, known := v.Args[2].Int()
		piece := 4
		for _, pointer := range v.Args[:2] {
			if root := p.At(pointer).Root; root.IsLocal() {
				piece = firstScalar(root.Type.Elem).Size
			}
		}
		if piece = min(piece, size&-size); !known || size <= 0 || size/piece > maxCopyPieces {
			return v
		}
		t, access := b.Int(8*piece), spirv.Access{Align: 1}
		var pieces []*spirv.Value
		if !isFill {
			access = spirv.Access{Align: max(v.Access().Align, 1), Volatile: v.Access().Volatile}
		} else {
			pattern := b.Emit(spirv.OpIMul, t, b.Coerce(v.Args[1], t), b.Const(t, 0x0101010101010101))
			pieces = slices.Repeat([]*spirv.Value{pattern}, size/piece)
		}
		for len(pieces) < size/piece {
			pieces = append(pieces, b.Load(t, b.Offset(v.Args[1], len(pieces)*piece), access.At(len(pieces)*piece)))
		}
		for i, value := range pieces {
			b.StorePiece(b.Offset(v.Args[0], i*piece), value, access.At(i*piece))
		}
		return nil
	})
}

func firstScalar(t *spirv.Type) *spirv.Type {
	for t.Members() > 0 {
		t, _ = t.Member(0)
	}
	return t
}

// interleaveLocals lays a private array out as an array of vectors, so that an index that all lanes share takes one vector
// access. That needs every access in sight, all of one size, and each on a multiple of that size.
func interleaveLocals(p *program) {
	for _, f := range p.Reached() {
		if len(f.Locals) == 0 {
			continue
		}
		f.Order()
		pointers := ssa.TracePointers(f)
		sizes := elementSizes(f, pointers)
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Op != spirv.OpLoad && v.Op != spirv.OpStore {
				return v
			}
			if root := pointers.At(v.Args[0]).Root; sizes[root] > 0 && root.Var.Source == nil {
				p.interleaved[root] = sizes[root]
				v.Args[0] = b.Advance(root, b.Emit(spirv.OpIMul, b.I64, ssa.OffsetFromRoot(b, v.Args[0]), b.Const64(abi.WarpSize)))
			}
			return v
		})
		ssa.SimplifyCFG(f)
	}
}

// elementSizes returns a positive size for each variable that can be interleaved.
func elementSizes(f *spirv.Function, p *ssa.Pointers) map[*spirv.Value]int {
	sizes := map[*spirv.Value]int{}
	for v := range f.Insts() {
		for i, arg := range v.Args {
			root := p.At(arg).Root
			if !root.IsLocal() || i == 0 && ssa.DerivesPointer(v) {
				continue
			}
			size := -1
			if v.Op == spirv.OpLoad {
				size = v.Type.Size
			} else if v.Op == spirv.OpStore && i == 0 {
				size = v.Args[1].Type.Size
			}
			if known, seen := sizes[root]; seen && known != size || size < 0 || !isAligned(arg, size) {
				size = -1
			}
			sizes[root] = size
		}
	}
	return sizes
}

// isAligned reports whether a pointer's offset from its root is certainly a multiple of a power of two.
func isAligned(pointer *spirv.Value, size int) bool {
	for ; ssa.DerivesPointer(pointer); pointer = pointer.Args[0] {
		if pointer.Op.IsAccessChain() && !isMultiple(pointer.Args[1], size) {
			return false
		}
	}
	return true
}

func isMultiple(v *spirv.Value, size int) bool {
	if n, known := v.Int(); known || size == 1 {
		return n%size == 0
	}
	switch v.Op {
	case spirv.OpIMul:
		return isMultiple(v.Args[1], size) || isMultiple(v.Args[0], size)
	case spirv.OpIAdd:
		return isMultiple(v.Args[1], size) && isMultiple(v.Args[0], size)
	case spirv.OpSelect:
		return isMultiple(v.Args[1], size) && isMultiple(v.Args[2], size)
	case spirv.OpSConvert:
		return isMultiple(v.Args[0], size)
	default:
		return false
	}
}
