package ssa

import "hipicd/kernel/spirv"

// maxSplitBytes is the size of the largest access that is split into scalars.
const maxSplitBytes = 256

// sroa is scalar replacement of aggregates: it turns the copies, fills and composite
// accesses of small local variables into scalar loads and stores, which promoteSlots can remove.
func sroa(f *spirv.Function) {
	p := TracePointers(f)
	// p does not know the values that this pass emits, but none of them is a pointer to a local.
	local := func(pointer *spirv.Value, size int) (Location, bool) {
		at, ok := p.Promotable(pointer)
		return at, ok && size <= maxSplitBytes
	}
	composite := func(pointer *spirv.Value, t *spirv.Type) bool {
		at, ok := local(pointer, t.Size)
		return ok && t.Size > 0 && (t.IsAggregate() || t.Op == spirv.OpTypeVector && at.Root.Type.Elem.IsAggregate())
	}
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case v.Op == spirv.OpLoad && composite(v.Args[0], v.Type):
			return loadMembers(b, v.Type, v.Args[0], 0, v.Access())
		case v.Op == spirv.OpStore && composite(v.Args[0], v.Args[1].Type):
			storeMembers(b, v.Args[1], v.Args[0], 0, v.Access())
			return nil
		case v.Op == spirv.OpCopyMemorySized:
			size, _ := v.Args[2].Int()
			for _, pointer := range v.Args[:2] {
				if at, ok := local(pointer, size); ok {
					for _, s := range pieces(b.Module, at, size) {
						access := v.Access().At(s.offset)
						access.Align = max(access.Align, 1)
						b.StorePiece(b.Offset(v.Args[0], s.offset), b.Load(s.typ, b.Offset(v.Args[1], s.offset), access), access)
					}
					return nil
				}
			}
		case v.Calls(MemsetName) && v.Args[1].IsZero():
			size, _ := v.Args[2].Int()
			if at, ok := local(v.Args[0], size); ok {
				for _, s := range pieces(b.Module, at, size) {
					b.Store(b.Offset(v.Args[0], s.offset), b.Null(s.typ), spirv.Access{Align: 1})
				}
				return nil
			}
		}
		return v
	})
	Dump(sroaPass, f)
}

func loadMembers(b *spirv.Builder, t *spirv.Type, base *spirv.Value, offset int, access spirv.Access) *spirv.Value {
	switch {
	case t.Size == 0:
		return b.Undef(t)
	case t == b.Bool:
		return b.Coerce(loadMembers(b, b.I8, base, offset, access), t)
	case t.Members() == 0:
		return b.Load(t, b.Offset(base, offset), access.At(offset))
	}
	members := make([]*spirv.Value, t.Members())
	for i := range members {
		member, at := t.Member(i)
		members[i] = loadMembers(b, member, base, offset+at, access)
	}
	return b.Construct(t, members...)
}

func storeMembers(b *spirv.Builder, value, base *spirv.Value, offset int, access spirv.Access) {
	switch t := value.Type; {
	case t.Size == 0:
	case t == b.Bool:
		storeMembers(b, b.Coerce(value, b.I8), base, offset, access)
	case t.Members() == 0:
		b.StorePiece(b.Offset(base, offset), value, access.At(offset))
	default:
		for i := range t.Members() {
			_, at := t.Member(i)
			storeMembers(b, b.Extract(value, i), base, offset+at, access)
		}
	}
}

// piece is a scalar at an offset.
type piece struct {
	offset int
	typ    *spirv.Type
}

// pieces covers size bytes of a variable with the scalars that its type has there, and
// the rest with integers. Their offsets count from the location.
func pieces(m *spirv.Module, at Location, size int) []piece {
	var all []piece
	for offset := at.Offset; offset < at.Offset+size; {
		left := at.Offset + size - offset
		t := scalarAt(at.Root.Type.Elem, offset)
		switch {
		case t == nil || t.Size > left:
			t = m.I8
			for t.Size < 8 && offset%(2*t.Size) == 0 && 2*t.Size <= left && scalarAt(at.Root.Type.Elem, offset+t.Size) == nil {
				t = m.Int(2 * t.Bits)
			}
		case t == m.Bool || t.Op == spirv.OpTypeFloat && t.Bits == 16:
			t = m.Int(8 * t.Size)
		}
		all = append(all, piece{offset - at.Offset, t})
		offset += t.Size
	}
	return all
}

// scalarAt returns the scalar that starts at an offset in t, or nil.
func scalarAt(t *spirv.Type, offset int) *spirv.Type {
	for t.Members() > 0 && offset < t.Size {
		i := t.Members() - 1
		if t.Op == spirv.OpTypeStruct {
			for t.Offsets[i] > offset {
				i--
			}
		} else {
			i = min(i, offset/t.Elem.Size)
		}
		member, at := t.Member(i)
		t, offset = member, offset-at
	}
	if offset != 0 || t.Size == 0 {
		return nil
	}
	return t
}
