package ssa_test

import (
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
)

func TestMem2Reg(t *testing.T) {
	fronttest.CheckBodies(t, map[string]int{
		"int x = 0; if (n) x = p[1]; *p = x;":                                           0,
		"int x = n, *q = &x, **r = &q; **r += 1; *p = x;":                               0,
		"Four f = *(Four*)p, g = f; g.y++; *(Four*)p = g;":                              0,
		"int x = n, y = *p; const int& r = x < y ? x : y; *p = r;":                      0,
		"int x = n; const int& r = x < *p ? x : *p; p[1] = r;":                          0,
		"int x = n, y = *p, z = 3; int &r = x < y ? x : y, &s = r < z ? z : r; *p = s;": 0,
		"Four f = *(Four*)p, g = {}; Four& r = n ? f : g; *p = r.y;":                    0,
		"int x = n, y = *p; int& r = x < y ? x : y; r++; *p = x - y;":                   2,
		"int a[4] = {}; a[n & 3] = 1; *p = a[0];":                                       1,
		"volatile int x = n; *p = x;":                                                   1,
		"int x = n; *(int**)p = &x;":                                                    1,
	}, nil, func(k *front.Kernel) int { return len(k.Func.Locals) })
}
