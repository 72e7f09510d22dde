package warp

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxCompared bounds the earlier accesses to a variable that one is compared with.
const maxCompared = 32

// warpBytes is what a warp covers with a word for each lane.
const warpBytes = 4 * abi.WarpSize

// MarkNeighbours finds the exchanges that MarkExchanges leaves: those within a loop that has no
// barrier, and those at a constant distance. Sync points cost much there, so the addresses must show
// that a lane reads what another wrote, as in s[t] += s[t + d]. Such accesses count as volatile.
// MarkNeighbours reports whether there are any.
func MarkNeighbours(f *spirv.Function) bool {
	if !UsesSharedMemory(f) {
		return false
	}
	nest, p, sums := ssa.FindLoops(f), ssa.TracePointers(f), findAffines(f)
	free := barrierFreeLoops(nest)
	type use struct {
		*spirv.Value
		loop *ssa.Loop
	}
	earlier, marked := map[*spirv.Value][]use{}, map[*spirv.Value]bool{}
	for _, block := range nest.Order {
		inner := nest.Innermost[block.Index]
		for _, v := range block.Insts {
			if IsSyncPoint(v) {
				earlier = map[*spirv.Value][]use{}
			}
			if v.Op != spirv.OpLoad && v.Op != spirv.OpStore || inner != nil && free[inner] == nil {
				continue
			}
			variable := p.At(v.Args[0]).Root
			if variable.Type.Class != spirv.Workgroup {
				continue
			}
			uses := earlier[variable]
			for _, e := range uses {
				// A store after a load matters only as the next step of an exchange.
				ordered := v.Op == spirv.OpLoad || marked[e.Value] || e.loop != nil && e.loop == free[inner]
				// Some lanes store, and then those that did not store load too.
				broadcast := v.Op == spirv.OpLoad && nest.Innermost[e.Block.Index] == inner && !nest.Tree.Dominates(e.Block.Index, block.Index)
				if e.Op != v.Op && (ordered && sums.crossLanes(e.Args[0], v.Args[0]) || broadcast && sums.commonSlot(e.Args[0], v.Args[0])) {
					marked[e.Value], marked[v] = true, true
				}
			}
			earlier[variable] = append(uses[max(0, len(uses)-maxCompared):], use{v, free[inner]})
		}
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if marked[v] {
			EmitSyncPoint(b, VolatileMark, v.Args[0])
		}
		return v
	})
	return len(marked) > 0
}

// barrierFreeLoops maps each loop that holds no barrier to the outermost such loop around it.
// A barrier that some iterations skip, as in if (d > 32) __syncthreads(), does not count.
func barrierFreeLoops(nest *ssa.LoopNest) map[*ssa.Loop]*ssa.Loop {
	barred, free := map[*ssa.Loop]bool{}, map[*ssa.Loop]*ssa.Loop{}
	for _, block := range nest.Order {
		if slices.ContainsFunc(block.Insts, func(v *spirv.Value) bool { return KindOf(v) == Barrier }) {
			l := nest.Innermost[block.Index]
			if l != nil && !nest.RunsEachIteration(l, block) {
				continue
			}
			for ; l != nil && !barred[l]; l = l.Parent {
				barred[l] = true
			}
		}
	}
	for _, l := range slices.Backward(nest.Loops) {
		if outer := free[l.Parent]; outer != nil {
			free[l] = outer
		} else if !barred[l] {
			free[l] = l
		}
	}
	return free
}

// crossLanes reports whether one lane's x seems to be another lane's y.
func (s affines) crossLanes(x, y *spirv.Value) bool {
	a := s.of(x)
	distance := a.plus(s.of(y), -1)
	// Parts of a variable that lie a run-time constant apart are separate arrays.
	var byThread bool
	for term := range distance.terms {
		if s.origins[term] == fromLaunch {
			return false
		}
		byThread = byThread || s.origins[term] == fromThread
	}
	if byThread {
		return abs(distance.constant) < warpBytes
	}
	// Both addresses advance with the thread by the same stride. That of a product is unknown.
	stride := 0
	for term, factor := range a.terms {
		if s.origins[term] == fromThread && term.Op != spirv.OpIMul && (stride == 0 || abs(factor) < stride) {
			stride = abs(factor)
		}
	}
	if stride <= 0 || distance.constant%stride != 0 || abs(distance.constant)/stride >= abi.WarpSize {
		return false
	}
	for term, factor := range distance.terms {
		if abs(factor) != stride || term.Op == spirv.OpIMul {
			return false
		}
	}
	return distance.constant != 0 || len(distance.terms) > 0
}

// commonSlot reports whether x and y are one address that several lanes have, as in s[t / 32]
// or s[threadIdx.y].
func (s affines) commonSlot(x, y *spirv.Value) bool {
	a := s.of(x)
	for term := range a.terms {
		divides := slices.Contains([]spirv.Op{spirv.OpSDiv, spirv.OpUDiv, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic}, term.Op)
		row := term.Op == spirv.OpCompositeExtract && term.Lits[0] > 0
		if from := s.origins[term]; from == fromRun || from == fromThread && !divides && !row {
			return false
		}
	}
	distance := a.plus(s.of(y), -1)
	return distance.constant == 0 && len(distance.terms) == 0
}

func abs(n int) int { return max(n, -n) }
