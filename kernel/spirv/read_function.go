package spirv

import "slices"

func (r *reader) beginFunction(result *Type, id uint32, w []uint32) {
	f, n := r.function(id), r.notes(id)
	f.Name, f.Linkage, f.Result = n.Name, n.Linkage, result
	f.NoInline = w[0]&controlDontInline != 0
	r.define(id, &Value{Op: OpConstantFunctionPointerINTEL, Type: r.Pointer(Private, r.typ(w[1])), Func: f})
	r.object.Functions = append(r.object.Functions, f)
	r.fn, r.block, r.inits, r.sourceState = f, nil, nil, sourceState{}
}

func (r *reader) label(id uint32) *Block {
	e := r.entity(id)
	if e.block == nil {
		e.block = &Block{Index: -1}
	}
	return e.block
}

func (r *reader) inFunction(op Op, t *Type, id uint32, w []uint32) {
	f := r.fn
	switch op {
	case OpFunctionEnd:
		r.endFunction()
	case OpFunction:
		r.fail("a function inside a function")
	case OpFunctionParameter:
		f.Params = append(f.Params, r.define(id, &Value{Op: op, Type: t, Var: r.variableNotes(id)}))
	case OpLabel:
		r.block, r.pos = r.label(id), nil
		f.Blocks = append(f.Blocks, r.block)
	case OpVariable, OpUntypedVariableKHR:
		v := r.define(id, r.variable(op, t, id, w))
		if t.Class != Private {
			r.fail("a global variable inside a function")
		}
		if len(f.Blocks) > 1 && v.Var.Init == nil && (v.Type.Elem.Op == OpTypeArray || v.Type.Elem == r.I8) {
			// The translator writes an alloca of constant size so, though each run of it gives new memory.
			v.Op, v.Args, v.Pointee = OpVariableLengthArrayINTEL, []*Value{r.Const64(1)}, v.Type.Elem
			f.At(r.block).Append(v).Pos = r.position()
		} else if f.Locals = append(f.Locals, v); v.Var.Init != nil {
			r.inits = append(r.inits, v)
		}
	case OpUndef:
		r.define(id, r.Undef(t))
	case OpLine:
		r.setLine(r.sourceFile(w[0]), int(w[1]), int(w[2]))
	case OpNoLine:
		r.pos = nil
	case OpNop, OpLoopMerge, OpSelectionMerge, OpLoopControlINTEL,
		OpLifetimeStop, OpAssumeTrueKHR:
	case OpLifetimeStart:
		v := r.value(w[0])
		if v.Op == OpBitcast {
			v = v.Args[0]
		}
		if v.IsLocal() {
			v.Var.Scoped = true
		}
	default:
		switch {
		case r.block == nil:
			r.fail("%v outside a block", op)
		case op >= OpTypeVoid && op <= OpSpecConstantOp || op == OpConstantFunctionPointerINTEL:
			r.fail("%v inside a function", op)
		case op == OpFunctionCall && r.marksLine(w):
		case !op.Known():
			r.unsupported("the instruction with " + op.String())
		case f.Unsupported == "" || id != 0:
			r.append(id, r.decode(op, t, w))
		}
	}
}

func (r *reader) unsupported(what string) {
	if r.fn.Unsupported == "" {
		r.fn.Unsupported = what + " is not supported"
	}
}

func (r *reader) append(id uint32, v *Value) {
	if v.Op == OpVariableLengthArrayINTEL {
		v.Pointee, v.Var = v.Type.Elem, r.variableNotes(id)
	}
	if id != 0 {
		if n := r.entity(id).notes; n != nil {
			v.Decor = n.decor
		}
		v = r.define(id, v)
	}
	r.fn.At(r.block).Append(v).Pos = r.position()
}

// endInLiteral lists the vector loads and stores of OpenCL.std whose last operand is a count or a rounding mode.
var endInLiteral = []uint32{171, 174, 176, 178, 179, 181}

