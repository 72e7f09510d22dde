package spirv

import (
	"slices"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
)

func TestRaiseAccessChain(t *testing.T) {
	checkBodies(t, testTarget, map[string]int{
		"p[n] = 1;":                             4,
		"((Four*)p)[n].x = 1;":                  16,
		"((char*)p)[n] = 1;":                    1,
		"((char*)p)[(unsigned long)n * 4] = 1;": 1, // the product may wrap
		"((char*)p)[(long)n * -4] = 1;":         1,
	}, func(k *front.Kernel) int {
		all := fronttest.Instructions(k)
		return all[slices.IndexFunc(all, func(v *spirv.Value) bool { return v.Op.IsAccessChain() })].Type.Elem.Size
	})
}
