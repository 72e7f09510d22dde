package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

const (
	// maxTripCount is the largest trip count that is recognised.
	maxTripCount = 64
	// maxCounterDepth bounds the arithmetic of its test and its step.
	maxCounterDepth = 4
)

// TripCount evaluates a loop's counters to find how many iterations it runs before its header branches
// to successor exit. It returns -1 unless constants alone decide that, within maxTripCount.
func TripCount(l *Loop, exit int, m *spirv.Module) int {
	if len(l.Latches) != 1 || len(l.Header.Preds) != 2 {
		return -1
	}
	counters := map[*spirv.Value]*spirv.Value{}
	for iteration := range maxTripCount + 1 {
		next := map[*spirv.Value]*spirv.Value{}
		for _, phi := range l.Header.Phis() {
			i := slices.Index(phi.Blocks, l.Latches[0])
			if iteration == 0 {
				i = 1 - i
			}
			next[phi] = constantOf(m, phi.Args[i], counters, maxCounterDepth)
		}
		counters = next
		if test := constantOf(m, l.Header.Terminator().Args[0], counters, maxCounterDepth); test == m.ConstBool(exit == 0) {
			return iteration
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
	if depth == 0 || len(v.Args) > 2 || v.Op == spirv.OpPhi || !IsSpeculatable(v) {
		return v
	}
	applied := spirv.Value{Op: v.Op, Type: v.Type}
	for _, arg := range v.Args {
		applied.Args = append(applied.Args, constantOf(m, arg, phis, depth-1))
	}
	if bits, ok := Evaluate(&applied); ok {
		return m.Const(v.Type, bits)
	}
	return v
}