func (r *reader) decode(op Op, t *Type, w []uint32) *Value {
	v := &Value{Op: op, Type: t}
	switch op {
	case OpFunctionCall:
		v.Func, v.Args = r.function(w[0]), r.values(w[1:])
	case OpExtInst:
		if set := r.notes(w[0]).set; set != openCLStd {
			r.unsupported("the instruction set " + set)
		}
		ids := max(2, len(w)-count(slices.Contains(endInLiteral, w[1])))
		v.Lits, v.Args = append([]uint32{w[1]}, w[ids:]...), r.values(w[2:ids])
	case OpFmaKHR:
		v.Op, v.Lits, v.Args = OpExtInst, []uint32{OpenCLFma}, r.values(w[:3])
	case OpPhi:
		for ; len(w) >= 2; w = w[2:] {
			v.AddIncoming(r.value(w[0]), r.label(w[1]))
		}
	case OpBranch:
		v.Blocks = []*Block{r.label(w[0])}
	case OpBranchConditional:
		v.Args, v.Blocks = r.values(w[:1]), []*Block{r.label(w[1]), r.label(w[2])}
	case OpSwitch:
		v.Args, v.Blocks = r.values(w[:1]), []*Block{r.label(w[1])}
		width := 1 + count(v.Args[0].Type.Bits > 32)
		for w = w[2:]; len(w) > width; w = w[width+1:] {
			v.AddCase(literal(w[:width]), r.label(w[width]))
		}
	case OpLoad, OpStore, OpCopyMemory, OpCopyMemorySized:
		v = r.operands(op, t, w)
		access := v.Access()
		if op != OpLoad && op != OpStore && len(v.Lits) > 2 {
			// The source has an operand of its own.
			source := (&Value{Lits: v.Lits[1+count(access.Align != 0):]}).Access()
			if source.Align != access.Align {
				v.Decor = []Decoration{{Kind: HalfAligned, Operand: uint32(max(access.Align, source.Align))}}
			}
			access = Access{Align: max(min(access.Align, source.Align), 1), Volatile: access.Volatile || source.Volatile}
		}
		access.Nontemporal = access.Nontemporal && access.Volatile && !r.object.Translated
		v.SetAccess(access)
	default:
		return r.operands(op, t, w)
	}
	return v
}

func (r *reader) values(ids []uint32) []*Value {
	values := make([]*Value, len(ids))
	for i, id := range ids {
		values[i] = r.value(id)
	}
	return values
}

func (r *reader) endFunction() {
	f := r.fn
	r.fn = nil
	if f.Unsupported != "" {
		f.Reject(f.Unsupported)
	}
	if len(f.Blocks) == 0 {
		return
	}
	r.completePositions(f)
	f.Prepend(func(b *Builder) {
		for _, v := range r.inits {
			b.Store(v, v.Var.Init, Access{})
			v.Var.Init = nil
		}
	})
}

// finish checks what could not be checked before every id was defined.
func (r *reader) finish() {
	if r.fn != nil || !r.model {
		r.fail("cut off")
		return
	}
	defined := map[*Function]bool{}
	for _, f := range r.object.Functions {
		defined[f] = true
	}
	for _, page := range r.ids {
		if page == nil {
			continue
		}
		for _, e := range page {
			if e.notes != nil && e.notes.function != nil && !defined[e.notes.function] {
				r.fail("id %d is not a function", e.notes.function.ID)
			}
		}
	}
	for i, entry := range r.object.Entries {
		r.object.Entries[i].MaxThreads = r.bounds[entry.Func]
		r.object.Entries[i].SubgroupSize = r.widths[entry.Func]
	}
	r.describeShared()
	h := hoister{r, map[*Value]*Value{}, map[*Value]int{}}
	for _, v := range r.pending {
		if h.hoist(v, 0); r.object.Translated && v.Op.IsAccessChain() && v.Pointee == nil {
			v.Pointee = v.Args[0].Type.Elem
		}
	}
	for _, v := range r.object.Globals {
		if v.Var.Init != nil {
			v.Var.Init = h.hoist(v.Var.Init, 0)
		}
	}
	for _, f := range r.object.Functions {
		r.check(f)
	}
}

func (r *reader) check(f *Function) {
	for v := range f.Insts() {
		if slices.ContainsFunc(v.Args, func(arg *Value) bool { return arg.Op == OpNop }) {
			r.fail("%v in %s uses an id that is not a value", v.Op, f.Name)
		}
	}
	if err := f.Verify(); err != nil {
		r.fail("in %s, %v", f.Name, err)
	}
}

// hoister frees constant expressions from functions. LLVM's back end lets a global
// initialiser refer to an instruction of whichever function it was compiling.
type hoister struct {
	*reader
	done   map[*Value]*Value
	height map[*Value]int
}

func (h hoister) hoist(v *Value, depth int) *Value {
	if v.Op == OpNop || depth > maxDepth || v.InFunction() && !constantOp(v.Op) && v.Op != OpCopyObject {
		h.fail("a constant is undefined, circular or not constant")
	}
	if h.err != nil || len(v.Args) == 0 {
		return v
	}
	if known := h.done[v]; known != nil {
		return known
	}
	free := v
	if v.Block != nil {
		free = &Value{Op: v.Op, Type: v.Type, Args: slices.Clone(v.Args), Lits: v.Lits, Pointee: v.Pointee}
	}
	height := 0
	for i, arg := range free.Args {
		if free.Args[i] = h.hoist(arg, depth+1); len(arg.Args) > 0 {
			height = max(height, h.height[free.Args[i]]+1)
		}
	}
	if height > maxDepth {
		h.fail("a constant is too deep")
	}
	h.done[v], h.height[free] = free, height
	return free
}
