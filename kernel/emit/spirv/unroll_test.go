package spirv

import (
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/ssa"
)

func TestUnrollLoops(t *testing.T) {
	countLoops := func(k *front.Kernel) int { return len(ssa.FindLoops(k.Func).Loops) }
	const plain = "for (int i = 0; i < 16; i++) p[i] += n;"
	checkBodies(t, testTarget, map[string]int{plain: 1}, countLoops)
	target := testTarget
	target.KeepsLoops = true
	checkBodies(t, target, map[string]int{
		plain:                                 0,
		plain + plain + plain:                 0,
		"for (int i = 0; i < 0; i++) p[i]++;": 0,
		"for (int i = 32; i; i /= 2) if (p[i]) p[i] = 0; else p[n]++;":         0,
		"for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) p[i] += j;":   0,
		"for (int i = 0; i < n; i++) for (int j = 0; j < 4; j++) p[i] += j;":   1,
		"for (int i = 0; i < 4; i++) for (int j = 0; j < n; j++) p[i] += j;":   2,
		"for (int i = 0; i < 64; i++) for (int j = 0; j < 64; j++) p[i] += j;": 1,
		"for (int i = 0; i < 65; i++) p[i]++;":                                 1,
		"for (int i = 0; i < 4; i++) { if (p[i]) break; p[n]++; }":             1,
		"for (int i = 0; i < 4; i++) { p[T]++; SYNC; }":                        1,
		"for (int i = 0; i < 4; i++) put(p, n, p[i]);":                         1,
		"for (int i = n; i; i = 0) p[i]++;":                                    1,
	}, countLoops)
}

func TestUnrollingKeepsLoopsSimple(t *testing.T) {
	const search = "more = 0; for (int j = 0; j < 4; j++) if (n >> j & 1) { more = 1; p[4 + T]++; } n >>= 4;"
	target := testTarget
	target.SimpleBarriers, target.KeepsLoops = true, true
	checkBodies(t, target, map[string]int{
		"int more; while (n) { SYNC; " + search + " p[T] = more; }":                               1,
		"int more; do { SYNC; " + search + " } while (more);":                                     2,
		"int more; SYNC; do { for (int i = 0; i < n; i++) p[i]--; " + search + " } while (more);": 3,
		"int more; SYNC; " + search + " do n = p[n]; while (p[n] > more && p[n + 1]);":            1,
	}, func(k *front.Kernel) int {
		if k.StateMachine {
			return -1
		}
		return len(ssa.FindLoops(k.Func).Loops)
	})
}
