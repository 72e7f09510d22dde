package front

import (
	"bytes"
	"slices"

	"hipicd/kernel/spirv"
)

// chipStar splits a printf at each %s, into calls of OpenCL's printf and of a function that prints a
// string one character at a time. Those pieces are joined again, so that threads' texts do not mix.

// message is a printf.
type message struct {
	format []byte
	args   []*spirv.Value
}

// asPiece returns what an instruction prints.
func asPiece(v *spirv.Value) (piece message, ok bool) {
	if v.Calls("_cl_print_str") {
		return message{[]byte("%s"), v.Args}, true
	}
	if v.Op != spirv.OpExtInst || v.Lits[0] != spirv.OpenCLPrintf {
		return piece, false
	}
	format := uncast(v.Args[0])
	if !IsData(format) || !format.Var.Constant || slices.ContainsFunc(v.Args, func(arg *spirv.Value) bool { return arg.Type.Members() > 0 }) {
		return piece, false
	}
	piece.format, _, ok = bytes.Cut(initialBytes(format), []byte{0})
	piece.args = v.Args[1:]
	return piece, ok
}

// replacePrintf makes each run of pieces one call of the library's printf.
func replacePrintf(u *Unit, f *spirv.Function) {
	var pending message
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		piece, prints := asPiece(v)
		if !prints && v.HasEffect() {
			pending.emit(u, b)
			pending = message{}
		}
		if !prints {
			return v
		}
		pending = message{append(pending.format, piece.format...), append(pending.args, piece.args...)}
		if v.Type == u.Void {
			return nil
		}
		return u.Null(v.Type) // chipStar has given the program a constant in its place
	})
}

// emit makes the calls that clang and passPrintfCursor make for a printf whose format is not known.
func (m message) emit(u *Unit, b *spirv.Builder) {
	if len(m.format) == 0 {
		return
	}
	text := &spirv.Value{Op: spirv.OpConstantComposite, Type: u.Array(u.I8, len(m.format)+1)}
	for _, c := range append(m.format, 0) {
		text.Args = append(text.Args, u.Const(u.I8, uint64(c)))
	}
	format := u.NewVariable(spirv.CrossWorkgroup, text.Type, spirv.Variable{Constant: true, Init: text})
	cursor := b.Func.AddLocal(u.I64, 0)
	state := b.Call(u.Function("__ockl_printf_begin"), u.Const64(0))
	state = b.Call(u.Function("__ockl_printf_append_string_n"), cursor, state, format, u.Const64(text.Type.Len), u.ConstBool(len(m.args) == 0))
	const perCall = 7
	left := len(m.args)
	for group := range slices.Chunk(m.args, perCall) {
		words := slices.Repeat([]*spirv.Value{u.Const64(0)}, perCall)
		for i, arg := range group {
			if words[i] = arg; arg.Type.Op == spirv.OpTypeFloat && arg.Type != u.F64 {
				words[i] = b.Emit(spirv.OpFConvert, u.F64, arg)
			}
		}
		left -= len(group)
		args := slices.Concat([]*spirv.Value{cursor, state, u.Const32(len(group))}, words, []*spirv.Value{u.ConstBool(left == 0)})
		state = b.Call(u.Function("__ockl_printf_append_args"), args...)
	}
}
