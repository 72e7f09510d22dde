package front

import (
	"fmt"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// chipStar's compiler has already lowered HIP for its own runtime. The chipstar files undo that, so
// that the other passes see what clang would have given them. docs/compatibility.md lists the
// conventions. A module of stock clang has none of them, and passes through unchanged.

const (
	chipPrefix = "__chip_"
	// chipSpills starts the name of a kernel's list of the arguments that it takes through a buffer.
	chipSpills = "__chip_spilled_args_"
	// chipVariableArgs starts the name of a kernel's list of the variables whose addresses it takes last.
	chipVariableArgs = "__chip_gvararg_"
)

// adoptChipStar runs ahead of the other passes.
func adoptChipStar(u *Unit) {
	notes := map[string]*spirv.Value{} // what the compiler tells chipStar's runtime
	for _, v := range u.Source.Globals {
		if name := v.Var.Name; strings.HasPrefix(name, chipPrefix) {
			notes[name], v.Var.Name = v, "" // the host never asks for these
		}
	}
	u.Data.Resets = len(notes) > 0
	variables := restoreVariables(u)
	for _, k := range u.Kernels {
		if k.Unsupported = restoreParameters(u, k, notes, variables.byName); k.Unsupported != "" {
			k.Func = u.NewFunction(k.Name, u.Void)
		}
	}
	for _, f := range u.Source.Functions {
		if len(notes) > 0 {
			variables.useDirectly(f)
			widenFences(f)
		}
		replaceGroups(u, f)
		replacePrintf(u, f)
	}
}

// restoreParameters leaves a kernel with the parameters of its source, or says why it cannot run.
func restoreParameters(u *Unit, k *Kernel, notes, variables map[string]*spirv.Value) (unsupported string) {
	if k.warpSize != 0 && k.warpSize != abi.WarpSize {
		return fmt.Sprintf("it was built for warps of %d threads, and they have %d", k.warpSize, abi.WarpSize)
	}
	if notes[chipSpills+k.Name] != nil {
		// The kernel copies the arguments out of the buffer, and calls the original one.
		if k.Func = onlyCallee(unwrap(k.Func)); k.Func == nil {
			return "its spilled arguments do not follow chipStar's convention"
		}
		u.isKernel[k.Func] = true
	}
	f := k.Func
	bindLast := func(to *spirv.Value) {
		last := f.Params[len(f.Params)-1]
		f.Params = f.Params[:len(f.Params)-1]
		last.ReplaceWith(to)
		f.Resolve()
	}
	if list := notes[chipVariableArgs+k.Name]; list != nil {
		names := strings.Split(strings.TrimSuffix(string(initialBytes(list)), "\x00"), "\x00")
		for i := len(names) - 1; i >= 0; i-- {
			if variables[names[i]] == nil || !endsInPointer(f, spirv.CrossWorkgroup) {
				return fmt.Sprintf("it has no argument for the variable %s", Demangle(names[i]))
			}
			bindLast(variables[names[i]])
		}
	}
	if endsInPointer(f, spirv.Workgroup) {
		const unbounded = 1<<32 - 1
		bindLast(u.NewVariable(spirv.Workgroup, u.Array(u.I8, unbounded), spirv.Variable{Linkage: spirv.Import}))
	}
	return ""
}

func endsInPointer(f *spirv.Function, class spirv.StorageClass) bool {
	if len(f.Params) == 0 {
		return false
	}
	t := f.Params[len(f.Params)-1].Type
	return t.IsPointer() && t.Class == class
}

// onlyCallee returns the function to which f hands as many arguments as it has itself, or nil.
func onlyCallee(f *spirv.Function) (callee *spirv.Function) {
	for _, called := range f.Callees() {
		if len(called.Blocks) > 0 && len(called.Params) == len(f.Params) && !strings.HasPrefix(called.Name, "spirv.llvm_") {
			callee = called
		}
	}
	return callee
}

// unwrap returns the kernel behind an entry point. llvm-spirv makes the entry point a function of
// its own, which has no linkage and calls the exported kernel.
func unwrap(entry *spirv.Function) *spirv.Function {
	if callee := onlyCallee(entry); callee != nil && entry.Linkage == spirv.Internal && callee.Linkage != spirv.Internal {
		return callee
	}
	return entry
}

// initialBytes returns the first contents of a small variable.
func initialBytes(v *spirv.Value) []byte {
	const limit = 1 << 20
	img := Initial{Variable: v}
	if img.Evaluate(limit); img.Unsupported != "" || v.Type.Elem.Size > limit {
		return nil
	}
	return append(img.Bytes, make([]byte, v.Type.Elem.Size-len(img.Bytes))...)
}

// uncast returns what a pointer or an address was converted from.
func uncast(v *spirv.Value) *spirv.Value {
	for range maxAddressSteps {
		switch v.Op {
		case spirv.OpBitcast, spirv.OpPtrCastToGeneric, spirv.OpGenericCastToPtr, spirv.OpConvertPtrToU, spirv.OpConvertUToPtr:
		case spirv.OpInBoundsPtrAccessChain, spirv.OpPtrAccessChain:
			if !v.Args[1].IsZero() {
				return v
			}
		default:
			return v
		}
		v = v.Args[0].Current()
	}
	return v
}

// widenFences gives __threadfence the device's scope. chipStar up to 1.2 makes it OpenCL's mem_fence.
func widenFences(f *spirv.Function) {
	for v := range f.Insts() {
		if v.Op != spirv.OpMemoryBarrier {
			continue
		}
		if memory, _ := v.Args[1].Uint(); memory&spirv.CrossWorkgroupMemory != 0 && v.Args[0] == f.Module.Const32(spirv.ScopeWorkgroup) {
			v.Args[0] = f.Module.Const32(spirv.ScopeDevice)
		}
	}
}
