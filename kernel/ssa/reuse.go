package ssa

import "hipicd/kernel/spirv"

// ReuseLoads replaces a load by an earlier one from the same address in its block, if nothing between them may write.
// It looks no further, since other lanes of the warp may run between two blocks.
func ReuseLoads(f *spirv.Function) {
	f.Order()
	type source struct {
		address *spirv.Value
		t       *spirv.Type
	}
	numbers := NumberValues(f)
	for _, block := range f.Blocks {
		loaded := map[source]*spirv.Value{}
		for _, v := range block.Insts {
			if v.HasEffect() {
				clear(loaded)
			} else if v.Op == spirv.OpLoad {
				if from := (source{numbers.Of(v.Args[0]), v.Type}); loaded[from] != nil {
					v.ReplaceWith(loaded[from])
				} else {
					loaded[from] = v
				}
			}
		}
	}
	f.Resolve()
	DCE(f)
}
