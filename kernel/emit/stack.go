package emit

import (
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// allocaBytes is what each thread has for alloca, unless more is asked for.
const allocaBytes = 4 << 10

// ProvideStack gives a stack in private memory to each kernel that reaches an alloca. Its first word
// counts the bytes in use.
func ProvideStack(u *front.Unit, bytes int) {
	bytes = max(bytes, allocaBytes)
	threaded{
		typ:  u.BytePointer(spirv.Private),
		asks: []string{front.AllocaName, front.SaveStackName, front.RestoreStackName},
		make: func(b *spirv.Builder, k *front.Kernel) *spirv.Value {
			// The bytes after the count are aligned for any number, so all of them can be used.
			const align = 16
			k.StackBytes = bytes
			stack := b.Offset(k.Func.AddLocal(b.Array(b.I8, align+bytes), align), align-b.I64.Size)
			b.Store(stack, b.Const64(0), spirv.Access{})
			return stack
		},
		answer: func(b *spirv.Builder, call, stack *spirv.Value) *spirv.Value {
			switch call.Func.Name {
			case front.SaveStackName:
				return b.Load(b.I64, stack, spirv.Access{})
			case front.RestoreStackName:
				b.Store(stack, call.Args[0], spirv.Access{})
				return nil
			default:
				return b.Call(u.Function("__hipicd_stack_allocate"), append([]*spirv.Value{stack, b.Const64(bytes)}, call.Args...)...)
			}
		},
	}.thread(u)
}
