package emit

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// Unless more is asked for, the stack of a recursion holds stackFrames of its largest frame, within these sizes.
const (
	stackFrames   = 64
	minStackBytes = 4 << 10
	maxStackBytes = 16 << 10
)

// RemoveRecursion turns each set of functions that call one another into one function with a
// stack of its own, of at least leastBytes. OpenCL's compilers refuse a whole module for one recursive call.
func RemoveRecursion(u *front.Unit, leastBytes int) {
	stacks := map[*spirv.Function]int{}
	for _, cycle := range ssa.FindCycles(u.Reached(), (*spirv.Function).Callees) {
		r := recursion{Unit: u, frames: map[*spirv.Function]*frame{}, bytes: leastBytes}
		r.merge(cycle)
		stacks[r.merged] = r.bytes
	}
	if len(stacks) == 0 {
		return
	}
	for _, k := range u.Live() {
		for _, f := range spirv.Reachable(k.Func) {
			if bytes := stacks[f]; bytes > 0 && (k.StackBytes == 0 || bytes < k.StackBytes) {
				k.StackBytes = bytes
			}
		}
	}
}

// frame is what one call of a function keeps on the stack. It starts with the number of the
// call site to return to, which is 0 for the call from outside.
type frame struct {
	size    int
	offsets map[*spirv.Value]int // of the local variables
	params  []*spirv.Value       // the variables that hold them
	result  *spirv.Value
	start   *spirv.Block
	leave   *spirv.Value // the switch on the call site
}

type recursion struct {
	*front.Unit
	frames       map[*spirv.Function]*frame
	align, bytes int // of the stack

	merged        *spirv.Function // takes the stack and the number of the function to start in
	stack, top    *spirv.Value    // top is the variable that holds the offset of the current frame
	end, overflow *spirv.Block
	sites         int
}

var unaligned = spirv.Access{Align: 1}

func (r *recursion) merge(cycle []*spirv.Function) {
	for _, f := range cycle {
		r.frames[f] = &frame{offsets: map[*spirv.Value]int{}}
	}
	r.align = 8
	for _, f := range cycle {
		r.layOut(f)
	}
	largest := 0
	for _, fr := range r.frames {
		fr.size = spirv.AlignUp(fr.size, r.align)
		largest = max(largest, fr.size)
	}
	r.bytes = max(r.bytes, min(stackFrames*largest, maxStackBytes), minStackBytes, 2*largest)

	m := r.NewFunction(cycle[0].Name, r.Void)
	r.merged, r.stack, r.top = m, m.AddParam(r.BytePointer(spirv.Private)), m.AddLocal(r.I64, 0)
	b := m.At(m.AddBlock())
	r.end, r.overflow = m.AddBlock(), m.AddBlock()
	b.Store(r.top, b.Const64(0), spirv.Access{})
	enter := b.Switch(m.AddParam(r.I32), r.end)
	m.At(r.end).Leave()
	b = m.At(r.overflow)
	b.Call(r.Library(front.TrapName), b.Const32(int(abi.FailureStackOverflow)))
	b.Branch(r.end)
	for i, f := range cycle {
		fr := r.frames[f]
		enter.AddCase(uint64(i), fr.start)
		b = m.At(m.AddBlock())
		fr.leave = b.Switch(b.Load(r.I32, r.address(b, 0), unaligned), r.end)
	}
	for i, f := range cycle {
		r.moveBody(f)
		r.makeStub(f, i)
	}
	m.Resolve()
}

func (r *recursion) isRecursive(v *spirv.Value) bool {
	return v.Op == spirv.OpFunctionCall && r.frames[v.Func] != nil
}

