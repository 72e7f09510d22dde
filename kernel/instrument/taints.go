package instrument

import (
	"slices"

	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// Kernels load and compute much that they then discard, so a read of unwritten memory is no fault in itself. Each value that
// may come from one has a taint beside it. A branch that has effects, an address, an atomic, a call of the device library and a store to
// global memory use their operands.

// followTaints gives each function but the kernel a taint for each parameter and each result, after the others.
func (in *instrumenter) followTaints(functions []*spirv.Function) {
	taints, own := map[*spirv.Value]*spirv.Value{}, findPrivacy(in.kernel, functions)
	for _, f := range functions {
		if f == in.kernel {
			continue
		}
		for _, p := range slices.Clone(f.Params) {
			taints[p] = f.AddParam(f.Module.I32)
		}
		var results []*spirv.Type
		for _, l := range emit.LeavesOf(f.Result) {
			results = append(results, l.Type)
		}
		if len(results) > 0 {
			f.Result = f.Module.Struct(false, append(results, slices.Repeat([]*spirv.Type{f.Module.I32}, len(results))...)...)
		}
	}
	for _, f := range functions {
		t := tainter{instrumenter: in, choices: findChoices(f, own), taints: taints, accesses: map[*spirv.Value]*spirv.Value{}}
		t.follow(f)
	}
}

// tainter follows the taints of one function.
type tainter struct {
	*instrumenter
	*spirv.Builder
	choices
	taints   map[*spirv.Value]*spirv.Value // without the values that are always clean
	accesses map[*spirv.Value]*spirv.Value // the inverse of checks
	// tainted has the values that may be, and holders the private variables that may hold one.
	tainted map[*spirv.Value]bool
	holders map[int]bool
	// copies gives the stores of a copy for its last, and an empty list for the others.
	copies map[*spirv.Value][]*spirv.Value
}

func (t *tainter) follow(f *spirv.Function) {
	f.Order()
	for v := range f.Insts() {
		if check := t.checks[v]; check != nil && !isCopy(v) {
			t.accesses[check] = v
		}
	}
	t.findTainted(f)
	t.findCopies(f)
	var phis []*spirv.Value
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if t.Builder = b; v.Op == spirv.OpPhi && t.tainted[v] {
			t.taints[v], phis = b.Emit(spirv.OpPhi, b.I32), append(phis, v)
			return v
		}
		return t.visit(v)
	})
	for _, phi := range phis {
		for edge, from := range phi.Blocks {
			f.BeforeExit(from, func(b *spirv.Builder) {
				t.Builder, b.Pos = b, phi.Pos
				t.taints[phi].AddIncoming(t.ofAny(t.sourcesOf(decided{phi, edge})), from)
			})
		}
	}
}

func isCallOfInstrumented(v *spirv.Value) bool {
	return v.Op == spirv.OpFunctionCall && isInstrumented(v.Func)
}

func isExchange(v *spirv.Value) bool {
	return warp.KindOf(v) == warp.Shuffle || warp.KindOf(v) == warp.Ballot
}

func (t *tainter) findTainted(f *spirv.Function) {
	t.tainted, t.holders = map[*spirv.Value]bool{}, map[int]bool{}
	for _, p := range f.Params {
		t.tainted[p] = t.taints[p] != nil
	}
	for changed := true; changed; {
		changed = false
		for v := range f.Insts() {
			check := t.checks[v]
			if check != nil && check.Calls(PrivateName) && v.Op == spirv.OpStore {
				if variable := t.SiteOf(check).Variable; t.anyTainted(t.sourcesOf(decided{v, 0})) && !t.holders[variable] {
					t.holders[variable], changed = true, true
				}
			} else if !t.tainted[v] && v.Type != f.Module.Void && t.mayBeTainted(v, check) {
				t.tainted[v], changed = true, true
			}
		}
	}
}

