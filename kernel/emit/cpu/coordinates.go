package cpu

import (
	"math/bits"
	"slices"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

// coordinate is one axis of a built-in variable.
type coordinate struct {
	which spirv.BuiltIn
	axis  int
}

func coordinateOf(call *spirv.Value) coordinate {
	which, _ := call.Args[0].Int()
	axis, _ := call.Args[1].Int()
	return coordinate{spirv.BuiltIn(which), axis}
}

// hoistCoordinates reads each coordinate once, at the function's start.
func hoistCoordinates(f *spirv.Function) {
	first := map[coordinate]*spirv.Value{}
	var calls []*spirv.Value
	for _, block := range f.Blocks {
		block.Insts = slices.DeleteFunc(block.Insts, func(v *spirv.Value) bool {
			if !v.Calls(emit.CoordinateName) {
				return false
			}
			if c := coordinateOf(v); first[c] != nil {
				v.ReplaceWith(first[c])
			} else {
				first[c], calls = v, append(calls, v)
			}
			return true
		})
	}
	f.Prepend(func(b *spirv.Builder) {
		for _, call := range calls {
			b.Append(call).Pos = b.Pos
		}
	})
	f.Resolve()
}

func (s Shape) isLine() bool { return s == Line || s == PartialLine }

func (a *analysis) coordinateLayout(c coordinate) layout {
	rowZeros := bits.TrailingZeros(uint(a.shape.rowLanes()))
	switch {
	case c == coordinate{spirv.WorkgroupSize, 0} && a.shape.hasWholeWarps():
		return layout{kind: uniform, zeros: rowZeros}
	case c.which != spirv.LocalInvocationID:
		return layout{kind: uniform}
	case a.shape == AnyShape:
		return layout{kind: varying}
	case c.axis == 0:
		return layout{kind: strided, stride: 1, zeros: rowZeros, small: true}
	case a.shape.isLine(), c.axis == 2 && a.shape.isPlane():
		return layout{kind: uniform, zeros: maxZeros}
	case a.shape.rows() == 1:
		return layout{kind: uniform}
	default:
		return layout{kind: strided}
	}
}

// launchField reads the nth word of a field of Launch.
func launchField(f *llvm.Function, launch llvm.Value, offset uintptr, n int) llvm.Value {
	return f.LoadInvariant(llvm.I32, f.Offset(launch, int(offset)+4*n), 4)
}

func (e *emitter) blockSize(axis int) llvm.Value {
	switch {
	case axis == 1 && e.shape.isLine(), axis == 2 && e.shape.isPlane():
		return llvm.Const(llvm.I32, 1)
	case axis == 0 && e.shape.rows() > 1:
		return llvm.Const(llvm.I32, int64(e.shape.rowLanes()))
	}
	size := launchField(e.Function, e.launch, unsafe.Offsetof(Launch{}.Block), axis)
	if axis == 0 && e.shape.hasWholeWarps() {
		return e.With("and", size, -abi.WarpSize) // which tells LLVM what the analysis knows
	}
	return size
}

// coordinate returns a coordinate of the threads that have these numbers in their block.
func (e *emitter) coordinate(c coordinate, thread llvm.Value) llvm.Value {
	switch c.which {
	case spirv.WorkgroupID:
		return e.blockID[c.axis]
	case spirv.NumWorkgroups:
		return launchField(e.Function, e.launch, unsafe.Offsetof(Launch{}.Grid), c.axis)
	case spirv.WorkgroupSize:
		return e.blockSize(c.axis)
	case spirv.LocalInvocationID:
		return e.threadID(c.axis, thread)
	default:
		return e.fail(llvm.I32, "a built-in variable")
	}
}

func (e *emitter) threadID(axis int, thread llvm.Value) llvm.Value {
	if e.shape.isLine() {
		return [...]llvm.Value{thread, llvm.Zero(thread.Type), llvm.Zero(thread.Type)}[axis]
	}
	like := func(v llvm.Value) llvm.Value {
		if thread.Type.Lanes == 0 {
			return v
		}
		return e.Splat(v, thread.Type.Lanes)
	}
	divide := func(n llvm.Value, axis int) (quotient, remainder llvm.Value) {
		size := like(e.blockSize(axis))
		if size.IsConstant() {
			return e.Binary("udiv", n, size), e.Binary("urem", n, size)
		}
		reciprocal := like(launchField(e.Function, e.launch, unsafe.Offsetof(Launch{}.Reciprocals), axis))
		quotient = e.With("lshr", e.Binary("mul", n, reciprocal), reciprocalBits)
		return quotient, e.With("and", e.Binary("sub", n, e.Binary("mul", quotient, size)), abi.MaxBlock-1)
	}
	row, x := divide(thread, 0)
	if axis == 0 {
		return x
	}
	z, y := llvm.Zero(row.Type), row
	if !e.shape.isPlane() {
		z, y = divide(row, 1)
	}
	return [...]llvm.Value{1: y, 2: z}[axis]
}

// isFree reports whether a value is a coordinate that costs nothing to compute. It then does not have to be kept across
// a barrier, and LLVM knows it after one.
func (e *emitter) isFree(v *spirv.Value) bool {
	if v.Op == spirv.OpUConvert {
		return e.isFree(v.Args[0])
	}
	if !v.Calls(emit.CoordinateName) {
		return false
	}
	c := coordinateOf(v)
	return c.which != spirv.LocalInvocationID || e.shape.isLine() || e.shape.rows() > 1 && (c.axis == 0 || e.shape.isPlane())
}

// rowCoordinate returns a row's base of a coordinate, or of a conversion of one.
func (e *emitter) rowCoordinate(v *spirv.Value, row int) llvm.Value {
	switch {
	case v.Op == spirv.OpUConvert:
		return e.compute(v, []llvm.Value{e.rowCoordinate(v.Args[0], row)})
	case !e.serial && e.shape.rows() > 1 && coordinateOf(v) == coordinate{spirv.LocalInvocationID, 0}:
		return llvm.Zero(llvm.I32)
	default:
		return e.coordinate(coordinateOf(v), e.With("add", e.thread, int64(row*e.shape.rowLanes())))
	}
}
