package spirv

import (
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// isWide reports whether no index of a thread passes through 32 bits.
func isWide(k *front.Kernel) bool {
	for _, f := range spirv.Reachable(k.Func) {
		w := widener{byThread: findThreadTerms(f)}
		for v := range f.Insts() {
			if w.extendsThread(v) || v.Op == spirv.OpUConvert && v.Args[0].Op == spirv.OpFunctionParameter {
				return false
			}
		}
	}
	return true
}

func TestWidenIndices(t *testing.T) {
	const always, inSignedGrids, inSmallGrids, never = abi.AnyGrids, abi.SignedGrids, abi.SmallGrids, abi.SmallGrids + 1
	cases := map[string]abi.Grids{
		"p[I] = 1;":                            always,
		"p[T * n + n] = 1;":                    always,
		"p[UT * 4 + 3] = 1;":                   always,
		"p[UT + (n & 255)] = 1;":               always,
		"put(p, I, n);":                        always,
		"SHARED int s[64]; s[UT + n] = 1;":     always,
		"SHARED char s[64]; s[n - UT] = 1;":    always,
		"p[(int)I] = 1;":                       inSignedGrids,
		"p[(int)I * n - 1] = 1;":               inSignedGrids,
		"p[I * 8 + 7] = 1;":                    inSmallGrids,
		"p[UB * 2048 + UT] = 1;":               inSmallGrids,
		"p[I * 8 + 8] = 1;":                    never,
		"p[UB * 2049 + UT] = 1;":               never,
		"p[I - 1] = 1;":                        never,
		"p[UT + n] = 1;":                       never,
		"p[(int)(UT + n)] = 1;":                never,
		"p[(unsigned)(T + n)] = 1;":            never,
		"p[UT << 22] = 1;":                     never,
		"SHARED int s[64]; s[UT * n + n] = 1;": never,
	}
	target := testTarget
	for _, target.Grids = range []abi.Grids{always, inSignedGrids, inSmallGrids} {
		want := map[string]bool{}
		for body, when := range cases {
			want[body] = target.Grids >= when
		}
		checkBodies(t, target, want, isWide)
	}
	target.CPU = false
	checkBodies(t, target, map[string]bool{"p[I] = 1;": false}, isWide)
}
