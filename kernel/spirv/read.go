package spirv

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// Limits on what a module declares.
const (
	maxDepth     = 256 // of a type or a constant expression
	maxTypeBytes = 1 << 46
	maxAlign     = 1 << 16
)

// entity is what one id stands for.
type entity struct {
	typ     *Type
	value   *Value
	block   *Block
	notes   *notes
	defined bool
}

// idPage holds the entities of neighbouring ids. A part of a binary has few of its ids, and so needs few pages.
type idPage [idsInPage]entity

const idsInPage = 128

// notes is what the module says about an id ahead of its definition.
type notes struct {
	Variable
	packed   bool
	decor    []Decoration
	set      string // the name of an extended instruction set
	text     string // of an OpString
	entry    string // the name of a kernel
	debug    *debugRecord
	function *Function
	specIDs  []uint32
}

type reader struct {
	*Module
	object  Object
	bound   uint32
	ids     []*idPage
	err     error
	bounds  map[*Function]int
	widths  map[*Function]int // of sub-groups
	pending []*Value          // constants and variables whose operands may lie in functions
	// describedGlobals are the records of variables outside functions, if the module keeps variables.
	describedGlobals []*debugRecord
	model            bool // OpMemoryModel was seen

	fn    *Function
	block *Block
	inits []*Value // the current function's variables that have initialisers
	sourceState
}

// Read adds the contents of a binary to the module. It drops hints, and all debug information but positions.
// Untyped pointers become pointers to bytes.
// A function with an instruction that the package does not know is marked Unsupported.
func (m *Module) Read(data []byte) (*Object, error) {
	if _, err := idBound(data); err != nil {
		return nil, err
	}
	return m.read(data)
}

// ReadPart is Read for a part of a binary.
func (m *Module) ReadPart(p Part) (*Object, error) { return m.read(p.binary) }

// idBound checks a binary's header, and returns the number that all its ids are below.
func idBound(data []byte) (int, error) {
	if !HasMagic(data) || len(data) < 4*headerWords {
		return 0, malformed("no header")
	}
	bound := int(binary.LittleEndian.Uint32(data[12:]))
	if bound > len(data)+1<<16 {
		return 0, malformed("the id bound %d is out of proportion to the module", bound)
	}
	return bound, nil
}

func (m *Module) read(data []byte) (*Object, error) {
	bound := binary.LittleEndian.Uint32(data[12:])
	r := &reader{Module: m, bound: bound, ids: make([]*idPage, bound/idsInPage+1), bounds: map[*Function]int{}, widths: map[*Function]int{}}
	r.object.Translated = binary.LittleEndian.Uint32(data[8:])>>16 == generatorTranslator
	r.object.Switches = map[uint32][]*Value{}
	if err := scanWhole(data, r.instruction); err != nil {
		return nil, err
	}
	if r.err == nil {
		r.finish()
	}
	if r.err != nil {
		return nil, r.err
	}
	return &r.object, nil
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = malformed(format, args...)
	}
}

func (r *reader) entity(id uint32) *entity {
	if id == 0 || id >= r.bound {
		r.fail("id %d is out of bounds", id)
		return &entity{}
	}
	if r.ids[id/idsInPage] == nil {
		r.ids[id/idsInPage] = new(idPage)
	}
	return &r.ids[id/idsInPage][id%idsInPage]
}

func (r *reader) notes(id uint32) *notes {
	e := r.entity(id)
	if e.notes == nil {
		e.notes = &notes{}
	}
	return e.notes
}

func (r *reader) typ(id uint32) *Type {
	if t := r.entity(id).typ; t != nil {
		return t
	}
	r.fail("id %d is not a type", id)
	return r.Void
}

// value returns the value of an id. Ahead of its definition, that is an OpNop which define fills in.
func (r *reader) value(id uint32) *Value {
	e := r.entity(id)
	if e.value == nil {
		e.value = &Value{Type: r.Void}
	}
	return e.value
}

