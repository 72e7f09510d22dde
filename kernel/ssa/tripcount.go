package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

const (
	// maxTurns is the longest that a counted loop runs.
	maxTurns = 64
	// maxCounterDepth bounds the arithmetic of its test and its step.
	maxCounterDepth = 4
)

// isCounted reports whether constants alone make a loop's header branch to its side exit, within maxTurns.
func isCounted(l *loop, exit int, m *spirv.Module) bool { return countTurns(l, exit, m) >= 0 }

// countTurns runs a loop to see how often its header lets it go on. It returns -1 for one that is not counted.
func countTurns(l *loop, exit int, m *spirv.Module) int {
	if len(l.latches) != 1 || len(l.header.Preds) != 2 {
		return -1
	}
	counters := map[*spirv.Value]*spirv.Value{}
	for turn := range maxTurns + 1 {
		next := map[*spirv.Value]*spirv.Value{}
		for _, phi := range l.header.Phis() {
			i := slices.Index(phi.Blocks, l.latches[0])
			if turn == 0 {
				i = 1 - i
			}
			next[phi] = constantOf(m, phi.Args[i], counters, maxCounterDepth)
		}
		counters = next
		if test := constantOf(m, l.header.Terminator().Args[0], counters, maxCounterDepth); test == m.ConstBool(exit == 0) {
			return turn
		} else if test != m.ConstBool(exit != 0) {
			break
		}
	}
	return -1
}

// constantOf returns the constant that v has, given those of some phis, or else v.
func constantOf(m *spirv.Module, v *spirv.Value, phis map[*spirv.Value]*spirv.Value, depth int) *spirv.Value {
	if known := phis[v]; known != nil {
		return known
	}
	if depth == 0 || len(v.Args) > 2 || v.Op == spirv.OpPhi || !isHarmless(v) {
		return v
	}
	applied := spirv.Value{Op: v.Op, Type: v.Type}
	for _, arg := range v.Args {
		applied.Args = append(applied.Args, constantOf(m, arg, phis, depth-1))
	}
	if bits, ok := evaluate(&applied); ok {
		return m.Const(v.Type, bits)
	}
	return v
}
