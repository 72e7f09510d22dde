package warp

import (
	"slices"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// Kernel is an entry point into which all that touches memory that is not private has been inlined. Its loops have one entry each.
type Kernel struct {
	Func       *spirv.Function
	Args       []abi.Arg // one for each parameter
	BlockSize  int       // of the argument block
	Restricted []int     // the offsets in it of the pointers that are declared __restrict__
	Promise    abi.Promise
	// DynamicShared stands for dynamic shared memory, as each shared variable that is imported does.
	DynamicShared *spirv.Value
	// LostAtomics says that its producer writes some atomic loads as plain ones.
	LostAtomics bool
}

// Needs is the part of a promise on which the proofs about a kernel rest.
type Needs struct {
	Blocks abi.Blocks
	Apart  []abi.Pair
}

func (n *Needs) add(more Needs) {
	n.Blocks = max(n.Blocks, more.Blocks)
	for _, pair := range more.Apart {
		if !slices.Contains(n.Apart, pair) {
			n.Apart = append(n.Apart, pair)
		}
	}
}

// analysis is what is known of a kernel's use of memory.
type analysis struct {
	*objects
	nest     *ssa.LoopNest
	accesses map[*spirv.Value][]access
	written  objectSet
	needs    Needs

	// These are made for the first proof about addresses.
	numbers    ssa.ValueNumbers
	variations map[*spirv.Value]variation
	addresses  []*addresses // by abi.Blocks
}

func analyse(k *Kernel) *analysis {
	a := &analysis{nest: ssa.FindLoops(k.Func)}
	a.objects = findObjects(k)
	a.accesses = findAccesses(a.objects)
	for v := range k.Func.Insts() {
		a.written |= a.writtenBy(v)
	}
	return a
}

func (a *analysis) writtenBy(v *spirv.Value) (written objectSet) {
	for _, each := range a.accesses[v] {
		if each.writes {
			written |= each.objects
		}
	}
	return written
}

// isConstant reports whether no thread of the kernel writes what a load reads, unless that is private.
func (a *analysis) isConstant(load *spirv.Value) bool {
	return a.areApart(a.of(load.Args[0]), a.written, &a.needs)
}

func (a *analysis) describeValues() {
	a.numbers, a.variations = ssa.NumberValues(a.Func), a.findVariations()
	for blocks := range min(a.Promise.Blocks, abi.WholeWarpsOrOne) + 1 {
		a.addresses = append(a.addresses, newAddresses(a, blocks))
	}
}

// touchDifferentBytes reports whether addresses prove that one lane's x and another lane's y do, with the weakest promise that serves.
func (a *analysis) touchDifferentBytes(x, y *access, round *ssa.Loop, needs *Needs) bool {
	if x.size <= 0 || y.size <= 0 {
		return false
	}
	if a.addresses == nil {
		a.describeValues()
	}
	for _, s := range a.addresses {
		if s.areDisjoint(x, y, round) {
			needs.add(Needs{Blocks: s.blocks})
			return true
		}
	}
	return false
}
