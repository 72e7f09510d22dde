package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// maxLanes is the most scalars that become one access, as in a float4.
const maxLanes = 4

// joinAccesses makes one vector access of the loads, or the stores, of neighbouring scalars. HIP's
// vector types are structs, which reach this pass member by member, and a compiler that spreads
// threads over SIMD lanes would gather and scatter each member on its own.
func joinAccesses(u *unit) {
	for _, f := range u.reached() {
		f.Order()
		j := joiner{places: findPlaces(f), shapes: findShapes(f), joined: map[*spirv.Value][]*spirv.Value{}}
		for _, block := range f.Blocks {
			j.scan(block)
		}
		if len(j.joined) > 0 {
			j.rewrite(f)
		}
	}
}

type joiner struct {
	places *places
	shapes shapes
	// joined gives each access that is joined its group, in the order of their addresses.
	joined map[*spirv.Value][]*spirv.Value
}

// spot is a constant number of bytes past a pointer.
type spot struct {
	base   *spirv.Value
	offset int
}

func (j joiner) addressOf(access *spirv.Value) spot {
	a := spot{base: access.Args[0]}
	for n := 0; n < maxRounds && a.base.Op.IsAccessChain(); n++ {
		bytes, constant := a.base.Args[1].Int()
		if !constant {
			break
		}
		a = spot{a.base.Args[0], a.offset + bytes}
	}
	a.base = j.shapes.of(a.base).exact
	return a
}

func accessedType(access *spirv.Value) *spirv.Type {
	if access.Op == spirv.OpStore {
		return access.Args[1].Type
	}
	return access.Type
}

func (j joiner) isJoinable(v *spirv.Value) bool {
	if v.Op != spirv.OpLoad && v.Op != spirv.OpStore || v.Access().Volatile {
		return false
	}
	t, class := accessedType(v), j.places.at(v.Args[0]).root.Type.Class
	return (t.Op == spirv.OpTypeInt || t.Op == spirv.OpTypeFloat) && t.Bits >= 32 && class != spirv.Private && class != spirv.Input
}

// scan finds the runs of accesses that may be reordered: loads with no write between them, and
// stores through one base with no other access between them.
func (j joiner) scan(block *spirv.Block) {
	var run []*spirv.Value
	for _, v := range block.Insts {
		joinable := j.isJoinable(v)
		if !joinable && !touchesMemory(v) && !v.Op.IsTerminator() {
			continue
		}
		if len(run) > 0 && (v.Op != run[0].Op || v.HasEffect() && (!joinable || !j.continues(run, v))) {
			j.group(run)
			run = nil
		}
		if joinable {
			run = append(run, v)
		}
	}
}

// continues reports whether a store writes just past the last of a run.
func (j joiner) continues(run []*spirv.Value, store *spirv.Value) bool {
	last := run[len(run)-1]
	next := j.addressOf(last)
	next.offset += accessedType(last).Size
	return j.addressOf(store) == next
}

func (j joiner) group(run []*spirv.Value) {
	at := map[spot]*spirv.Value{}
	for _, v := range slices.Backward(run) {
		at[j.addressOf(v)] = v
	}
	for _, first := range run {
		t, a := accessedType(first), j.addressOf(first)
		var lanes []*spirv.Value
		for v := first; v != nil && j.joined[v] == nil && accessedType(v) == t && len(lanes) < maxLanes; v = at[a] {
			lanes, a.offset = append(lanes, v), a.offset+t.Size
		}
		// A load of three can take a fourth from the same aligned place, which cannot fault.
		if len(lanes) == maxLanes-1 && (first.Op == spirv.OpStore || first.Access().Align < maxLanes*t.Size) {
			lanes = lanes[:2]
		}
		if len(lanes) > 1 {
			for _, v := range lanes {
				j.joined[v] = lanes
			}
		}
	}
}

// rewrite loads a group at its first access, and stores it at its last.
func (j joiner) rewrite(f *spirv.Function) {
	loaded := map[*spirv.Value]*spirv.Value{}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		lanes := j.joined[v]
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
	removeDeadCode(f)
}
