package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// MakeReducible gives each loop one entry. A goto, or the removal of recursion, can make loops with
// several, in which FindLoops sees no order, and on which PoCL crashes.
func MakeReducible(f *spirv.Function) {
	if len(f.Blocks) == 0 || isReducible(f) {
		return
	}
	for _, entries := range findEntries(f.Blocks) {
		addHeader(f, entries)
	}
	f.Resolve()
	tree := f.Dominators()
	Spill(f, spirv.Access{}, func(def, use *spirv.Block) bool { return !tree.Dominates(def.Index, use.Index) })
	Mem2Reg(f)
}

func isReducible(f *spirv.Function) bool {
	tree := f.Dominators()
	return !slices.ContainsFunc(f.Blocks, func(b *spirv.Block) bool {
		return slices.ContainsFunc(b.Preds, func(p *spirv.Block) bool { return p.Index >= b.Index && !tree.Dominates(b.Index, p.Index) })
	})
}

// findEntries returns the entries of each cycle among the blocks that has several. The cycles
// within a cycle are those that remain without its entries.
func findEntries(blocks []*spirv.Block) (found [][]*spirv.Block) {
	for _, cycle := range FindCycles(blocks, (*spirv.Block).Succs) {
		inside := map[*spirv.Block]bool{}
		for _, b := range cycle {
			inside[b] = true
		}
		var entries, rest []*spirv.Block
		for _, b := range cycle {
			if slices.ContainsFunc(b.Preds, func(p *spirv.Block) bool { return !inside[p] }) {
				entries = append(entries, b)
			} else {
				rest = append(rest, b)
			}
		}
		if len(entries) > 1 {
			found = append(found, entries)
		}
		found = append(found, findEntries(rest)...)
	}
	return found
}

// addHeader leads every edge to the entries through one block, and their phis through variables.
func addHeader(f *spirv.Function, entries []*spirv.Block) {
	header := f.At(f.AddBlock())
	choice := header.Emit(spirv.OpPhi, header.I32)
	dispatch := header.Switch(choice, entries[0])
	for n, entry := range entries {
		if n > 0 {
			dispatch.AddCase(uint64(n), entry)
		}
		edges := map[*spirv.Block]*spirv.Builder{}
		for _, p := range entry.Preds {
			edges[p] = f.At(f.AddBlock())
			for i, target := range p.Succs() {
				if target == entry {
					p.Terminator().Blocks[i] = edges[p].Block
				}
			}
		}
		phis := slices.Clone(entry.Phis())
		entry.Insts = entry.Insts[len(phis):]
		f.AfterPhis(entry, func(b *spirv.Builder) {
			for _, phi := range phis {
				home := f.AddLocal(StoredAs(f.Module, phi.Type), 0)
				for i, from := range phi.Blocks {
					StoreVariable(edges[from], home, home, phi.Args[i])
				}
				phi.ReplaceWith(LoadVariable(b, home, home, phi.Type))
			}
		})
		for _, p := range entry.Preds {
			choice.AddIncoming(header.Const32(n), edges[p].Block)
			edges[p].Branch(header.Block)
		}
	}
}
