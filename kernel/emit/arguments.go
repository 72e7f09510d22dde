package emit

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// hiddenArgBytes is the room to leave for the hidden arguments.
const hiddenArgBytes = 40

// PackArguments makes each kernel whose arguments could exceed a limit take one pointer instead,
// to a copy of its whole argument block.
func PackArguments(u *front.Unit, limit int) {
	for _, k := range u.Live() {
		bytes := hiddenArgBytes
		for _, span := range k.Params {
			bytes += spirv.AlignUp(span.Size, 8)
		}
		if bytes > limit && len(k.Func.Blocks) > 0 {
			loadFromBlock(k)
		}
	}
}

func loadFromBlock(k *front.Kernel) {
	f, args, params := k.Func, k.Args, k.Func.Params
	k.Args, f.Params = nil, nil
	k.ArgBlock = k.AddArg(abi.ArgBlock, abi.Span{}, f.Module.BytePointer(spirv.CrossWorkgroup))
	f.Prepend(func(b *spirv.Builder) {
		for i, p := range params {
			at := b.Offset(k.ArgBlock, args[i].Span.Offset)
			if !p.Var.ByVal {
				p.ReplaceWith(b.Load(p.Type, at, unaligned))
				continue
			}
			// The parameter's uses expect private memory. ForwardArguments removes the copy.
			own := f.AddLocal(p.Type.Elem, 0)
			b.Copy(own, at, b.Const64(args[i].Span.Size), unaligned)
			p.ReplaceWith(own)
		}
	})
	f.Resolve()
}
