package front

import (
	"fmt"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

const (
	// maxBlockBytes is HIP's limit on a kernel's arguments.
	maxBlockBytes = 4096
	// hiddenArgBytes is the room to leave for the hidden arguments.
	hiddenArgBytes = 16
	// maxEntryBytes bounds the name of an entry point, of which runtimes make file names.
	maxEntryBytes = 64
)

// wrapKernels gives each kernel an entry point that takes only what every runtime passes
// in the same way: numbers, pointers and arrays of bytes. It calls the source's function.
func wrapKernels(u *unit) {
	for i, k := range u.kernels {
		k.Entry = entryName(i, k.Name)
		source := k.fn
		deviceBytes := k.layOutParams()
		if k.BlockSize > maxBlockBytes {
			k.Unsupported = fmt.Sprintf("its arguments take %d bytes, and the limit is %d", k.BlockSize, maxBlockBytes)
			continue
		}
		k.fn = u.NewFunction(k.Name, u.Void)
		b := k.fn.At(k.fn.AddBlock())
		if deviceBytes+hiddenArgBytes > u.target.MaxArgBytes {
			k.argBlock = k.addArg(abi.ArgBlock, abi.Span{}, u.BytePointer(spirv.CrossWorkgroup))
		}
		args := make([]*spirv.Value, len(source.Params))
		for n, p := range source.Params {
			args[n] = k.argument(b, p, k.Params[n])
		}
		b.Call(source, args...)
		b.Leave()
	}
}

func entryName(i int, name string) string {
	name = strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
			return r
		}
		return '_'
	}, fmt.Sprintf("k%d_%s", i, name))
	return name[:min(len(name), maxEntryBytes)]
}

// layOutParams fills in the argument block, and returns how much of the device's limit
// the parameters could take when passed one by one.
func (k *kernel) layOutParams() (deviceBytes int) {
	for _, p := range k.fn.Params {
		size, align := p.Type.Size, p.Type.Align
		if p.Pointee != nil {
			size, align = p.Pointee.Size, p.Alignment()
		}
		span := abi.Span{Offset: spirv.AlignUp(k.BlockSize, align), Size: size}
		k.Params, k.BlockSize = append(k.Params, span), span.Offset+size
		deviceBytes += spirv.AlignUp(size, 8)
	}
	return deviceBytes
}

func (k *kernel) addArg(kind abi.ArgKind, span abi.Span, t *spirv.Type) *spirv.Value {
	k.Args = append(k.Args, abi.Arg{Kind: kind, Span: span})
	return k.fn.AddParam(t)
}

// argument returns the value for one parameter of the source's function.
func (k *kernel) argument(b *spirv.Builder, p *spirv.Value, span abi.Span) *spirv.Value {
	t := p.Type
	switch {
	case span.Size == 0:
		return b.Null(t)
	case p.Pointee != nil:
		return k.bytes(b, span)
	case t == b.Bool:
		t = b.I8
	case t.Op == spirv.OpTypeFloat && t.Bits == 16:
		t = b.I16
	case t.IsPointer():
		t = b.BytePointer(spirv.CrossWorkgroup)
	}
	switch {
	case k.argBlock != nil || t.Members() > 0:
		return b.Load(t, k.bytes(b, span), spirv.Access{Align: 1})
	case t.IsPointer():
		return k.addArg(abi.ArgPointer, span, t)
	default:
		return k.addArg(abi.ArgValue, span, t)
	}
}

// bytes returns the address of a parameter's bytes, which has no alignment.
func (k *kernel) bytes(b *spirv.Builder, span abi.Span) *spirv.Value {
	if k.argBlock != nil {
		return b.Offset(k.argBlock, span.Offset)
	}
	p := k.addArg(abi.ArgValue, span, b.Pointer(spirv.Private, b.Struct(false, b.Array(b.I8, span.Size))))
	p.Var.ByVal = true
	return p
}
