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
	// maxEntryBytes bounds the name of an entry point, of which runtimes make file names.
	maxEntryBytes = 64
)

// wrapKernels gives each kernel an entry point that takes only what every runtime passes
// in the same way: numbers, pointers and arrays of bytes. It calls the source's function.
func wrapKernels(u *Unit) {
	for i, k := range u.Kernels {
		k.Entry = entryName(i, k.Name)
		source := k.Func
		k.layOutParams()
		if k.BlockSize > maxBlockBytes {
			k.Unsupported = fmt.Sprintf("its arguments take %d bytes, and the limit is %d", k.BlockSize, maxBlockBytes)
			continue
		}
		k.Func = u.NewFunction(k.Name, u.Void)
		b := k.Func.At(k.Func.AddBlock())
		b.Pos = source.Start()
		args := make([]*spirv.Value, len(source.Params))
		for n, p := range source.Params {
			args[n] = k.argument(b, p, k.Params[n])
		}
		b.Pos = nil // or the kernel would seem to be inlined into itself
		b.Call(source, args...)
		b.Pos = source.End()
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

// layOutParams fills in the argument block.
func (k *Kernel) layOutParams() {
	for _, p := range k.Func.Params {
		size, align := p.Type.Size, p.Type.Align
		if p.Pointee != nil {
			size, align = p.Pointee.Size, p.Alignment()
		} else if isWideInteger(p.Type) {
			align = size // as in C++, though not in LLVM
		}
		span := abi.Span{Offset: spirv.AlignUp(k.BlockSize, align), Size: size}
		if p.Var.NoAlias && p.Pointee == nil {
			k.Restricted = append(k.Restricted, span.Offset)
		}
		k.Params, k.BlockSize = append(k.Params, span), span.Offset+size
	}
}

// AddArg appends a parameter to the kernel's entry point.
func (k *Kernel) AddArg(kind abi.ArgKind, span abi.Span, t *spirv.Type) *spirv.Value {
	k.Args = append(k.Args, abi.Arg{Kind: kind, Span: span})
	return k.Func.AddParam(t)
}

// argument returns the value for one parameter of the source's function.
func (k *Kernel) argument(b *spirv.Builder, p *spirv.Value, span abi.Span) *spirv.Value {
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
	case isOddInteger(t):
		t = b.Int(8 * t.Size)
	case t.IsPointer():
		t = b.BytePointer(spirv.CrossWorkgroup)
	}
	switch {
	case t.Members() > 0 || t.Size > 8:
		return b.Load(t, k.bytes(b, span), spirv.Access{Align: 1})
	case t.IsPointer():
		return k.AddArg(abi.ArgPointer, span, t)
	default:
		return k.AddArg(abi.ArgValue, span, t)
	}
}

// bytes returns the address of a parameter's bytes, which has no alignment.
func (k *Kernel) bytes(b *spirv.Builder, span abi.Span) *spirv.Value {
	p := k.AddArg(abi.ArgValue, span, b.Pointer(spirv.Private, b.Struct(false, b.Array(b.I8, span.Size))))
	p.Var.ByVal = true
	return p
}
