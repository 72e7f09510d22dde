package front

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// TrapName is the device library's function that reports an abi.Failure and stops the program's
// kernels.
const TrapName = "__hipicd_trap"

// lowerTraps turns LLVM's traps into calls of the library.
func lowerTraps(u *Unit, f *spirv.Function) {
	failure := abi.FailureTrap
	if f.Name == "__assert_fail" || f.Name == "__assertfail" {
		failure = abi.FailureAssertion
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if !v.Calls("spirv.llvm_trap") && !v.Calls("spirv.llvm_ubsantrap") {
			return v
		}
		u.trap(b, failure)
		return nil
	})
}

func (u *Unit) trap(b *spirv.Builder, failure abi.Failure) {
	b.Call(u.Function(TrapName), u.Const32(int(failure)))
}