// layOut puts in local variables all that must outlive a recursive call, and gives them offsets.
func (r *recursion) layOut(f *spirv.Function) {
	fr := r.frames[f]
	f.Prepend(func(b *spirv.Builder) {
		for i, p := range f.Params {
			fr.params = append(fr.params, f.AddLocal(ssa.StoredAs(r.Module, p.Type), 0))
			f.Params[i] = new(*p)
			p.ReplaceWith(ssa.LoadVariable(b, fr.params[i], fr.params[i], p.Type))
		}
	})
	f.Resolve()
	if f.Result != r.Void {
		fr.result = f.AddLocal(ssa.StoredAs(r.Module, f.Result), 0)
	}
	// End a block at each recursive call, so that all that crosses the call crosses blocks.
	for _, block := range slices.Clone(f.Blocks) {
		old := block.Insts
		block.Insts = nil
		b := f.At(block)
		for _, v := range old {
			if r.isRecursive(b.Append(v)) {
				next := f.AddBlock()
				b.Branch(next)
				b.Block = next
			}
		}
		b.Block.InheritEdges(block)
	}
	f.Order()
	ssa.Spill(f, spirv.Access{}, func(def, use *spirv.Block) bool { return def != use })
	fr.start, fr.size = f.Blocks[0], r.I32.Size
	for _, v := range f.Locals {
		fr.offsets[v] = spirv.AlignUp(fr.size, v.Alignment())
		fr.size, r.align = fr.offsets[v]+v.Type.Elem.Size, max(r.align, v.Alignment())
	}
}

// address returns the address of a byte of the current frame.
func (r *recursion) address(b *spirv.Builder, offset int) *spirv.Value {
	return b.Offset(b.Advance(r.stack, b.Load(r.I64, r.top, spirv.Access{})), offset)
}

func (r *recursion) moveBody(f *spirv.Function) {
	fr := r.frames[f]
	relocate := func(b *spirv.Builder, v *spirv.Value, i int) {
		if offset, isLocal := fr.offsets[v.Args[i]]; isLocal {
			v.Args[i] = r.address(b, offset)
		}
	}
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			for i, from := range phi.Blocks {
				f.BeforeExit(from, func(b *spirv.Builder) { relocate(b, phi, i) })
			}
		}
	}
	for _, block := range f.Blocks {
		old := block.Insts
		block.Insts = nil
		b := r.merged.At(block)
		for _, v := range old {
			for i := range v.Args {
				relocate(b, v, i)
			}
			switch {
			case r.isRecursive(v):
				r.call(b, fr, v)
			case v.Op == spirv.OpReturn || v.Op == spirv.OpReturnValue:
				if fr.result != nil {
					ssa.StoreVariable(b, r.address(b, fr.offsets[fr.result]), fr.result, v.Args[0])
				}
				b.Branch(fr.leave.Block)
			default:
				b.Append(v)
			}
		}
	}
	r.merged.Blocks = append(r.merged.Blocks, f.Blocks...)
}

// call pushes a frame and jumps to the callee, and leaves the builder where that returns.
func (r *recursion) call(b *spirv.Builder, caller *frame, v *spirv.Value) {
	callee := r.frames[v.Func]
	moveTop := func(bytes int) *spirv.Value {
		top := b.Emit(spirv.OpIAdd, r.I64, b.Load(r.I64, r.top, spirv.Access{}), b.Const64(bytes))
		b.Store(r.top, top, spirv.Access{})
		return top
	}
	push := r.merged.AddBlock()
	b.If(b.Emit(spirv.OpULessThanEqual, r.Bool, moveTop(caller.size), b.Const64(r.bytes-callee.size)), push, r.overflow)

	b.Block = push
	r.sites++
	b.Store(r.address(b, 0), b.Const32(r.sites), unaligned)
	for i, param := range callee.params {
		ssa.StoreVariable(b, r.address(b, callee.offsets[param]), param, v.Args[i])
	}
	b.Branch(callee.start)

	b.Block = r.merged.AddBlock()
	callee.leave.AddCase(uint64(r.sites), b.Block)
	if callee.result != nil {
		v.ReplaceWith(ssa.LoadVariable(b, r.address(b, callee.offsets[callee.result]), callee.result, v.Type))
	}
	moveTop(-caller.size)
}

// makeStub gives a function a body that sets up the stack for callers outside the cycle.
func (r *recursion) makeStub(f *spirv.Function, number int) {
	fr := r.frames[f]
	f.Blocks, f.Locals = nil, nil
	stack := f.AddLocal(r.Array(r.I8, r.bytes), r.align)
	b := f.At(f.AddBlock())
	b.Store(stack, b.Const32(0), unaligned)
	for i, param := range fr.params {
		ssa.StoreVariable(b, b.Offset(stack, fr.offsets[param]), param, f.Params[i])
	}
	if b.Call(r.merged, stack, b.Const32(number)); fr.result == nil {
		b.Leave()
		return
	}
	b.Emit(spirv.OpReturnValue, r.Void, ssa.LoadVariable(b, b.Offset(stack, fr.offsets[fr.result]), fr.result, f.Result))
}
