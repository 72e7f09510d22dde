package front

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/warp"
)

// TrapName is the device library's function that reports an abi.Failure and stops the program's
// kernels.
const TrapName = warp.TrapName

// endInTrap names the functions of HIP's headers that end with __builtin_trap.
var endInTrap = []string{"abort", "_Z5abortv", "__assert_fail", "__assertfail"}

// restoreTraps puts back the calls of llvm.trap whose place is known, since the translator drops them all.
// One stood at the end of each function of endInTrap. Another takes the place of a return from a function
// that must not return.
func restoreTraps(u *Unit) {
	if !u.Source.Translated {
		return
	}
	trap := u.NewFunction("spirv.llvm_trap", u.Void)
	isReturn := func(v *spirv.Value) bool { return v.Op == spirv.OpReturn || v.Op == spirv.OpReturnValue }
	for _, f := range u.Source.Functions {
		ends := slices.Contains(endInTrap, f.Name) || !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool { return isReturn(b.Terminator()) })
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			before := b.Block.Insts
			afterCall := len(before) > 0 && before[len(before)-1].Op == spirv.OpFunctionCall
			if isReturn(v) && ends || v.Op == spirv.OpUnreachable && (ends || afterCall) {
				b.Call(trap)
			}
			return v
		})
	}
}

// lowerTraps turns LLVM's traps into calls of the library. So it does __builtin_abort, which calls a C function that
// no header defines.
func lowerTraps(u *Unit, f *spirv.Function) {
	failure := abi.FailureTrap
	if f.Name == "__assert_fail" || f.Name == "__assertfail" {
		failure = abi.FailureAssertion
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		aborts := v.Calls("abort") && len(v.Func.Blocks) == 0
		if !aborts && !v.Calls("spirv.llvm_trap") && !v.Calls("spirv.llvm_ubsantrap") {
			return v
		}
		u.trap(b, failure)
		return nil
	})
}

func (u *Unit) trap(b *spirv.Builder, failure abi.Failure) {
	b.Call(u.Function(TrapName), u.Const32(int(failure)))
}
