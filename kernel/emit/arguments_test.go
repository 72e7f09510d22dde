package emit

import (
	"slices"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/ssa"
)

func TestPackArguments(t *testing.T) {
	code := fronttest.CompileHIP(t, `struct Big { int x[100]; };
__attribute__((global)) void k(int* p, char c, Big big) { p[T] = big.x[T] + c; }`)
	const needed = 8 + 8 + 400 + hiddenArgBytes
	for limit, want := range map[int][]abi.ArgKind{
		needed:     {abi.ArgPointer, abi.ArgValue, abi.ArgValue},
		needed - 1: {abi.ArgBlock},
	} {
		u := fronttest.Build(t, code)
		fronttest.Run(t, u, []ssa.Pass[*front.Unit]{
			{Name: "packArguments", Run: func(u *front.Unit) { PackArguments(u, limit) }},
			{Name: "forwardArguments", Run: ForwardArguments},
		})
		k := u.Kernels[0]
		if !slices.EqualFunc(k.Args, want, func(a abi.Arg, kind abi.ArgKind) bool { return a.Kind == kind }) || len(k.Func.Params) != len(want) {
			t.Errorf("within %d bytes it takes %+v", limit, k.Args)
		}
		if len(k.Func.Locals) > 0 {
			t.Errorf("within %d bytes it copies the struct:\n%v", limit, k.Func)
		}
	}
}
