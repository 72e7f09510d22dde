package cpu

import (
	"math"
	"math/bits"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

// Comparing an index with a bound picks a run of lanes at one end of each row. Scalar code finds that mask sooner than
// vectors do, and LLVM can often tell from one comparison whether it is empty.

// order is a comparison of integers.
type order struct{ signed, less, orEqual bool }

var orders = map[spirv.Op]order{
	spirv.OpULessThan: {false, true, false}, spirv.OpULessThanEqual: {false, true, true},
	spirv.OpUGreaterThan: {false, false, false}, spirv.OpUGreaterThanEqual: {false, false, true},
	spirv.OpSLessThan: {true, true, false}, spirv.OpSLessThanEqual: {true, true, true},
	spirv.OpSGreaterThan: {true, false, false}, spirv.OpSGreaterThanEqual: {true, false, true},
}

func (o order) String() string {
	pick := func(b bool, yes, no string) string { return map[bool]string{true: yes, false: no}[b] }
	return "icmp " + pick(o.signed, "s", "u") + pick(o.less, "l", "g") + pick(o.orEqual, "e", "t")
}

// compareIndex returns the lanes of a comparison between a value that rises along each row and one that is the same there.
// ok is false for any other instruction, and in a speculated block, whose operands may be undefined and so must decide no branch.
func (e *emitter) compareIndex(v *spirv.Value) (mask llvm.Value, ok bool) {
	if e.speculated {
		return mask, false
	}
	o, ordered := orders[v.Op]
	if !ordered && v.Op != spirv.OpIEqual && v.Op != spirv.OpINotEqual || v.Args[0].Type.Op != spirv.OpTypeInt || v.Args[0].Type.Bits < 32 {
		return mask, false
	}
	index, bound := v.Args[0], v.Args[1]
	if e.at(index, e.block).stride == 0 {
		index, bound, o.less = bound, index, !o.less
	}
	x, n := e.at(index, e.block), e.at(bound, e.block)
	if x.kind != strided || n.kind == varying || n.stride != 0 || bits.OnesCount64(uint64(x.stride)) != 1 ||
		x.stride < 0 || x.stride > 1<<maxZeros || !ordered && x.stride != 1 {
		return mask, false
	}
	lanes := e.shape.rowLanes()
	span := x.stride * int64(lanes-1)
	exact := e.Binary("and", e.exact(index), e.exact(bound))
	mayWrap := ordered && !x.fillsAlignedSpan(lanes)
	for row := 0; mayWrap && row < e.shape.rows(); row++ {
		base, most := e.base(index, row), int64(-1)
		if o.signed {
			most = math.MaxInt64 >> (64 - index.Type.Bits)
		}
		exact = e.Binary("and", exact, e.Compare(order{o.signed, true, true}.String(), base, llvm.Const(base.Type, most-span)))
	}
	byRows := func() llvm.Value {
		return e.maskOfRows(func(row int) llvm.Value {
			if ordered {
				return e.lanesInOrder(o, e.base(index, row), e.base(bound, row), x.stride)
			}
			lane := e.Binary("sub", e.base(bound, row), e.base(index, row))
			equal := e.Binary("shl", llvm.Const(llvm.I32, 1), e.Cast("trunc", lane, llvm.I32))
			equal = e.Select(e.Compare("icmp ult", lane, llvm.Const(lane.Type, int64(lanes))), equal, llvm.Zero(llvm.I32))
			if v.Op == spirv.OpINotEqual {
				return e.Not(equal)
			}
			return equal
		})
	}
	if !mayWrap && !x.guarded && !n.guarded {
		return e.Cast("bitcast", byRows(), maskType), true
	}
	return e.Cast("bitcast", e.Either(exact, byRows, func() llvm.Value { return e.bits(e.computeVector(v, e.vector)) }), maskType), true
}

// lanesInOrder gives a bit for each lane of a row, which does not wrap, for which a comparison with a bound holds.
func (e *emitter) lanesInOrder(o order, base, bound llvm.Value, stride int64) llvm.Value {
	last := int64(e.shape.rowLanes() - 1)
	// If it holds for any lane, it does for the one at the near end, and for as many more as fit in the distance.
	near, far := base, e.With("add", base, stride*last)
	distance := e.Binary("sub", bound, near)
	if !o.less {
		near, far = far, near
		distance = e.Binary("sub", near, bound)
	}
	all := llvm.Const(llvm.I32, -1)
	return e.Choose(e.Compare(o.String(), near, bound), func() llvm.Value {
		return e.Either(e.Compare(o.String(), far, bound), func() llvm.Value { return all }, func() llvm.Value {
			if !o.orEqual {
				distance = e.With("sub", distance, 1)
			}
			more := e.Cast("trunc", e.With("lshr", distance, int64(bits.TrailingZeros64(uint64(stride)))), llvm.I32)
			if o.less {
				return e.Binary("lshr", all, e.Binary("sub", llvm.Const(llvm.I32, abi.WarpSize-1), more))
			}
			return e.Binary("shl", all, e.Binary("sub", llvm.Const(llvm.I32, last), more))
		})
	}, func() llvm.Value { return llvm.Zero(llvm.I32) })
}

// maskOfRows joins the low bits of a word for each row.
func (e *emitter) maskOfRows(ofRow func(row int) llvm.Value) llvm.Value {
	lanes, all := e.shape.rowLanes(), llvm.Zero(llvm.I32)
	for row := range e.shape.rows() {
		all = e.Binary("or", all, e.With("shl", e.With("and", ofRow(row), int64(int32(1<<lanes-1))), int64(row*lanes)))
	}
	return all
}
