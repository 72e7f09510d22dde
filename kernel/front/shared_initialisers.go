package front

import (
	"slices"
	"strings"

	"hipicd/kernel/spirv"
)

// storeSharedInitialisers deals with a local such as `int* tiles[2] = {sharedA, sharedB}`, which clang copies from a constant.
// No global variable can hold such addresses, since each block has its own. So the function stores them itself.
func storeSharedInitialisers(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpCopyMemorySized && (v.Op != spirv.OpFunctionCall || !strings.HasPrefix(v.Func.Name, "spirv.llvm_memcpy_")) {
			return v
		}
		source := uncast(v.Args[1])
		if !IsData(source) || !source.Var.Constant || source.Var.Init == nil {
			return v
		}
		if size, _ := v.Args[2].Int(); size != source.Var.Init.Type.Size || !namesShared(source.Var.Init, map[*spirv.Value]bool{}) {
			return v
		}
		b.Store(v.Args[0], source.Var.Init, spirv.Access{Align: 1})
		return nil
	})
}

func namesShared(constant *spirv.Value, seen map[*spirv.Value]bool) bool {
	if seen[constant] || constant.IsGlobal() {
		return constant.IsGlobal() && constant.Type.Class == spirv.Workgroup
	}
	seen[constant] = true
	return slices.ContainsFunc(constant.Args, func(arg *spirv.Value) bool { return namesShared(arg, seen) })
}
