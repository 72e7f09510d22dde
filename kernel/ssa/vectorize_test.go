package ssa_test

import (
	"fmt"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

func TestVectorizeAccesses(t *testing.T) {
	vectorize := func(u *front.Unit) {
		fronttest.Run(t, u, []ssa.Pass[*front.Unit]{{Name: "vectorizeAccesses", Run: func(u *front.Unit) {
			for _, f := range u.Reached() {
				ssa.VectorizeAccesses(f)
			}
		}}})
	}
	fronttest.CheckBodies(t, map[string]string{
		"Four f = ((Four*)p)[T]; f.x++; ((Four*)p)[n] = f;":    "L16 S16 ",
		"Four* f = (Four*)p; *p = f[T].x + f[T].y + f[T].z;":   "L16 S4 ",
		"p += T; *p = p[3] + p[1] + p[2];":                     "L4 L8 S4 ",
		"p += T; *p = p[1] + p[3];":                            "L4 L4 S4 ",
		"p += T; int x = p[0]; p[n] = 1; p[9] = x + p[1];":     "L4 S4 L4 S4 ",
		"p += T; p[0] = 1; p[1] = p[n];":                       "S4 L4 S4 ",
		"p += T; p[0] = 1; p[n] = 2; p[1] = 3;":                "S4 S4 S4 ",
		"p += T; p[0] = 1; p[1] = 2; p[2] = 3;":                "S8 S4 ",
		"p += T; p[0] = 1; ((float*)p)[1] = 2;":                "S4 S4 ",
		"p += T; int x = p[0]; SYNC; p[9] = x + p[1];":         "L4 L4 S4 ",
		"volatile int* v = p + T; p[9] = v[0] + v[1];":         "L4 L4 S4 ",
		"p += T; int x = p[0]; if (n) x += p[1]; p[9] = x;":    "L4 L4 S4 ",
		"p += T; p[9] = p[0] + p[1] + p[2] + p[3] + p[4] + n;": "L16 L4 S4 ",
	}, vectorize, func(k *front.Kernel) (sizes string) {
		for _, v := range fronttest.Instructions(k) {
			switch {
			case v.Op == spirv.OpLoad && ssa.TouchesMemory(v):
				sizes += fmt.Sprint("L", v.Type.Size, " ")
			case v.Op == spirv.OpStore:
				sizes += fmt.Sprint("S", v.Args[1].Type.Size, " ")
			}
		}
		return sizes
	})
}
