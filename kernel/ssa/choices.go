package ssa

import "hipicd/kernel/spirv"

// choice is a pointer that is one of two others, of which at least one can be to a local variable. It is what std::min returns.
type choice struct {
	join  *spirv.Value // a phi or a select
	first *spirv.Value // whether it is the first of the two
}

func (c *choice) options() []*spirv.Value { return c.join.Args[len(c.join.Args)-2:] }

type choiceSplitter struct {
	f        *spirv.Function
	pointers *Pointers
	choices  map[*spirv.Value]*choice
}

// splitChoices turns each load through a choice into a choice between two loads, so that the variables' addresses are
// no longer needed as values. It reports whether there was any. The blocks must be in order.
func splitChoices(f *spirv.Function) bool {
	s := choiceSplitter{f: f, pointers: TracePointers(f), choices: map[*spirv.Value]*choice{}}
	s.findChoices()
	loads := map[*spirv.Value]bool{}
	for v := range f.Insts() {
		if v.Op == spirv.OpLoad && !v.Access().Volatile && s.choiceAt(v.Args[0]) != nil {
			loads[v] = true
		}
	}
	if len(loads) == 0 {
		return false
	}
	for _, block := range f.Blocks {
		old, b := block.Insts, f.At(block)
		block.Insts = nil
		for _, v := range old {
			if !loads[v] {
				b.Append(v)
				if c := s.choices[v]; c != nil && v.Op == spirv.OpPhi {
					c.first = b.Emit(spirv.OpPhi, b.Bool, b.ConstBool(true), b.ConstBool(false))
					c.first.Blocks = append(c.first.Blocks, v.Blocks...)
				}
				continue
			}
			b.Pos = v.Pos
			v.ReplaceWith(s.load(b, v, v.Args[0], 0))
		}
		if b.Block != block {
			b.Block.InheritEdges(block)
		}
	}
	f.Resolve()
	return true
}

// findChoices leaves out a pointer unless both of its options can be named wherever it can.
func (s *choiceSplitter) findChoices() {
	var tree *spirv.Tree
	loads := map[*spirv.Value]int{} // how many a load through each choice becomes
	for v := range s.f.Insts() {
		if !v.Type.IsPointer() || v.Op != spirv.OpSelect && (v.Op != spirv.OpPhi || len(v.Args) != 2) {
			continue
		}
		if tree == nil {
			tree = s.f.Dominators()
		}
		c, local, known := &choice{join: v, first: v.Args[0]}, false, true
		for _, option := range c.options() {
			at := s.pointers.At(option)
			if at.Root.IsLocal() && at.Exact {
				local, loads[v] = true, loads[v]+1
				continue
			}
			if s.choiceAt(option) != nil {
				local, loads[v], option = true, loads[v]+loads[at.Root]-1, at.Root
			}
			loads[v]++
			known = known && (v.Op == spirv.OpSelect || option.Block == nil || option.Block != v.Block && tree.Dominates(option.Block.Index, v.Block.Index))
		}
		if local && known && loads[v] <= maxOptions {
			s.choices[v] = c
		}
	}
}

// maxOptions bounds the loads that one becomes.
const maxOptions = 16

func (s *choiceSplitter) choiceAt(pointer *spirv.Value) *choice {
	if at := s.pointers.At(pointer); at.Exact {
		return s.choices[at.Root]
	}
	return nil
}

// load emits the like of an instruction for an offset from a pointer. It may leave the builder in a new block.
func (s *choiceSplitter) load(b *spirv.Builder, like, pointer *spirv.Value, offset int) *spirv.Value {
	at, c := s.pointers.At(pointer), s.choiceAt(pointer)
	if c == nil {
		if at.Root.IsLocal() && at.Exact {
			pointer, offset = at.Root, offset+at.Offset
		}
		loaded := b.Load(like.Type, b.Offset(pointer, offset), like.Access())
		loaded.Decor = like.Decor
		return loaded
	}
	offset += at.Offset
	options := c.options()
	if like.Type.Members() == 0 && s.isSafe(options[0], offset, like.Type.Size) && s.isSafe(options[1], offset, like.Type.Size) {
		return b.Emit(spirv.OpSelect, like.Type, c.first, s.load(b, like, options[0], offset), s.load(b, like, options[1], offset))
	}
	arms, after := []*spirv.Block{s.f.AddBlock(), s.f.AddBlock()}, s.f.AddBlock()
	b.If(c.first, arms[0], arms[1])
	result := s.f.At(after).Emit(spirv.OpPhi, like.Type)
	for i, arm := range arms {
		b.Block = arm
		loaded := s.load(b, like, options[i], offset)
		result.AddIncoming(loaded, b.Block)
		b.Branch(after)
	}
	b.Block = after
	return result
}

// isSafe reports whether some bytes may be read even if they are not the ones chosen.
func (s *choiceSplitter) isSafe(pointer *spirv.Value, offset, size int) bool {
	at := s.pointers.At(pointer)
	offset += at.Offset
	if c := s.choiceAt(pointer); c != nil {
		return s.isSafe(c.options()[0], offset, size) && s.isSafe(c.options()[1], offset, size)
	}
	return at.Root.IsLocal() && at.Exact && offset >= 0 && offset+size <= at.Root.Type.Elem.Size
}
