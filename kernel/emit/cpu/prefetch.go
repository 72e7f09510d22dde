package cpu

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
)

// cacheLine is its size on every x86-64 processor.
const cacheLine = 64

// prefetch asks for what a load is likely to want next. Blocks with barriers load in bursts, between which the processor's
// own prefetching has nothing to follow. A plain stream through main memory gains a little too.
func (a access) prefetch() {
	loop := a.Innermost[a.block.Index]
	streams := a.function == a.kernel && a.shape.isLine() && loop == nil
	if a.regions == nil && !streams || a.at(a.pointer, a.block).kind != strided || a.spacing() <= 0 || isExclusive(a.pointer) {
		return
	}
	// The next block comes here soonest, unless the warp goes round a loop on its own first.
	lanes := a.blockSize(0)
	if loop != nil && a.shape.isLine() && !slices.ContainsFunc(a.Order[loop.First:loop.End], hasBarrier) {
		lanes = llvm.Const(llvm.I32, abi.WarpSize)
	}
	const read, everyLevel, data = 0, 3, 1
	ahead := a.With("mul", a.Cast("zext", lanes, llvm.I64), a.address.stride)
	for row := range a.shape.rows() {
		start := a.Advance(a.start(row), ahead)
		for at := 0; at < a.shape.rowLanes()*int(a.address.stride); at += cacheLine {
			a.Intrinsic(llvm.Void, "prefetch", a.Offset(start, at),
				llvm.Const(llvm.I32, read), llvm.Const(llvm.I32, everyLevel), llvm.Const(llvm.I32, data))
		}
	}
}
