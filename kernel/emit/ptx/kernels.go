package ptx

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

const (
	// maxStaticShared is the most shared memory that a kernel may declare. More must be dynamic.
	maxStaticShared = 48 << 10
	// maxPrivateBytes is the most local memory that a thread can have.
	maxPrivateBytes = 512 << 10
)

// mangledName matches the names that C++ gives kernels, which are also names in PTX, and which profilers show.
var mangledName = regexp.MustCompile(`^_Z\w+$`)

// writer makes the LLVM module of one kernel.
type writer struct {
	*front.Kernel
	module llvm.Module
	names  map[*spirv.Function]string
	shared map[*spirv.Value]llvm.Value // the address of each static variable, and of the parameter for dynamic memory
	// problem is the first thing for which there is no code.
	problem string
}

// writeKernels gives each kernel its Code.
func writeKernels(u *front.Unit) {
	for _, k := range u.Live() {
		if mangledName.MatchString(k.Name) {
			k.Entry = k.Name
		}
		k.UsesData = slices.ContainsFunc(k.Args, func(a abi.Arg) bool { return a.Kind == abi.ArgData })
		w := writer{Kernel: k, names: map[*spirv.Function]string{}, shared: map[*spirv.Value]llvm.Value{}}
		w.placeShared()
		for _, f := range spirv.Reachable(k.Func) {
			if len(f.Blocks) > 0 && f.Name != ssa.MemsetName {
				w.names[f] = fmt.Sprint("f", len(w.names))
				w.write(f)
			}
		}
		if k.Unsupported = w.problem; w.problem == "" {
			k.Code = w.module.Text()
		}
	}
}

// placeShared declares the kernel's shared variables. If they are too large for that, they go before its dynamic shared memory.
func (w *writer) placeShared() {
	var variables []*spirv.Value
	align := widestAlignment
	for v := range w.Func.Insts() {
		for _, arg := range v.Args {
			if emit.IsShared(arg) && !slices.Contains(variables, arg) {
				variables, align = append(variables, arg), max(align, arg.Alignment())
			}
		}
	}
	// With this padding, the variables fit in whatever order NVIDIA's assembler lays them out.
	offsets, extent := make([]int, len(variables)), 0
	for i, v := range variables {
		offsets[i], extent = extent, extent+spirv.AlignUp(max(v.Type.Elem.Size, 1), align)
		w.ScratchShared += extent - offsets[i] - v.Type.Elem.Size
	}
	address := func(name string, offset int) llvm.Value {
		return llvm.Value{Type: llvm.Pointer, Name: fmt.Sprintf("getelementptr (i8, ptr addrspacecast (ptr addrspace(3) @%s to ptr), i64 %d)", name, offset)}
	}
	before := 0
	if extent > maxStaticShared {
		before = extent
	}
	for i, v := range variables {
		if w.shared[v] = address("dynamic", offsets[i]); before == 0 {
			w.shared[v] = address(fmt.Sprint("shared", i), 0)
			size, own := roomFor(v)
			w.module.Declare(fmt.Sprintf("@shared%d = internal addrspace(3) global [%d x i8] undef, align %d", i, size, own))
		}
	}
	dynamic := slices.IndexFunc(w.Args, func(a abi.Arg) bool { return a.Kind == abi.ArgShared })
	if dynamic < 0 && before > 0 {
		dynamic = len(w.Args)
		w.AddArg(abi.ArgShared, abi.Span{}, w.Func.Module.BytePointer(spirv.Workgroup))
	}
	if dynamic >= 0 {
		w.Args[dynamic].Span.Size += before
		w.shared[w.Func.Params[dynamic]] = address("dynamic", before)
		w.module.Declare(fmt.Sprintf("@dynamic = external addrspace(3) global [0 x i8], align %d", align))
	}
}

// defineEntry starts the kernel's own function, and returns the parameters that it has in PTX.
func (w *writer) defineEntry(pointers *ssa.Pointers) (*llvm.Function, []*spirv.Value) {
	var params []*spirv.Value
	var qualifiers []string
	for i, p := range w.Func.Params {
		arg, qualifier := w.Args[i], ""
		switch {
		case arg.Kind == abi.ArgShared:
			continue
		case p.Var.ByVal:
			qualifier = fmt.Sprintf(`byval([%d x i8]) align %d "nvvm.grid_constant"`, arg.Span.Size, min(arg.Span.Size&-arg.Span.Size, 8))
		case arg.Kind == abi.ArgBlock:
			qualifier = "noalias readonly align 16"
		case arg.Kind == abi.ArgPointer && slices.Contains(w.Restricted, arg.Span.Offset) && isOnlyRead(w.Func, pointers, p):
			qualifier = "noalias readonly"
		}
		params, qualifiers = append(params, p), append(qualifiers, qualifier)
	}
	attributes := "convergent nounwind"
	// Every kernel without a bound of its own has the largest, which would leave it only 64 registers.
	if bound := cmp.Or(w.MaxThreads, abi.MaxBlock); bound < abi.MaxBlock {
		attributes += fmt.Sprintf(` "nvvm.maxntid"="%d"`, bound)
	}
	f := w.module.Define("ptx_kernel", llvm.Void, w.Entry, typesOf(params), attributes)
	for i, qualifier := range qualifiers {
		f.Qualify(i, qualifier)
	}
	return f, params
}

// isOnlyRead reports whether a function does nothing with a pointer but load through it. Only then is LLVM told of __restrict__,
// by which it would also move accesses across the meetings of lanes.
func isOnlyRead(f *spirv.Function, pointers *ssa.Pointers, param *spirv.Value) bool {
	for v := range f.Insts() {
		for i, arg := range v.Args {
			reads := v.Op == spirv.OpLoad && !v.Access().Volatile || v.Op == spirv.OpCopyMemorySized && i == 1
			if pointers.At(arg).Root == param && !reads && !ssa.DerivesPointer(v) {
				return false
			}
		}
	}
	return true
}

func typesOf(values []*spirv.Value) (types []llvm.Type) {
	for _, v := range values {
		types = append(types, llvm.TypeOf(v.Type))
	}
	return types
}
