package spirv

import (
	"iter"
	"slices"
)

// Function is a function, or the declaration of one if it has no blocks.
type Function struct {
	Module   *Module
	ID       uint32 // in the binary that it was read from, or 0
	Name     string
	Linkage  Linkage
	Result   *Type
	Params   []*Value
	Locals   []*Value // its variables
	Blocks   []*Block // the entry first
	NoInline bool
	Outlined bool // the device's compiler is asked not to inline it either
	// Provided marks a declaration that the device's compiler defines.
	Provided bool
	// Unsupported, when not empty, says why the function cannot run. It has no blocks then.
	Unsupported string
}

// Block is a basic block: phis, then other instructions, then one terminator.
type Block struct {
	Insts []*Value
	// Index and Preds hold as of the last Function.Order. Preds names each block once.
	Index int
	Preds []*Block
	// Unroll asks the device's compiler to unroll the loop that the block heads. Only Write looks at it, and no pass keeps it up.
	Unroll *LoopMerge
}

// LoopMerge names the block after a loop, and the one from which it goes round.
type LoopMerge struct{ Exit, Latch *Block }

// NewFunction returns a function with no parameters and no blocks.
func (m *Module) NewFunction(name string, result *Type) *Function {
	return &Function{Module: m, Name: name, Result: result}
}

// AddParam appends a parameter.
func (f *Function) AddParam(t *Type) *Value {
	v := &Value{Op: OpFunctionParameter, Type: t, Var: &Variable{}}
	f.Params = append(f.Params, v)
	return v
}

// AddLocal adds a variable. An align of 0 means the type's own.
func (f *Function) AddLocal(t *Type, align int) *Value {
	v := f.Module.NewVariable(Private, t, Variable{Align: align})
	f.Locals = append(f.Locals, v)
	return v
}

// AddBlock appends an empty block.
func (f *Function) AddBlock() *Block {
	b := &Block{Index: len(f.Blocks)}
	f.Blocks = append(f.Blocks, b)
	return b
}

// Reject drops the body of a function that cannot run, and records the first reason.
func (f *Function) Reject(why string) {
	f.Blocks, f.Locals = nil, nil
	if f.Unsupported == "" {
		f.Unsupported = why
	}
}

// Insts yields every instruction.
func (f *Function) Insts() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, b := range f.Blocks {
			for _, v := range b.Insts {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// Size returns the number of instructions.
func (f *Function) Size() int {
	n := 0
	for _, b := range f.Blocks {
		n += len(b.Insts)
	}
	return n
}

// Number sets the Index of each parameter, local and instruction, and returns their count.
func (f *Function) Number() int {
	n := 0
	number := func(values []*Value) {
		for _, v := range values {
			v.Index = n
			n++
		}
	}
	number(f.Params)
	number(f.Locals)
	for _, b := range f.Blocks {
		number(b.Insts)
	}
	return n
}

// Rewrite calls visit on each instruction, with a builder that emits ahead of it. visit
// returns the instruction to keep it, nil to delete it, or a value to take its place.
// What visit emits is not visited, and gets the instruction's position.
func (f *Function) Rewrite(visit func(b *Builder, v *Value) *Value) {
	for _, block := range f.Blocks {
		old := block.Insts
		block.Insts = make([]*Value, 0, len(old))
		b := f.At(block)
		for _, v := range old {
			v.resolve()
			b.Pos = v.Pos
			switch w := visit(b, v); w {
			case v:
				block.Insts = append(block.Insts, v)
			case nil:
			default:
				v.ReplaceWith(w)
			}
		}
	}
	f.Resolve()
}

// Resolve makes every operand name its replacement.
func (f *Function) Resolve() {
	for v := range f.Insts() {
		v.resolve()
	}
}

func (v *Value) resolve() {
	for i, arg := range v.Args {
		if arg.replacement != nil {
			v.Args[i] = arg.Current()
		}
	}
}

// Prepend runs emit with a builder at the very start of the function.
func (f *Function) Prepend(emit func(b *Builder)) {
	entry := f.Blocks[0]
	rest, b := entry.Insts, f.At(entry)
	b.Pos, entry.Insts = f.Start(), nil
	emit(b)
	entry.Insts = append(entry.Insts, rest...)
}

// AfterPhis runs emit with a builder just past a block's phis.
func (f *Function) AfterPhis(block *Block, emit func(b *Builder)) {
	n := len(block.Phis())
	rest := slices.Clone(block.Insts[n:])
	block.Insts = block.Insts[:n]
	emit(f.At(block))
	block.Insts = append(block.Insts, rest...)
}

// BeforeExit runs emit with a builder just ahead of a block's terminator.
func (f *Function) BeforeExit(block *Block, emit func(b *Builder)) {
	last := block.Terminator()
	block.Insts = block.Insts[:len(block.Insts)-1]
	b := f.At(block)
	b.Pos = last.Pos
	emit(b)
	block.Insts = append(block.Insts, last)
}

// Terminator returns the block's last instruction.
func (b *Block) Terminator() *Value { return b.Insts[len(b.Insts)-1] }

// Succs returns the blocks that b branches to, with repeats.
func (b *Block) Succs() []*Block { return b.Terminator().Blocks }

// Phis returns the block's phis.
func (b *Block) Phis() []*Value {
	n := 0
	for n < len(b.Insts) && b.Insts[n].Op == OpPhi {
		n++
	}
	return b.Insts[:n]
}

// RenamePred makes the block's phis expect from to what they expected from from.
func (b *Block) RenamePred(from, to *Block) {
	for _, phi := range b.Phis() {
		if i := slices.Index(phi.Blocks, from); i >= 0 {
			phi.Blocks[i] = to
		}
	}
}

// InheritEdges tells the block's successors that it now ends with the terminator that from had.
func (b *Block) InheritEdges(from *Block) {
	for _, succ := range b.Succs() {
		succ.RenamePred(from, b)
	}
}

// Reachable returns the functions that roots reach through calls, roots included,
// each after its callees unless they are recursive.
func Reachable(roots ...*Function) []*Function {
	type frame struct {
		f       *Function
		callees []*Function
	}
	var order []*Function
	seen := map[*Function]bool{}
	stack := []frame{{callees: roots}}
	for {
		top := &stack[len(stack)-1]
		if len(top.callees) == 0 {
			if len(stack) == 1 {
				return order
			}
			order = append(order, top.f)
			stack = stack[:len(stack)-1]
			continue
		}
		next := top.callees[0]
		top.callees = top.callees[1:]
		if !seen[next] {
			seen[next] = true
			stack = append(stack, frame{next, next.Callees()})
		}
	}
}

// Callees returns the target of each direct call, with repeats.
func (f *Function) Callees() []*Function {
	var callees []*Function
	for v := range f.Insts() {
		if v.Op == OpFunctionCall {
			callees = append(callees, v.Func)
		}
	}
	return callees
}