func (t *tainter) mayBeTainted(v, check *spirv.Value) bool {
	switch {
	case check != nil && v.Op != spirv.OpExtInst:
		site := t.SiteOf(check)
		return !site.Updates && (check.Calls(AccessName) || t.holders[site.Variable])
	case v.Op == spirv.OpLoad || v.Op.IsAtomic():
		return false
	case v.Op == spirv.OpFunctionCall && !isExchange(v):
		return isCallOfInstrumented(v)
	}
	for edge := range v.Blocks { // of a phi
		if t.anyTainted(t.sourcesOf(decided{v, edge})) {
			return true
		}
	}
	return t.anyTainted(v.Args)
}

func (t *tainter) anyTainted(values []*spirv.Value) bool {
	return slices.ContainsFunc(values, func(v *spirv.Value) bool { return t.tainted[v] })
}

// findCopies groups the stores that a pass has made of a copy of a struct, which follow one another and share a base.
func (t *tainter) findCopies(f *spirv.Function) {
	t.copies = map[*spirv.Value][]*spirv.Value{}
	for _, block := range f.Blocks {
		var group []*spirv.Value
		for _, v := range block.Insts {
			if v.Op != spirv.OpStore {
				continue
			}
			if !ssa.IsDecorated(v, spirv.Copied) {
				group = nil
				continue
			}
			if n := len(group); n > 0 && baseOf(group[0].Args[0]) == baseOf(v.Args[0]) {
				t.copies[group[n-1]] = []*spirv.Value{}
			} else {
				group = nil
			}
			group = append(group, v)
			t.copies[v] = group
		}
	}
}

// baseOf strips casts and constant offsets from a pointer.
func baseOf(pointer *spirv.Value) *spirv.Value {
	for ssa.DerivesPointer(pointer) && (!pointer.Op.IsAccessChain() || !pointer.Args[1].InFunction()) {
		pointer = pointer.Args[0]
	}
	return pointer
}

func (t *tainter) of(v *spirv.Value) *spirv.Value {
	if taint := t.taints[v.Current()]; taint != nil {
		return taint
	}
	return t.Const32(0)
}

// either gives one of two taints, which is 0 only if both are.
func (t *tainter) either(a, b *spirv.Value) *spirv.Value {
	switch {
	case a.IsZero() || a == b:
		return b
	case b.IsZero():
		return a
	default:
		return t.Append(&spirv.Value{Op: spirv.OpExtInst, Type: t.I32, Args: []*spirv.Value{a, b}, Lits: []uint32{spirv.OpenCLUnsignedMax}})
	}
}

func (t *tainter) ofAny(values []*spirv.Value) *spirv.Value {
	taint := t.Const32(0)
	for _, v := range values {
		taint = t.either(taint, t.of(v))
	}
	return taint
}

func (t *tainter) use(values ...*spirv.Value) {
	if taint := t.ofAny(values); !taint.IsZero() {
		t.call(t.Builder, UseName, t.addSite(t.Builder, Site{}), taint)
	}
}

// visit is for Function.Rewrite. A check comes before its access, so it does the work for both.
func (t *tainter) visit(v *spirv.Value) *spirv.Value {
	switch {
	case t.accesses[v] != nil:
		t.visitCheck(v, t.accesses[v])
	case t.checks[v] != nil && v.Op != spirv.OpExtInst, t.branches[v]:
	case v.Op == spirv.OpBranchConditional, v.Op == spirv.OpSwitch, v.Calls(CopyName), v.Calls(MaskName):
		t.use(v.Args...)
	case v.Op == spirv.OpReturnValue:
		v.Args = t.withTaints(v.Args)
	case isCallOfInstrumented(v):
		return t.visitCall(v)
	case v.Op == spirv.OpFunctionCall && v.Func.NoInline:
		t.use(v.Args...)
	case t.tainted[v]:
		t.taints[v] = t.compute(v)
	}
	return v
}

func (t *tainter) withTaints(values []*spirv.Value) []*spirv.Value {
	all := slices.Clone(values)
	for _, v := range values {
		all = append(all, t.of(v))
	}
	return all
}

