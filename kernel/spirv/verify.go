package spirv

import (
	"errors"
	"fmt"
)

// Verify orders the blocks, and checks that the function is in SSA form: each operand is
// the function's own or global, and is defined before its use. It does not check types.
func (f *Function) Verify() error {
	if len(f.Blocks) == 0 {
		return nil
	}
	if err := f.verifyBlocks(); err != nil {
		return err
	}
	tree := f.Dominators()
	if len(f.Blocks[0].Preds) > 0 {
		return errors.New("a branch leads to the entry block")
	}
	own := make([]*Value, 0, f.Number())
	own = append(append(own, f.Params...), f.Locals...)
	for _, b := range f.Blocks {
		own = append(own, b.Insts...)
	}
	for v := range f.Insts() {
		if v.Op == OpPhi && (len(v.Args) != len(v.Block.Preds) || len(v.Args) == 0) {
			return errors.New("a phi lacks an operand")
		}
		for i, arg := range v.Args {
			if !arg.InFunction() {
				continue
			}
			if arg.Index >= len(own) || own[arg.Index] != arg {
				return fmt.Errorf("%v uses an %v from outside its function", v.Op, arg.Op)
			}
			if arg.Block != nil && !available(tree, v, i) {
				return fmt.Errorf("%v uses an %v before its definition", v.Op, arg.Op)
			}
		}
	}
	return nil
}

// available reports whether the definition of operand i dominates its use.
func available(tree *Tree, v *Value, i int) bool {
	arg := v.Args[i]
	if v.Op == OpPhi {
		return tree.Dominates(arg.Block.Index, v.Blocks[i].Index)
	}
	return arg.Index < v.Index && tree.Dominates(arg.Block.Index, v.Block.Index)
}

func (f *Function) verifyBlocks() error {
	for i, b := range f.Blocks {
		b.Index = i
	}
	for _, b := range f.Blocks {
		if len(b.Insts) == 0 {
			return errors.New("a block is empty")
		}
		phis := len(b.Phis())
		for i, v := range b.Insts {
			if v.Block != b || v.Op.IsTerminator() != (i == len(b.Insts)-1) || v.Op == OpPhi && i >= phis {
				return fmt.Errorf("%v is out of place in its block", v.Op)
			}
		}
		for _, s := range b.Succs() {
			if s.Index < 0 || s.Index >= len(f.Blocks) || f.Blocks[s.Index] != s {
				return errors.New("a branch leaves its function")
			}
		}
	}
	return nil
}