func (r *reader) define(id uint32, v *Value) *Value {
	e := r.entity(id)
	if e.value == nil {
		e.value = v
	} else {
		*e.value = *v
	}
	return e.value
}

func (r *reader) function(id uint32) *Function {
	n := r.notes(id)
	if n.function == nil {
		n.function = r.NewFunction("", r.Void)
		n.function.ID = id
	}
	return n.function
}

func (r *reader) instruction(op Op, w []uint32) bool {
	if op == OpAsmTargetINTEL {
		return true // nothing needs it, and grammars disagree on whether it has a type
	}
	info := op.info()
	var t *Type
	var id uint32
	if len(w) < info.required+count(info.typed)+count(info.result) {
		r.fail("%v lacks operands", op)
		return false
	}
	if (op == OpExtInst || op == OpExtInstWithForwardRefsKHR) && r.nonSemantic(w[1], w[2], w[3], w[4:]) {
		return r.err == nil
	}
	if t = r.Void; info.typed {
		t = r.typ(w[0])
	}
	if w = w[count(info.typed):]; info.result {
		id, w = w[0], w[1:]
		e := r.entity(id)
		if e.defined {
			r.fail("id %d is defined twice", id)
		}
		e.defined = true
	}
	switch {
	case r.err != nil:
	case r.fn != nil:
		r.inFunction(op, t, id, w)
	case op >= OpTypeVoid && op <= OpTypeForwardPointer || op == OpTypeUntypedPointerKHR:
		r.declareType(op, id, w)
	case id != 0 && info.typed:
		r.declareValue(op, t, id, w)
	default:
		r.annotate(op, id, w)
	}
	return r.err == nil
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (r *reader) annotate(op Op, id uint32, w []uint32) {
	switch op {
	case OpMemoryModel:
		if r.model = true; w[0] != addressingPhysical64 {
			r.fail("not a 64-bit kernel module")
		}
	case OpExtInstImport:
		r.notes(id).set = decodeString(w)
	case OpString:
		r.notes(id).text = decodeString(w)
	case OpEntryPoint:
		if w[0] == modelKernel {
			r.notes(w[1]).entry = decodeString(w[2:])
			r.object.Entries = append(r.object.Entries, Entry{Name: r.notes(w[1]).entry, Func: r.function(w[1])})
		}
	case OpExecutionMode:
		if len(w) == 5 && (w[1] == modeMaxWorkgroupSize || w[1] == modeLocalSize) {
			r.bounds[r.function(w[0])] = int(min(w[2], 1<<16)) * int(min(w[3], 1<<16)) * int(min(w[4], 1<<16))
		}
		if len(w) == 3 && w[1] == modeSubgroupSize {
			r.widths[r.function(w[0])] = int(w[2])
		}
	case OpName:
		if n := r.notes(w[0]); n.Name == "" {
			n.Name = decodeString(w[1:])
		}
	case OpDecorate:
		r.decorate(r.notes(w[0]), DecorationKind(w[1]), w[2:])
	case OpGroupDecorate:
		r.fail("decoration groups are not supported")
	}
}

// lostAlign stands for a local variable's alignment of 256 or more, of which LLVM's back end keeps only the low 8 bits.
const lostAlign = 4096

func (r *reader) decorate(n *notes, kind DecorationKind, w []uint32) {
	var last uint32
	if len(w) > 0 {
		last = w[len(w)-1]
	}
	switch kind {
	case decorCPacked:
		n.packed = true
	case decorSpecID:
		n.specIDs = append(n.specIDs, last)
	case decorBuiltIn:
		n.BuiltIn = BuiltIn(last)
	case decorConstant:
		n.Constant = true
	case decorFuncParamAttr:
		n.ByVal, n.NoAlias = n.ByVal || last == attrByVal, n.NoAlias || last == attrNoAlias
	case decorLinkage:
		n.Name, n.Linkage = decodeString(w), Linkage(min(last, 2))+Export
	case decorAlignment:
		if n.Align = int(last); bits.OnesCount32(last) > 1 || last > maxAlign {
			r.fail("an alignment of %d", last)
		}
		if last == 0 && !r.object.Translated {
			n.Align = lostAlign
		}
	case FPFastMathMode:
		if last&fastMath != 0 && r.object.Translated {
			last |= AllowContract
		} else {
			last &^= fastMath // LLVM's back end sets it for reassociation alone, and a device would fuse
		}
		n.decor = append(n.decor, Decoration{kind, last & (coreFastMath | AllowContract)})
	case SaturatedConversion, FPRoundingMode, NoSignedWrap, NoUnsignedWrap:
		n.decor = append(n.decor, Decoration{kind, last})
	}
}

func (r *reader) declareType(op Op, id uint32, w []uint32) {
	t := Type{Op: op}
	switch op {
	case OpTypeVoid:
		r.entity(id).typ = r.Void
		return
	case OpTypeForwardPointer:
		if e := r.entity(w[0]); e.typ == nil {
			e.typ = r.BytePointer(StorageClass(w[1]))
		}
		return
	case OpTypeUntypedPointerKHR:
		r.entity(id).typ = r.BytePointer(StorageClass(w[0]))
		return
	case OpTypeInt, OpTypeFloat:
		t.Bits, t.Brain = int(w[0]), op == OpTypeFloat && len(w) > 1
		if t.Bits == 0 || t.Bits > 1<<12 {
			r.fail("a number of %d bits", t.Bits)
		}
	case OpTypeVector:
		t.Elem, t.Len = r.typ(w[0]), int(w[1])
		if t.Len == 0 || t.Len > 1<<10 || t.Elem.Members() > 0 {
			r.fail("a vector of %d %v", t.Len, t.Elem)
		}
	case OpTypeArray:
		n, ok := r.value(w[1]).Uint()
		if n == math.MaxUint64 {
			n = 0 // SPIR-V has no empty arrays, so newer compilers mark them with this length
		}
		t.Elem, t.Len = r.typ(w[0]), int(n)
		if !ok || n > maxTypeBytes/uint64(max(t.Elem.Size, 1)) {
			r.fail("an array's length is not a constant of reasonable size")
		}
	case OpTypePointer:
		t.Class, t.Elem = StorageClass(w[0]), r.typ(w[1])
	case OpTypeFunction, OpTypeStruct:
		if op == OpTypeFunction {
			t.Elem, w = r.typ(w[0]), w[1:]
		}
		t.Packed = r.notes(id).packed
		for _, field := range w {
			t.Fields = append(t.Fields, r.typ(field))
		}
	}
	if r.err != nil {
		return
	}
	declared := r.intern(t)
	if declared.depth > maxDepth || declared.Size > maxTypeBytes {
		r.fail("a type is too deep or too large")
	}
	r.entity(id).typ = declared
}

// declareValue reads an instruction with a result, outside any function.
func (r *reader) declareValue(op Op, t *Type, id uint32, w []uint32) {
	if t.Bits > 64 && !r.object.Translated && (op == OpConstant || op == OpConstantNull) {
		// LLVM's back end keeps only the low 64 bits, so the value is not known.
		r.define(id, &Value{Op: OpSpecConstant, Type: t})
		return
	}
	switch op {
	case OpFunction:
		r.beginFunction(t, id, w)
	case OpVariable, OpUntypedVariableKHR:
		r.declareGlobal(id, r.variable(op, t, id, w))
	case OpConstantTrue, OpConstantFalse:
		r.define(id, r.ConstBool(op == OpConstantTrue))
	case OpSpecConstantTrue, OpSpecConstantFalse:
		r.declareSwitch(id, op == OpSpecConstantTrue)
	case OpConstant, OpSpecConstant:
		if t.Bits == 0 {
			r.fail("a scalar constant of type %v", t)
			return
		}
		r.define(id, r.ConstWords(t, w...))
	case OpConstantNull:
		r.define(id, r.Null(t))
	case OpUndef:
		r.define(id, r.Undef(t))
	case OpConstantComposite, OpSpecConstantComposite:
		if len(w) != t.Members() {
			r.fail("a composite constant has %d members of %d", len(w), t.Members())
		}
		r.pending = append(r.pending, r.define(id, r.operands(OpConstantComposite, t, w)))
	case OpSpecConstantOp:
		inner := Op(w[0])
		if !constantOp(cmp.Or(typedChains[inner], inner)) || len(w)-1 < inner.info().required {
			r.fail("%v in a constant expression", inner)
			return
		}
		r.pending = append(r.pending, r.define(id, r.operands(inner, t, w[1:])))
	case OpConstantFunctionPointerINTEL:
		r.define(id, &Value{Op: op, Type: t, Func: r.function(w[0])})
	case OpAsmINTEL:
		r.define(id, &Value{Op: op, Type: t, Lits: slices.Clone(w[2:])})
	case OpConstantSampler:
		r.define(id, &Value{Op: op, Type: t})
	default:
		r.fail("%v outside a function", op)
	}
}

func (r *reader) declareSwitch(id uint32, isTrue bool) {
	v := r.define(id, new(*r.ConstBool(isTrue)))
	for _, number := range r.notes(id).specIDs {
		r.object.Switches[number] = append(r.object.Switches[number], v)
	}
}

// constantOp reports whether a constant expression may use the opcode.
func constantOp(op Op) bool {
	return op.IsAccessChain() || op.Known() && (op >= OpVectorShuffle && op <= OpCompositeInsert || op >= OpConvertFToU && op <= OpNot)
}

func literal(w []uint32) uint64 {
	if len(w) > 1 {
		return uint64(w[0]) | uint64(w[1])<<32
	}
	return uint64(w[0])
}

func (r *reader) variable(op Op, t *Type, id uint32, w []uint32) *Value {
	if !t.IsPointer() {
		r.fail("a variable of type %v", t)
	}
	if op == OpUntypedVariableKHR {
		t, w = r.Pointer(t.Class, r.typ(w[1])), w[1:]
	}
	v := &Value{Op: OpVariable, Type: t, Var: r.variableNotes(id)}
	if len(w) > 1 {
		v.Var.Init = r.value(w[1])
	}
	return v
}

func (r *reader) variableNotes(id uint32) *Variable {
	if n := r.entity(id).notes; n != nil {
		return &n.Variable
	}
	return &Variable{}
}

func (r *reader) declareGlobal(id uint32, v *Value) {
	v.Var.ID = id
	switch v.Type.Class {
	case Input:
		if known := r.builtIns[v.Var.BuiltIn]; known != nil {
			r.define(id, known)
		} else {
			r.builtIns[v.Var.BuiltIn] = r.define(id, v)
		}
	case Private:
		r.fail("a function's variable outside a function")
	default:
		r.object.Globals = append(r.object.Globals, r.define(id, v))
	}
}

// typedChains gives the access chain that each untyped one becomes. Its base type is kept in Pointee.
var typedChains = map[Op]Op{
	OpUntypedAccessChainKHR: OpAccessChain, OpUntypedInBoundsAccessChainKHR: OpInBoundsAccessChain,
	OpUntypedPtrAccessChainKHR: OpPtrAccessChain, OpUntypedInBoundsPtrAccessChainKHR: OpInBoundsPtrAccessChain,
}

// operands splits an instruction's words by its grammar.
func (r *reader) operands(op Op, t *Type, w []uint32) *Value {
	v := &Value{Op: op, Type: t}
	if typed, untyped := typedChains[op]; untyped {
		v.Op, v.Pointee, w = typed, r.typ(w[0]), w[1:]
	}
	info := v.Op.info()
	for i, word := range w {
		switch id, ok := info.isID(i); {
		case !ok:
			r.fail("%v has too many operands", op)
		case id:
			if v.Args == nil {
				v.Args = make([]*Value, 0, len(w))
			}
			v.Args = append(v.Args, r.value(word))
		default:
			v.Lits = append(v.Lits, word)
		}
	}
	return v
}
