package front

import (
	"fmt"
	"regexp"

	"hipicd/kernel/spirv"
)

var checkedArithmetic = regexp.MustCompile(`^spirv\.llvm_([su])(add|sub|mul)_with_overflow_i\d+$`)

// widenOverflowChecks does checked arithmetic on integers of odd widths in the next ordinary width. clang
// adds a bit to the operands of __builtin_add_overflow and its kin if their signedness differs.
func widenOverflowChecks(u *Unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpFunctionCall || len(v.Args) != 2 || !isOddInteger(v.Args[0].Type) {
			return v
		}
		match := checkedArithmetic.FindStringSubmatch(v.Func.Name)
		if match == nil {
			return v
		}
		odd, extend := v.Args[0].Type, spirv.OpUConvert
		if match[1] == "s" {
			extend = spirv.OpSConvert
		}
		wide := b.Int(8 * odd.Size)
		checked := u.NewFunction(fmt.Sprintf("spirv.llvm_%s%s_with_overflow_%v", match[1], match[2], wide), b.Struct(false, wide, b.Bool))
		pair := b.Call(checked, b.Emit(extend, wide, v.Args[0]), b.Emit(extend, wide, v.Args[1]))
		result := b.Extract(pair, 0)
		cut := b.Coerce(result, odd)
		isLost := b.Emit(spirv.OpINotEqual, b.Bool, b.Emit(extend, wide, cut), result)
		return b.Construct(v.Type, cut, b.Emit(spirv.OpLogicalOr, b.Bool, b.Extract(pair, 1), isLost))
	})
}
