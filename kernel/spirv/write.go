package spirv

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
)

// section is a run of encoded instructions.
type section []uint32

type writer struct {
	*Module
	minor int
	err   error
	next  uint32

	typeIDs  map[*Type]uint32
	globals  map[*Value]uint32
	funcIDs  map[*Function]uint32
	used     map[*Function][]*Value // the global variables that each function names
	required map[capability]bool
	std      uint32

	entries, modes, names, decorations, declarations, code section

	// The ids of the current function's values and blocks start here.
	firstValue, firstBlock uint32
	fn                     *Function
}

// Write encodes the entry points and all that they reach as SPIR-V 1.minor.
// Every function that they reach must have a body or be Provided.
func (m *Module) Write(entries []Entry, minor int) ([]byte, error) {
	w := &writer{
		Module: m, minor: minor, next: 1,
		typeIDs: map[*Type]uint32{}, globals: map[*Value]uint32{},
		funcIDs: map[*Function]uint32{}, used: map[*Function][]*Value{},
		required: map[capability]bool{capAddresses: true, capKernel: true, capInt64: true},
	}
	w.std = w.newID()
	var roots []*Function
	for _, e := range entries {
		roots = append(roots, e.Func)
	}
	functions := Reachable(roots...)
	// Declarations must come first.
	slices.SortStableFunc(functions, func(a, b *Function) int { return count(b.Provided) - count(a.Provided) })
	for _, f := range functions {
		w.funcIDs[f] = w.newID()
	}
	for _, f := range functions {
		w.function(f)
	}
	for _, e := range entries {
		w.entry(e)
	}
	head := section{Magic, 1<<16 | uint32(minor)<<8, 0, w.next, 0}
	for _, c := range slices.Sorted(maps.Keys(w.required)) {
		w.emit(&head, OpCapability, uint32(c))
	}
	if w.required[capAtomicFloat32Add] || w.required[capAtomicFloat64Add] {
		w.emit(&head, OpExtension, encodeString("SPV_EXT_shader_atomic_float_add")...)
	}
	if w.required[capSubgroupShuffleINTEL] {
		w.emit(&head, OpExtension, encodeString("SPV_INTEL_subgroups")...)
	}
	if w.required[capRotateKHR] {
		w.emit(&head, OpExtension, encodeString("SPV_KHR_subgroup_rotate")...)
	}
	w.emit(&head, OpExtInstImport, append([]uint32{w.std}, encodeString(openCLStd)...)...)
	w.emit(&head, OpMemoryModel, addressingPhysical64, memoryModelOpenCL)
	// For any other language, Intel's runtime binds OpenCL C 1.2's atomics, which take no generic pointer.
	const openCLCPP, version = 4, 100000
	w.emit(&w.modes, OpSource, openCLCPP, version)
	if w.err != nil {
		return nil, w.err
	}
	words := slices.Concat(head, w.entries, w.modes, w.names, w.decorations, w.declarations, w.code)
	return binary.Append(nil, binary.LittleEndian, []uint32(words))
}

