package cpu

import "hipicd/kernel/emit/llvm"

// reciprocalRoot refines AVX-512's estimate of 1/√x by one step of Newton's method. That is nearer than a division by the
// rounded root, and takes a fraction of its time.
func (e *emitter) reciprocalRoot(x llvm.Value) llvm.Value {
	const lanes = 16
	if x.Type.Lanes == 0 {
		return e.Extract(e.reciprocalRoot(e.Splat(x, lanes)), llvm.Zero(llvm.I32))
	}
	var parts []llvm.Value
	for first := 0; first < x.Type.Lanes; first += lanes {
		part := e.Slice(x, first, lanes)
		parts = append(parts, e.Intrinsic(part.Type, "x86.avx512.rsqrt14.ps.512", part, llvm.Zero(part.Type), llvm.Const(llvm.Int(lanes), -1)))
	}
	y := e.Concat(parts)
	half := e.Binary("fmul", y, llvm.Real(x.Type, 0.5))
	root := e.Binary("fmul", x, y)
	lack := e.Intrinsic(x.Type, "fma", root, e.Emit(x.Type, "fneg %v", y), llvm.Real(x.Type, 1))
	// For 0 and infinity the estimate is exact, and the step is not a number.
	return e.Select(e.Compare("fcmp ord", root, root), e.Intrinsic(x.Type, "fma", half, lack, y), y)
}
