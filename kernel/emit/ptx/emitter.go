package ptx

import (
	"cmp"
	"fmt"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// emitter writes one function, for one thread. All pointers are generic, and LLVM infers their address spaces.
type emitter struct {
	*llvm.Function
	*writer
	function *spirv.Function
	pointers *ssa.Pointers
	values   []llvm.Value                   // by Value.Index
	labels   []llvm.Label                   // by Block.Index
	phis     map[*spirv.Value]llvm.Variable // in which the edges to a block leave a value
	unrolled map[*spirv.Block]*spirv.Block  // what findArrayLoops gives
	runs     map[*spirv.Value]*run
}

func (w *writer) write(f *spirv.Function) {
	f.Order()
	e := emitter{writer: w, function: f, pointers: ssa.TracePointers(f), values: make([]llvm.Value, f.Number()), phis: map[*spirv.Value]llvm.Variable{}}
	params := f.Params
	switch {
	case f == w.Func:
		e.Function, params = w.defineEntry(e.pointers)
	case f.NoInline:
		e.Function = w.module.Define("internal", resultOf(f.Result), w.names[f], typesOf(params), "noinline nounwind")
	default:
		e.Function = w.module.Define("internal", resultOf(f.Result), w.names[f], typesOf(params), "nounwind")
	}
	e.Literal = true
	for i, p := range params {
		e.values[p.Index] = e.Params[i]
	}
	for _, v := range f.Locals {
		e.values[v.Index] = e.Bytes(roomFor(v))
	}
	for _, block := range f.Blocks {
		e.labels = append(e.labels, e.NewLabel())
		for _, phi := range block.Phis() {
			e.phis[phi] = e.Variable(llvm.TypeOf(phi.Type))
		}
	}
	e.unrolled, e.runs = findArrayLoops(f, e.pointers), e.findRuns()
	e.Jump(e.labels[0])
	for i, block := range f.Blocks {
		e.Begin(e.labels[i])
		for _, v := range block.Insts[:len(block.Insts)-1] {
			e.values[v.Index] = e.emitInstruction(v)
		}
		e.emitTerminator(block)
	}
}

// resultOf returns what a function returns, after scalarize.
func resultOf(t *spirv.Type) llvm.Type {
	if !emit.IsComposite(t) {
		return llvm.TypeOf(t)
	}
	var members []llvm.Type
	for _, l := range emit.LeavesOf(t) {
		members = append(members, llvm.TypeOf(l.Type))
	}
	return llvm.Struct(members...)
}

// fail notes what there is no code for, and returns a value with which writing can go on.
func (e *emitter) fail(t *spirv.Type, what string) llvm.Value {
	e.problem = cmp.Or(e.problem, fmt.Sprintf("%s, in %s, is not supported", what, front.Demangle(e.function.Name)))
	return llvm.Zero(llvm.TypeOf(t))
}

func (e *emitter) operand(v *spirv.Value) llvm.Value {
	if address, isShared := e.shared[v]; isShared {
		return address
	}
	if v.InFunction() {
		return e.values[v.Index]
	}
	if !v.IsGlobal() {
		return llvm.Constant(v)
	}
	if address, ok := e.module.Table(v); ok {
		return address
	}
	return e.fail(v.Type, "the variable "+v.Var.Name)
}

func (e *emitter) operands(values []*spirv.Value) (operands []llvm.Value) {
	for _, v := range values {
		operands = append(operands, e.operand(v))
	}
	return operands
}

func (e *emitter) emitInstruction(v *spirv.Value) (result llvm.Value) {
	switch {
	case v.Op == spirv.OpPhi:
		return e.Get(e.phis[v])
	case v.Op == spirv.OpCopyObject:
		return e.operand(v.Args[0])
	case e.runs[v] != nil:
		return e.emitInRun(v, e.runs[v])
	case v.Op == spirv.OpLoad:
		return e.emitLoad(v)
	case v.Op == spirv.OpStore:
		e.emitStore(v)
	case v.Op == spirv.OpCopyMemorySized: // of bytes that are the same or apart, as in a struct's assignment
		e.emitBulk("memcpy", v, 2, v.Access())
	case v.Op.IsAtomic():
		return e.emitAtomic(v)
	case v.Op == spirv.OpMemoryBarrier:
		e.emitFence(scopeOf(v.Args[0]), max(orderOf(v.Args[1]), acquire))
	case v.Op == spirv.OpFunctionCall:
		return e.emitCall(v)
	case v.Op == spirv.OpCompositeExtract:
		return e.Emit(llvm.TypeOf(v.Type), "extractvalue %v, %d", e.operand(v.Args[0]), v.Lits[0])
	case v.Op == spirv.OpLifetimeStart || v.Op == spirv.OpLifetimeStop || v.Op == spirv.OpNop:
	default:
		var ok bool
		if result, ok = e.Compute(v, e.operands(v.Args)); !ok && v.Op == spirv.OpExtInst {
			return e.fail(v.Type, "the function "+v.OpenCLName())
		} else if !ok {
			return e.fail(v.Type, "the instruction "+v.Op.String())
		}
	}
	return result
}

func (e *emitter) emitCall(v *spirv.Value) (result llvm.Value) {
	args, t := e.operands(v.Args), resultOf(v.Type)
	switch intrinsic := intrinsicOf(v.Func); {
	case v.Calls(emit.CoordinateName):
		return e.coordinate(v)
	case v.Calls(moveName):
		return e.emitMove(v, args)
	case v.Calls(ssa.MemsetName):
		e.emitBulk("memset", v, 1, spirv.Access{})
	case v.Calls(warp.RetireName):
		exit, rest := e.NewLabel(), e.NewLabel()
		e.Branch(args[0], exit, rest)
		e.Begin(exit)
		e.Emit(llvm.Void, "ret void")
		e.Begin(rest)
	case warp.KindOf(v) == warp.Fence: // in a function of the device library that runs for one lane
		e.emitFence(scopeOf(v.Args[0]), sequential)
	case intrinsic == "":
		return e.Call(t, e.names[v.Func], args...)
	case len(args) > 0 && args[0].Type == llvm.Pointer: // a question about an address
		return e.Cast("zext", e.Intrinsic(llvm.Bool, intrinsic, args...), t)
	default:
		return e.Intrinsic(t, intrinsic, args...)
	}
	return result
}

var coordinateRegisters = map[spirv.BuiltIn]string{
	spirv.LocalInvocationID: "tid", spirv.WorkgroupSize: "ntid", spirv.WorkgroupID: "ctaid", spirv.NumWorkgroups: "nctaid",
}

func (e *emitter) coordinate(call *spirv.Value) llvm.Value {
	which, _ := call.Args[0].Int()
	axis, _ := call.Args[1].Int()
	isFlat := axis > 0 && e.Blocks >= abi.FlatBlocks
	switch register := coordinateRegisters[spirv.BuiltIn(which)]; {
	case register == "" || axis > 2:
		return e.fail(call.Type, "a built-in variable")
	case isFlat && register == "tid":
		return llvm.Const(llvm.I32, 0)
	case isFlat && register == "ntid":
		return llvm.Const(llvm.I32, 1)
	default:
		return e.Intrinsic(llvm.I32, fmt.Sprintf("nvvm.read.ptx.sreg.%s.%c", register, 'x'+axis))
	}
}

func (e *emitter) emitTerminator(block *spirv.Block) {
	v := block.Terminator()
	for _, to := range v.Blocks {
		for _, phi := range to.Phis() {
			for i, from := range phi.Blocks {
				if from == block {
					e.Set(e.phis[phi], e.operand(phi.Args[i]))
				}
			}
		}
	}
	args, label := e.operands(v.Args), func(i int) llvm.Label { return e.labels[v.Blocks[i].Index] }
	if header := e.unrolled[block]; header != nil {
		e.Unroll(e.labels[header.Index])
	}
	switch v.Op {
	case spirv.OpBranch:
		e.Jump(label(0))
	case spirv.OpBranchConditional:
		e.Branch(args[0], label(0), label(1))
	case spirv.OpSwitch:
		var cases []llvm.Case
		for i := range v.Blocks[1:] {
			cases = append(cases, llvm.Case{Value: llvm.Constant(e.function.Module.Const(v.Args[0].Type, v.Case(i))), To: label(i + 1)})
		}
		e.Switch(args[0], label(0), cases...)
	default: // a thread that comes to what should be unreachable returns too
		e.emitReturn(args)
	}
}

func (e *emitter) emitReturn(parts []llvm.Value) {
	result := llvm.Zero(resultOf(e.function.Result))
	for i, part := range parts {
		if emit.IsComposite(e.function.Result) {
			part = e.Emit(result.Type, "insertvalue %v, %v, %d", result, part, i)
		}
		result = part
	}
	if result.Type == llvm.Void {
		e.Emit(llvm.Void, "ret void")
	} else {
		e.Emit(llvm.Void, "ret %v", result)
	}
}