func (w *writer) fail(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

func (w *writer) newID() uint32 {
	w.next++
	return w.next - 1
}

func (w *writer) emit(s *section, op Op, operands ...uint32) {
	if len(operands) >= 0xffff {
		w.fail("%v has too many operands", op)
	}
	*s = append(append(*s, uint32(len(operands)+1)<<16|uint32(op)), operands...)
}

func (w *writer) decorate(id uint32, kind DecorationKind, operands ...uint32) {
	w.emit(&w.decorations, OpDecorate, append([]uint32{id, uint32(kind)}, operands...)...)
}

func (w *writer) declareImport(id uint32, name string) {
	w.required[capLinkage] = true
	w.decorate(id, decorLinkage, append(encodeString(name), linkageImport)...)
}

func (w *writer) entry(e Entry) {
	operands := append([]uint32{modelKernel, w.funcIDs[e.Func]}, encodeString(e.Name)...)
	listed := map[*Value]bool{}
	for _, f := range Reachable(e.Func) {
		for _, v := range w.used[f] {
			if !listed[v] && (w.minor >= 4 || v.Type.Class == Input) {
				listed[v] = true
				operands = append(operands, w.globals[v])
			}
		}
	}
	w.emit(&w.entries, OpEntryPoint, operands...)
	w.emit(&w.modes, OpExecutionMode, w.funcIDs[e.Func], modeContractionOff)
	if e.SubgroupSize != 0 {
		w.required[capSubgroupDispatch] = true
		w.emit(&w.modes, OpExecutionMode, w.funcIDs[e.Func], modeSubgroupSize, uint32(e.SubgroupSize))
	}
	if e.Scalar {
		// A compiler that spreads threads over SIMD lanes leaves alone a kernel that claims to use vectors.
		const int4 = 4<<16 | 2
		w.emit(&w.modes, OpExecutionMode, w.funcIDs[e.Func], modeVecTypeHint, int4)
	}
}

func (w *writer) typ(t *Type) uint32 {
	if id, ok := w.typeIDs[t]; ok {
		return id
	}
	operands := []uint32{0}
	switch t.Op {
	case OpTypeVoid, OpTypeBool:
	case OpTypeInt:
		operands = append(operands, uint32(t.Bits), 0)
		w.require(t.Bits == 8, capInt8)
		w.require(t.Bits == 16, capInt16)
	case OpTypeFloat:
		operands = append(operands, uint32(t.Bits))
		w.require(t.Bits == 16, capFloat16Buffer)
		w.require(t.Bits == 64, capFloat64)
	case OpTypeVector:
		operands = append(operands, w.typ(t.Elem), uint32(t.Len))
		w.require(t.Len > 4, capVector16)
	case OpTypeArray:
		operands = append(operands, w.typ(t.Elem), w.global(w.Const64(max(t.Len, 1))))
	case OpTypePointer:
		operands = append(operands, uint32(t.Class), w.typ(t.Elem))
		w.require(t.Class == Generic, capGenericPointer)
	case OpTypeFunction, OpTypeStruct:
		if t.Op == OpTypeFunction {
			operands = append(operands, w.typ(t.Elem))
		}
		for _, field := range t.Fields {
			operands = append(operands, w.typ(field))
		}
	default:
		w.fail("cannot write the type %v", t)
	}
	id := w.newID()
	w.typeIDs[t], operands[0] = id, id
	w.emit(&w.declarations, t.Op, operands...)
	if t.Packed {
		w.decorate(id, decorCPacked)
	}
	return id
}

func (w *writer) require(needed bool, c capability) {
	if needed {
		w.required[c] = true
	}
}

// valueType is typ for the type of a value, as opposed to a pointee.
func (w *writer) valueType(t *Type) uint32 {
	w.require(t.Scalar().Op == OpTypeFloat && t.Scalar().Bits == 16, capFloat16)
	return w.typ(t)
}

// global returns the id of a constant or a global variable, and declares it the first time.
func (w *writer) global(v *Value) uint32 {
	if id, ok := w.globals[v]; ok {
		return id
	}
	id := w.newID()
	w.globals[v] = id
	operands := []uint32{w.valueType(v.Type), id}
	switch v.Op {
	case OpVariable:
		operands = append(operands, w.variable(v, id)...)
	case OpConstant, OpConstantTrue, OpConstantFalse, OpConstantNull, OpUndef, OpConstantComposite:
		operands = append(operands, v.Lits...)
		for _, member := range v.Args {
			operands = append(operands, w.global(member))
		}
	default:
		w.fail("cannot write the constant %v", v.Op)
	}
	w.emit(&w.declarations, v.Op, operands...)
	return id
}

// variable decorates a variable and returns its operands.
func (w *writer) variable(v *Value, id uint32) []uint32 {
	if v.Var.Align != 0 {
		w.decorate(id, decorAlignment, uint32(v.Var.Align))
	}
	if v.IsGlobal() && v.Var.Name != "" {
		w.emit(&w.names, OpName, append([]uint32{id}, encodeString(v.Var.Name)...)...)
	}
	if v.Type.Class == Input || v.Type.Class == UniformConstant {
		w.decorate(id, decorConstant)
	}
	if v.Type.Class == Input {
		w.decorate(id, decorBuiltIn, uint32(v.Var.BuiltIn))
		w.declareImport(id, v.Var.Name)
	}
	if v.Var.Init != nil {
		return []uint32{uint32(v.Type.Class), w.global(v.Var.Init)}
	}
	return []uint32{uint32(v.Type.Class)}
}

func (w *writer) value(v *Value) uint32 {
	if v.InFunction() {
		return w.firstValue + uint32(v.Index)
	}
	if v.Op == OpVariable {
		w.used[w.fn] = append(w.used[w.fn], v)
	}
	return w.global(v)
}

func (w *writer) label(b *Block) uint32 { return w.firstBlock + uint32(b.Index) }

func (w *writer) function(f *Function) {
	if f.Provided {
		w.declareImport(w.funcIDs[f], f.Name)
	} else if len(f.Blocks) == 0 {
		w.fail("%s has no body", f.Name)
	}
	f.Order()
	w.fn, w.firstBlock = f, w.next
	w.firstValue = w.firstBlock + uint32(len(f.Blocks))
	w.next = w.firstValue + uint32(f.Number())
	signature := Type{Op: OpTypeFunction, Elem: f.Result}
	for _, p := range f.Params {
		signature.Fields = append(signature.Fields, p.Type)
	}
	var control uint32
	if f.Outlined {
		control = controlDontInline
	}
	w.emit(&w.code, OpFunction, w.valueType(f.Result), w.funcIDs[f], control, w.typ(w.intern(signature)))
	for _, p := range f.Params {
		w.emit(&w.code, OpFunctionParameter, w.valueType(p.Type), w.value(p))
		if p.Var.ByVal {
			w.decorate(w.value(p), decorFuncParamAttr, attrByVal)
		}
	}
	var operands []uint32
	for i, b := range f.Blocks {
		w.emit(&w.code, OpLabel, w.label(b))
		if i == 0 {
			for _, v := range f.Locals {
				w.emit(&w.code, OpVariable, append([]uint32{w.typ(v.Type), w.value(v)}, w.variable(v, w.value(v))...)...)
			}
		}
		for _, v := range b.Insts {
			if b.Unroll != nil && v.Op.IsTerminator() {
				const unroll = 1
				w.emit(&w.code, OpLoopMerge, w.label(b.Unroll.Exit), w.label(b.Unroll.Latch), unroll)
			}
			operands = w.operands(w.result(operands[:0], v), v)
			w.emit(&w.code, v.Op, operands...)
		}
	}
	w.emit(&w.code, OpFunctionEnd)
}

// result appends the type and the id of an instruction, and decorates it.
func (w *writer) result(out []uint32, v *Value) []uint32 {
	w.require(v.Op.IsAtomic() && v.Args[0].Type.Elem.Bits == 64, capInt64Atomics)
	w.require(v.Op == OpAtomicFAddEXT && v.Type.Bits == 32, capAtomicFloat32Add)
	w.require(v.Op == OpAtomicFAddEXT && v.Type.Bits == 64, capAtomicFloat64Add)
	w.require(v.Op == OpGroupAny || v.Op == OpGroupIAdd || v.Op == OpGroupBroadcast, capGroups)
	w.require(v.Op == OpGroupNonUniformRotateKHR, capRotateKHR)
	w.require(v.Op == OpSubgroupShuffleINTEL, capSubgroupShuffleINTEL)
	if !v.Op.info().typed {
		return out
	}
	id := w.value(v)
	for _, d := range v.Decor {
		switch d.Kind {
		case MaybeAtomic, Settled, Widened:
		case FPRoundingMode:
			w.decorate(id, d.Kind, d.Operand)
		case FPFastMathMode:
			// Before SPIR-V 1.6, only arithmetic takes it.
			if mode := d.Operand & coreFastMath; mode != 0 && v.Op >= OpFAdd && v.Op <= OpFMod {
				w.decorate(id, d.Kind, mode)
			}
		case NoSignedWrap, NoUnsignedWrap:
			if w.minor >= 4 {
				w.decorate(id, d.Kind)
			}
		default:
			w.decorate(id, d.Kind)
		}
	}
	return append(out, w.valueType(v.Type), id)
}

func (w *writer) operands(out []uint32, v *Value) []uint32 {
	args, lits := v.Args, v.Lits
	switch v.Op {
	case OpFunctionCall:
		out = append(out, w.funcIDs[v.Func])
	case OpExtInst:
		out = append(out, w.std, lits[0])
		for _, arg := range args {
			out = append(out, w.value(arg))
		}
		return append(out, lits[1:]...)
	case OpPhi:
		for i, arg := range args {
			out = append(out, w.value(arg), w.label(v.Blocks[i]))
		}
		return out
	case OpSwitch:
		out = append(out, w.value(args[0]), w.label(v.Blocks[0]))
		width := 1 + count(args[0].Type.Bits > 32)
		for i, target := range v.Blocks[1:] {
			out = append(append(out, lits[2*i:2*i+width]...), w.label(target))
		}
		return out
	case OpBranch, OpBranchConditional:
	default:
		for n, info := 0, v.Op.info(); len(lits) > 0; n++ {
			if id, _ := info.isID(n); id {
				out, args = append(out, w.value(args[0])), args[1:]
			} else {
				out, lits = append(out, lits[0]), lits[1:]
			}
		}
	}
	for _, arg := range args {
		out = append(out, w.value(arg))
	}
	for _, target := range v.Blocks {
		out = append(out, w.label(target))
	}
	return out
}
