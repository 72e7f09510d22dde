package cpu

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"math"
)

// eachLane runs scalar code for each active lane, from the lowest, and returns a vector of each of its results.
// body gets the lane's number, and its part of each operand that is a vector. In a serial function it runs once, on scalars.
func (e *emitter) eachLane(results []llvm.Type, operands []llvm.Value, body func(lane llvm.Value, args []llvm.Value) []llvm.Value) []llvm.Value {
	if e.serial {
		return body(llvm.Zero(llvm.I32), operands)
	}
	inputs, outputs := make([]laneArray, len(operands)), make([]laneArray, len(results))
	for i, operand := range operands {
		if operand.Type.Lanes > 0 {
			inputs[i] = e.newLaneArray(operand.Type)
			inputs[i].put(inputs[i].start, operand)
		}
	}
	for i, t := range results {
		outputs[i] = e.newLaneArray(t)
	}
	e.eachActive(func(lane llvm.Value) {
		args := make([]llvm.Value, len(operands))
		for i, operand := range operands {
			if args[i] = operand; operand.Type.Lanes > 0 {
				args[i] = inputs[i].get(inputs[i].at(lane), 0)
			}
		}
		for i, result := range body(lane, args) {
			outputs[i].put(outputs[i].at(lane), result)
		}
	})
	vectors := make([]llvm.Value, len(results))
	for i, output := range outputs {
		vectors[i] = output.get(output.start, abi.WarpSize)
	}
	return vectors
}

func (e *emitter) eachActive(body func(lane llvm.Value)) {
	if e.isFull() {
		e.Count(llvm.Const(llvm.I32, abi.WarpSize), body)
		return
	}
	visit := func() {
		e.Loop(e.bits(e.mask), func(left llvm.Value) (next, again llvm.Value) {
			body(e.firstLane(left))
			next = e.Binary("and", left, e.With("sub", left, 1))
			return next, e.Compare("icmp ne", next, llvm.Zero(llvm.I32))
		})
	}
	if e.speculated { // it may have no lane, and yet compute a guarded operand anew
		e.If(e.any(e.mask), visit)
	} else {
		visit()
	}
}

// laneArray is a vector in memory, where a lane can be picked by its number. A bool takes a byte there.
type laneArray struct {
	*llvm.Function
	start           llvm.Value
	element, stored llvm.Type
}

func (e *emitter) newLaneArray(t llvm.Type) laneArray {
	a := laneArray{Function: e.Function, element: t.Of(0), stored: t.Of(0)}
	if a.element == llvm.Bool {
		a.stored = llvm.I8
	}
	a.start = e.Bytes(8*abi.WarpSize, vectorAlign)
	return a
}

func (a laneArray) at(lane llvm.Value) llvm.Value {
	return a.Emit(llvm.Pointer, "getelementptr %v, %v, %v", a.stored, a.start, lane)
}

func (a laneArray) put(address, v llvm.Value) {
	a.Store(address, a.Cast("zext", v, a.stored.Of(v.Type.Lanes)), 1)
}

func (a laneArray) get(address llvm.Value, lanes int) llvm.Value {
	return a.Cast("trunc", a.Load(a.stored.Of(lanes), address, 1), a.element.Of(lanes))
}

// firstLane gives a lane even for an empty set. LLVM may hoist the extraction of a lane above the test for that, and then
// reads memory at whatever index it has.
func (e *emitter) firstLane(set llvm.Value) llvm.Value {
	return e.Intrinsic(llvm.I32, "cttz", e.With("or", set, math.MinInt32), llvm.True(0))
}

// lastLane does so too.
func (e *emitter) lastLane(set llvm.Value) llvm.Value {
	return e.With("xor", e.Intrinsic(llvm.I32, "ctlz", e.With("or", set, 1), llvm.True(0)), abi.WarpSize-1)
}

// emitShuffle gives each lane the value of the lane that it names, or 0 if that is not active.
func (e *emitter) emitShuffle(v *spirv.Value) {
	values, source := e.vector(v.Args[0]), e.operand(v.Args[1])
	values = e.Select(e.mask, values, llvm.Zero(values.Type))
	first := e.firstLane(e.bits(e.mask))
	if source.Type.Lanes > 0 {
		first = e.Splat(first, abi.WarpSize)
	}
	source = e.Select(e.Compare("icmp eq", source, llvm.Const(source.Type, abi.FirstLane)), first, source)
	source = e.With("and", e.Emit(source.Type, "freeze %v", source), abi.WarpSize-1)
	if source.Type.Lanes == 0 {
		e.defineAs(v, e.Extract(values, source))
	} else {
		e.defineAs(v, e.permute(values, source))
	}
}

// permute picks lanes of a vector of words.
func (e *emitter) permute(values, source llvm.Value) llvm.Value {
	var parts []llvm.Value
	switch e.level {
	case AVX512:
		const lanes = 16
		for first := 0; first < abi.WarpSize; first += lanes {
			parts = append(parts, e.Intrinsic(llvm.I32.Of(lanes), "x86.avx512.vpermi2var.d.512",
				e.Slice(values, 0, lanes), e.Slice(source, first, lanes), e.Slice(values, lanes, lanes)))
		}
	case AVX2:
		const lanes = 8
		for first := 0; first < abi.WarpSize; first += lanes {
			from := e.Slice(source, first, lanes)
			part := llvm.Zero(from.Type)
			for start := 0; start < abi.WarpSize; start += lanes {
				picked := e.Intrinsic(from.Type, "x86.avx2.permd", e.Slice(values, start, lanes), from)
				part = e.Select(e.Compare("icmp sge", from, llvm.Const(from.Type, int64(start))), picked, part)
			}
			parts = append(parts, part)
		}
	default:
		all := e.newLaneArray(values.Type)
		all.put(all.start, values)
		return e.eachLane([]llvm.Type{llvm.I32}, []llvm.Value{source}, func(_ llvm.Value, args []llvm.Value) []llvm.Value {
			return []llvm.Value{all.get(all.at(args[0]), 0)}
		})[0]
	}
	return e.Concat(parts)
}

func (e *emitter) emitBallot(v *spirv.Value) {
	votes := e.vector(v.Args[0])
	votes = e.Emit(maskType, "freeze %v", e.Compare("icmp ne", votes, llvm.Zero(votes.Type)))
	e.defineAs(v, e.bits(e.Binary("and", e.mask, votes)))
}
