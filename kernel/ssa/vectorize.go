package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// maxLanes is the most scalars that become one access, as in a float4.
const maxLanes = 4

// VectorizeAccesses is a load and store vectoriser: it joins the accesses of neighbouring scalars.
// HIP's vector types are structs, which reach this pass member by member, and a compiler that
// spreads threads over SIMD lanes would gather and scatter each member on its own.
func VectorizeAccesses(f *spirv.Function) {
	f.Order()
	j := vectorizer{pointers: TracePointers(f), numbers: NumberValues(f), groups: map[*spirv.Value][]*spirv.Value{}}
	for _, block := range f.Blocks {
		j.scan(block)
	}
	if len(j.groups) > 0 {
		j.rewrite(f)
	}
}

type vectorizer struct {
	pointers *Pointers
	numbers  ValueNumbers
	// groups gives each access that is joined its group, in the order of their addresses.
	groups map[*spirv.Value][]*spirv.Value
}

// address is a constant number of bytes past a pointer.
type address struct {
	base   *spirv.Value
	offset int
}

func (j vectorizer) addressOf(access *spirv.Value) address {
	a := address{base: access.Args[0]}
	for n := 0; n < MaxRounds && a.base.Op.IsAccessChain(); n++ {
		bytes, constant := a.base.Args[1].Int()
		if !constant {
			break
		}
		a = address{a.base.Args[0], a.offset + bytes}
	}
	a.base = j.numbers.Of(a.base)
	return a
}

func accessedType(access *spirv.Value) *spirv.Type {
	if access.Op == spirv.OpStore {
		return access.Args[1].Type
	}
	return access.Type
}

func (j vectorizer) isCandidate(v *spirv.Value) bool {
	if v.Op != spirv.OpLoad && v.Op != spirv.OpStore || v.Access().Volatile {
		return false
	}
	t, class := accessedType(v), j.pointers.At(v.Args[0]).Root.Type.Class
	return (t.Op == spirv.OpTypeInt || t.Op == spirv.OpTypeFloat) && t.Bits >= 32 && class != spirv.Private && class != spirv.Input
}

// scan finds the runs of accesses that may be reordered: loads with no write between them, and
// stores through one base with no other access between them.
func (j vectorizer) scan(block *spirv.Block) {
	var run []*spirv.Value
	for _, v := range block.Insts {
		joinable := j.isCandidate(v)
		if !joinable && !TouchesMemory(v) && !v.Op.IsTerminator() {
			continue
		}
		if len(run) > 0 && (v.Op != run[0].Op || v.HasEffect() && (!joinable || !j.continues(run, v))) {
			j.formGroups(run)
			run = nil
		}
		if joinable {
			run = append(run, v)
		}
	}
}

// continues reports whether a store writes just past the last of a run.
func (j vectorizer) continues(run []*spirv.Value, store *spirv.Value) bool {
	last := run[len(run)-1]
	next := j.addressOf(last)
	next.offset += accessedType(last).Size
	return j.addressOf(store) == next
}

func (j vectorizer) formGroups(run []*spirv.Value) {
	at := map[address]*spirv.Value{}
	for _, v := range slices.Backward(run) {
		at[j.addressOf(v)] = v
	}
	for _, first := range run {
		t, a := accessedType(first), j.addressOf(first)
		var lanes []*spirv.Value
		for v := first; v != nil && j.groups[v] == nil && accessedType(v) == t && len(lanes) < maxLanes; v = at[a] {
			lanes, a.offset = append(lanes, v), a.offset+t.Size
		}
		// A load of three can take a fourth from the same aligned place, which cannot fault.
		if len(lanes) == maxLanes-1 && (first.Op == spirv.OpStore || first.Access().Align < maxLanes*t.Size) {
			lanes = lanes[:2]
		}
		if len(lanes) > 1 {
			for _, v := range lanes {
				j.groups[v] = lanes
			}
		}
	}
}

// rewrite loads a group at its first access, and stores it at its last.
func (j vectorizer) rewrite(f *spirv.Function) {
	loaded := map[*spirv.Value]*spirv.Value{}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		lanes := j.groups[v]
		if lanes == nil {
			return v
		}
		lane, scalar := slices.Index(lanes, v), accessedType(v)
		t, access := b.Vector(scalar, spirv.AlignUp(len(lanes), 2)), lanes[0].Access()
		if access.Align == 0 {
			access.Align = scalar.Align
		}
		if v.Op == spirv.OpLoad {
			if loaded[lanes[0]] == nil {
				loaded[lanes[0]] = b.Load(t, b.Offset(v.Args[0], -lane*scalar.Size), access)
			}
			return b.Extract(loaded[lanes[0]], lane)
		}
		if lane == len(lanes)-1 {
			values := make([]*spirv.Value, len(lanes))
			for i, store := range lanes {
				values[i] = store.Args[1]
			}
			b.Store(lanes[0].Args[0], b.Construct(t, values...), access)
		}
		return nil
	})
	DCE(f)
}
