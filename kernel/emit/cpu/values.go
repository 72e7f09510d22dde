package cpu

import (
	"math"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

// held is an LLVM value that later blocks may use. The order in which a warp runs blocks does not keep dominance, so they
// read it from a variable, of which LLVM makes SSA values again.
type held struct {
	llvm.Value
	home     *home // nil if it dominates the whole function
	variable llvm.Variable
}

// home is straight code, within which values are used as they are.
type home struct {
	end llvm.Gap
	// iteration is the start of its innermost loop, if it is in one. What it computed before that is of no more use.
	iteration *llvm.Gap
}

func (e *emitter) hold(v llvm.Value) *held {
	if v.IsConstant() {
		return &held{Value: v}
	}
	return &held{Value: v, home: e.home}
}

func (e *emitter) read(h *held) llvm.Value {
	if h.home == nil || h.home == e.home {
		return h.Value
	}
	if !h.variable.Exists() {
		h.variable = e.Variable(h.Type)
		e.Fill(h.home.end, func() { e.Set(h.variable, h.Value) })
		if h.home.iteration != nil {
			e.Fill(*h.home.iteration, func() { e.Forget(h.variable) })
		}
	}
	return e.Get(h.variable)
}

// value is what has been computed for a value of the graph. Its layout says which parts it has.
type value struct {
	bases  []*held // one for a uniform value, or one for each row
	exact  *held   // whether the bases of a guarded value are right
	vector *held   // of a varying value, or a guarded phi
	// last keeps what each lane computed last, for uses after a loop that lanes leave at different times.
	last llvm.Variable
}

func vectorType(t *spirv.Type) llvm.Type { return llvm.TypeOf(t).Of(abi.WarpSize) }

// base returns the first lane of a row of a value that is not varying.
func (e *emitter) base(v *spirv.Value, row int) llvm.Value {
	switch {
	case v == e.diverted:
		e.diverted = nil
		defer func() { e.diverted = v }()
		return e.Select(e.any(e.mask), e.base(v, row), e.diversion)
	case e.isFree(v):
		return e.rowCoordinate(v, row)
	case v.InFunction():
		bases := e.values[v.Index].bases
		return e.read(bases[min(row, len(bases)-1)])
	case v == e.unit.DataBase:
		return e.LoadInvariant(llvm.Pointer, e.argument(len(e.Offsets)-1), 1)
	case emit.IsShared(v) && e.checked != nil:
		return e.Offset(e.shared, (e.checked.NumberOf(v)-1)*SharedStride)
	case emit.IsShared(v):
		return e.Offset(e.shared, e.memory.offsets[v])
	case v.IsGlobal():
		return e.table(v)
	default:
		return llvm.Constant(v)
	}
}

// table returns one of the device library's constants, which are not among the program's variables.
func (e *emitter) table(v *spirv.Value) llvm.Value {
	address, ok := e.module.Table(v)
	if !ok {
		return e.fail(llvm.Pointer, "the variable "+v.Var.Name)
	}
	return address
}

// argument returns the address of one of the entry point's arguments.
func (e *emitter) argument(i int) llvm.Value {
	return e.Offset(e.launch, int(unsafe.Sizeof(Launch{}))+e.Offsets[i])
}

// exact returns whether the bases of a value that is not varying are right.
func (e *emitter) exact(v *spirv.Value) llvm.Value {
	if v.InFunction() && e.values[v.Index].exact != nil {
		return e.read(e.values[v.Index].exact)
	}
	return llvm.True(0)
}

// vector returns all lanes of a value, for a use in the current block.
func (e *emitter) vector(v *spirv.Value) llvm.Value {
	return e.vectorAt(v, e.block, map[*spirv.Value]llvm.Value{})
}

// vectorAt computes the lanes of a strided value anew at each use, so that a path on which only its bases matter never pays for them.
func (e *emitter) vectorAt(v *spirv.Value, use *spirv.Block, known map[*spirv.Value]llvm.Value) llvm.Value {
	l := e.at(v, use)
	switch {
	case e.leavesUneven(v, use):
		return e.Get(e.values[v.Index].last)
	case known[v].Name != "":
	case l.kind == uniform:
		known[v] = e.Splat(e.base(v, 0), abi.WarpSize)
	case e.values[v.Index].vector != nil:
		known[v] = e.read(e.values[v.Index].vector)
	case l.guarded:
		known[v] = e.computeVector(v, func(arg *spirv.Value) llvm.Value { return e.vectorAt(arg, v.Block, known) })
	default:
		known[v] = e.spread(v, l.stride)
	}
	return known[v]
}

// spread makes the lanes of a value from its bases.
func (e *emitter) spread(v *spirv.Value, stride int64) llvm.Value {
	if v.Type.Op == spirv.OpTypeBool {
		return e.Cast("bitcast", e.maskOfRows(func(row int) llvm.Value { return e.Cast("sext", e.base(v, row), llvm.I32) }), maskType)
	}
	lanes := e.shape.rowLanes()
	rows := make([]llvm.Value, e.shape.rows())
	for row := range rows {
		base, step := e.base(v, row), func(lane int) int64 { return int64(lane) * stride }
		switch {
		case stride == 0:
			rows[row] = e.Splat(base, lanes)
		case v.Type.IsPointer():
			rows[row] = e.Advance(base, llvm.Lanes(llvm.I64.Of(lanes), step))
		default:
			steps := e.Cast("trunc", llvm.Lanes(llvm.I64.Of(lanes), step), base.Type.Of(lanes))
			rows[row] = e.Binary("add", e.Splat(base, lanes), steps)
		}
	}
	return e.Concat(rows)
}

// operand returns a scalar for a uniform value, and otherwise a vector.
func (e *emitter) operand(v *spirv.Value) llvm.Value {
	if e.at(v, e.block).kind == uniform {
		return e.base(v, 0)
	}
	return e.vector(v)
}

func (e *emitter) operands(values []*spirv.Value) []llvm.Value { return mapValues(values, e.operand) }

func mapValues(values []*spirv.Value, translate func(*spirv.Value) llvm.Value) []llvm.Value {
	translated := make([]llvm.Value, len(values))
	for i, v := range values {
		translated[i] = translate(v)
	}
	return translated
}

// define records an instruction's result. scalar gives a row's base, and vector all lanes; the layout says which is asked.
func (e *emitter) define(v *spirv.Value, scalar func(row int) llvm.Value, vector func() llvm.Value) {
	own := &e.values[v.Index]
	switch l := e.layouts[v.Index]; l.kind {
	case uniform:
		own.bases = []*held{e.hold(scalar(0))}
	case strided:
		for row := range e.shape.rows() {
			own.bases = append(own.bases, e.hold(scalar(row)))
		}
	default:
		own.vector = e.hold(vector())
	}
}

// defineAs is define for a result that has been computed already.
func (e *emitter) defineAs(v *spirv.Value, result llvm.Value) {
	e.define(v, func(int) llvm.Value { return result }, func() llvm.Value { return result })
}

// emitArithmetic writes an instruction that touches no memory.
func (e *emitter) emitArithmetic(v *spirv.Value) {
	e.define(v, func(row int) llvm.Value {
		return e.compute(v, mapValues(v.Args, func(arg *spirv.Value) llvm.Value { return e.base(arg, row) }))
	}, func() llvm.Value {
		if mask, ok := e.compareIndex(v); ok {
			return mask
		}
		return e.computeVector(v, e.vector)
	})
	if e.layouts[v.Index].guarded {
		e.values[v.Index].exact = e.hold(e.guard(v))
	}
}

func (e *emitter) computeVector(v *spirv.Value, vector func(*spirv.Value) llvm.Value) llvm.Value {
	// A gather is cheaper from one base with a vector of offsets.
	if v.Op.IsAccessChain() && e.at(v.Args[0], v.Block).kind == uniform {
		return e.Advance(e.base(v.Args[0], 0), vector(v.Args[1]))
	}
	if llvm.IsDivision(v.Op) && e.at(v.Args[1], v.Block).kind == uniform {
		return e.Divide(v, vector(v.Args[0]), e.base(v.Args[1], 0))
	}
	return e.compute(v, mapValues(v.Args, vector))
}

func (e *emitter) compute(v *spirv.Value, args []llvm.Value) llvm.Value {
	if v.Op == spirv.OpExtInst && v.OpenCLName() == "rsqrt" && v.Type.Bits == 32 && e.level == AVX512 {
		return e.reciprocalRoot(args[0])
	}
	if result, ok := e.Compute(v, args); ok {
		return result
	}
	if v.Op == spirv.OpExtInst {
		return e.callMaths(v, args)
	}
	return e.fail(llvm.TypeOf(v.Type), "the instruction "+v.Op.String())
}

// guard returns whether the bases of an instruction's result stand for all of its lanes.
func (e *emitter) guard(v *spirv.Value) llvm.Value {
	exact := llvm.True(0)
	also := func(test llvm.Value) { exact = e.Binary("and", exact, test) }
	for _, arg := range v.Args {
		also(e.exact(arg))
	}
	x := e.at(v.Args[0], v.Block)
	for row := range e.shape.rows() {
		switch {
		case mayBeNegative(v, x):
			base := e.base(v.Args[0], row)
			also(e.Compare("icmp sge", base, llvm.Zero(base.Type)))
		case (v.Op == spirv.OpUConvert || v.Op == spirv.OpSConvert) && e.mayWrap(v, x):
			sign, least, most := "icmp u", int64(0), int64(math.MaxUint32)
			if v.Op == spirv.OpSConvert {
				sign, least, most = "icmp s", math.MinInt32, math.MaxInt32
			}
			test, span := "le", x.stride*int64(e.shape.rowLanes()-1)
			if span < 0 {
				test, most = "ge", least
			}
			also(e.Compare(sign+test, e.base(v.Args[0], row), llvm.Const(llvm.I32, int64(int32(most-span)))))
		}
	}
	return exact
}