func (t *tainter) visitCall(v *spirv.Value) *spirv.Value {
	isScalar := v.Type != t.Void && !emit.IsComposite(v.Type)
	if !isScalar {
		v.Args, v.Type = t.withTaints(v.Args), v.Func.Result
		return v
	}
	call := t.Append(&spirv.Value{Op: v.Op, Type: v.Func.Result, Func: v.Func, Args: t.withTaints(v.Args)})
	result := t.Extract(call, 0)
	t.taints[result] = t.Extract(call, 1)
	return result
}

func (t *tainter) visitCheck(check, access *spirv.Value) {
	if t.tainted[access] && access.Op != spirv.OpExtInst {
		t.taints[access] = check
	}
	if access.Op == spirv.OpLoad || access.Op == spirv.OpStore || access.Op == spirv.OpExtInst {
		t.use(check.Args[1])
	} else {
		t.use(access.Args...)
	}
	site := t.SiteOf(check)
	if site.Taints = check.Calls(PrivateName) && t.holders[site.Variable]; access.Op != spirv.OpStore {
		return
	}
	taint := t.ofAny(t.sourcesOf(decided{access, 0}))
	if pieces, isPiece := t.copies[access]; isPiece && !taint.IsZero() && check.Calls(AccessName) {
		// Padding and unused members may be copied. A copy of nothing else is a use.
		all := t.ConstBool(len(pieces) > 0)
		for _, piece := range pieces {
			all = t.Emit(spirv.OpLogicalAnd, t.Bool, all, t.Coerce(t.of(piece.Args[1]), t.Bool))
		}
		taint = t.Emit(spirv.OpBitwiseOr, t.I32, taint, t.Emit(spirv.OpSelect, t.I32, all, t.Const32(0), t.Const32(Quiet)))
	}
	check.Args[2] = taint
}

// compute gives the taint of an instruction that touches no memory.
func (t *tainter) compute(v *spirv.Value) *spirv.Value {
	switch {
	case v.Op == spirv.OpCompositeExtract:
		call := v.Args[0]
		return t.Extract(call, call.Type.Members()/2+int(v.Lits[0]))
	case warp.KindOf(v) == warp.Shuffle && t.taints[v.Args[0]] != nil:
		return t.either(t.Append(&spirv.Value{Op: v.Op, Type: t.I32, Func: v.Func, Args: []*spirv.Value{t.of(v.Args[0]), v.Args[1]}}), t.of(v.Args[1]))
	case v.Op == spirv.OpSelect:
		chosen := t.of(v.Args[1])
		if other := t.of(v.Args[2]); other != chosen {
			chosen = t.Emit(spirv.OpSelect, t.I32, v.Args[0], chosen, other)
		}
		return t.either(t.of(v.Args[0]), chosen)
	case v.Op == spirv.OpLogicalAnd, v.Op == spirv.OpBitwiseAnd, v.Op == spirv.OpIMul:
		return t.unlessAbsorbed(v, t.Null(v.Type))
	case v.Op == spirv.OpLogicalOr:
		return t.unlessAbsorbed(v, t.ConstBool(true))
	case v.Op == spirv.OpBitwiseOr:
		return t.unlessAbsorbed(v, t.Const(v.Type, ^uint64(0)))
	default:
		return t.ofAny(v.Args)
	}
}

// unlessAbsorbed gives no taint where one operand is clean, and has the value that decides the result alone.
func (t *tainter) unlessAbsorbed(v, absorbing *spirv.Value) *spirv.Value {
	taint, equal := t.ofAny(v.Args), spirv.OpIEqual
	if v.Type == t.Bool {
		equal = spirv.OpLogicalEqual
	}
	for i, arg := range v.Args {
		if t.taints[v.Args[1-i]] == nil || !arg.InFunction() && arg != absorbing {
			continue
		}
		absorbs := t.Emit(equal, t.Bool, arg, absorbing)
		if own := t.taints[arg]; own != nil {
			absorbs = t.Emit(spirv.OpLogicalAnd, t.Bool, absorbs, t.Emit(spirv.OpIEqual, t.Bool, own, t.Const32(0)))
		}
		taint = t.Emit(spirv.OpSelect, t.I32, absorbs, t.Const32(0), taint)
	}
	return taint
}
