package emit

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// threaded is a value that each kernel makes, and passes down its calls to the functions that ask for it.
type threaded struct {
	typ *spirv.Type
	// asks lists the functions with no body whose calls need the value.
	asks []string
	// make emits the value at the start of a kernel.
	make func(b *spirv.Builder, k *front.Kernel) *spirv.Value
	// extend, if set, emits the start of each function on the way. It gives the value for that
	// function and its callees.
	extend func(b *spirv.Builder, value *spirv.Value) *spirv.Value
	// answer returns what takes the place of a call that asks. If it is nil, the value does.
	answer func(b *spirv.Builder, call, value *spirv.Value) *spirv.Value
}

func (t threaded) isAsked(v *spirv.Value) bool {
	return v.Op == spirv.OpFunctionCall && len(v.Func.Blocks) == 0 && slices.Contains(t.asks, v.Func.Name)
}

// users returns the functions that reach a call that asks.
func (t threaded) users(functions []*spirv.Function) map[*spirv.Function]bool {
	var work []*spirv.Function
	callers := map[*spirv.Function][]*spirv.Function{}
	for _, f := range functions {
		for v := range f.Insts() {
			if t.isAsked(v) {
				work = append(work, f)
			} else if v.Op == spirv.OpFunctionCall {
				callers[v.Func] = append(callers[v.Func], f)
			}
		}
	}
	users := map[*spirv.Function]bool{}
	for ; len(work) > 0; work = work[1:] {
		if f := work[0]; !users[f] {
			users[f], work = true, append(work, callers[f]...)
		}
	}
	return users
}

// thread adds the value to the kernels and functions that need it.
func (t threaded) thread(u *front.Unit) {
	functions := u.Reached()
	users := t.users(functions)
	kernels := map[*spirv.Function]*front.Kernel{}
	for _, k := range u.Live() {
		kernels[k.Func] = k
	}
	// make may look at all that a kernel reaches, so no function may be halfway through a change.
	starts := map[*spirv.Function]*spirv.Builder{}
	values := map[*spirv.Function]*spirv.Value{}
	for _, f := range functions {
		if !users[f] {
			continue
		}
		starts[f] = f.At(&spirv.Block{})
		if k := kernels[f]; k != nil {
			values[f] = t.make(starts[f], k)
		} else {
			values[f] = f.AddParam(t.typ)
		}
		if t.extend != nil {
			values[f] = t.extend(starts[f], values[f])
		}
	}
	for _, f := range functions {
		if users[f] {
			t.rewrite(f, starts[f].Block, values[f], users)
		}
	}
	u.Resimplify(users)
}

func (t threaded) rewrite(f *spirv.Function, start *spirv.Block, value *spirv.Value, users map[*spirv.Function]bool) {
	f.Prepend(func(b *spirv.Builder) {
		for _, v := range start.Insts {
			b.Append(v)
		}
	})
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case t.isAsked(v) && t.answer != nil:
			return t.answer(b, v, value)
		case t.isAsked(v):
			return b.Coerce(value, v.Type)
		case v.Op == spirv.OpFunctionCall && users[v.Func]:
			v.Args = append(v.Args, value)
		}
		return v
	})
}

// dynamicSharedSize returns the parameter that tells a kernel how much dynamic shared memory it has.
func dynamicSharedSize(k *front.Kernel) *spirv.Value {
	if i := slices.IndexFunc(k.Args, func(a abi.Arg) bool { return a.Kind == abi.ArgSharedSize }); i >= 0 {
		return k.Func.Params[i]
	}
	return k.AddArg(abi.ArgSharedSize, abi.Span{}, k.Func.Module.I32)
}
