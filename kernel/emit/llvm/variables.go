package llvm

import (
	"fmt"
	"math/big"
	"slices"
)

// Variable is room for a value, which LLVM keeps in registers if it can. The zero Variable is none.
type Variable struct {
	Type    Type
	address Value
	number  int
}

// Exists reports whether a function has made the variable.
func (v Variable) Exists() bool { return v.address.Name != "" }

type access struct {
	variable int
	kind     accessKind
}

type accessKind uint8

const (
	get accessKind = iota
	set
	forget
)

// Variable returns a new one.
func (f *Function) Variable(t Type) Variable {
	v := Variable{t, f.register(Pointer), len(f.variables)}
	fmt.Fprintf(&f.allocas, "  %s = alloca %v\n", v.address.Name, t)
	f.variables = append(f.variables, v)
	return v
}

func (f *Function) note(v Variable, kind accessKind) {
	f.current.accesses = append(f.current.accesses, access{v.number, kind})
}

// Get reads a variable.
func (f *Function) Get(v Variable) Value {
	f.note(v, get)
	return f.Emit(v.Type, "load %v, %v", v.Type, v.address)
}

// Set writes a variable.
func (f *Function) Set(v Variable, to Value) {
	f.note(v, set)
	f.Emit(Void, "store %v, %v", to, v.address)
}

// Forget says that what a variable holds will not be used.
func (f *Function) Forget(v Variable) {
	f.note(v, forget)
	f.Emit(Void, "store %v, %v", Poison(v.Type), v.address)
}

// successors gives, for each part, those that may run next.
func (f *Function) successors() [][]int {
	starts := map[Label]int{}
	for i, p := range f.parts {
		starts[p.label] = i
	}
	next := make([][]int, len(f.parts))
	for i, p := range f.parts {
		for _, to := range p.jumps {
			next[i] = append(next[i], starts[to])
		}
		if p.jumps == nil && i+1 < len(f.parts) {
			next[i] = []int{i + 1}
		}
	}
	return next
}

// Live returns, for each of some empty gaps, the variables that may have been set before it and may be read after it.
// It follows Jump, Branch and Switch. A block that ends in another way is taken to lead to the one after it.
func (f *Function) Live(gaps []Gap) [][]Variable {
	next := f.successors()
	written, wanted := make([]big.Int, len(f.parts)), make([]big.Int, len(f.parts)) // at the start of each part
	var bits, merged big.Int
	add := func(to *big.Int) (grew bool) {
		if grew = merged.Or(to, &bits).Cmp(to) != 0; grew {
			to.Set(&merged)
		}
		return grew
	}
	for changed := true; changed; {
		changed = false
		for i, p := range f.parts {
			bits.Set(&written[i])
			for _, a := range p.accesses {
				if a.kind != get {
					bits.SetBit(&bits, a.variable, bit(a.kind == set))
				}
			}
			for _, n := range next[i] {
				changed = add(&written[n]) || changed
			}
		}
		for i, p := range slices.Backward(f.parts) {
			bits.SetInt64(0)
			for _, n := range next[i] {
				bits.Or(&bits, &wanted[n])
			}
			for _, a := range slices.Backward(p.accesses) {
				bits.SetBit(&bits, a.variable, bit(a.kind == get))
			}
			changed = add(&wanted[i]) || changed
		}
	}
	live := make([][]Variable, len(gaps))
	for i, g := range gaps {
		bits.And(&written[g.index], &wanted[g.index])
		for n, v := range f.variables {
			if bits.Bit(n) != 0 {
				live[i] = append(live[i], v)
			}
		}
	}
	return live
}

func bit(b bool) uint {
	if b {
		return 1
	}
	return 0
}

// Extent is the code that may run after a gap, up to some others.
type Extent struct {
	Bytes int   // of its text
	Stops []int // which of the others it may come to
	sets  big.Int
}

// Sets reports whether the code may write a variable.
func (e *Extent) Sets(v Variable) bool { return e.sets.Bit(v.number) != 0 }

// Extents returns the extent of each start. Control flows as it does for Live.
func (f *Function) Extents(starts, stops []Gap) []Extent {
	next, stopAt := f.successors(), map[int]int{}
	for n, g := range stops {
		stopAt[g.index] = n
	}
	extents := make([]Extent, len(starts))
	for i, start := range starts {
		e, seen := &extents[i], map[int]bool{}
		for work := []int{start.index}; len(work) > 0; work = work[1:] {
			at := work[0]
			if n, stop := stopAt[at]; stop && !seen[at] {
				e.Stops = append(e.Stops, n)
			} else if !seen[at] {
				e.Bytes, work = e.Bytes+f.parts[at].text.Len()-f.parts[at].located, append(work, next[at]...)
				for _, a := range f.parts[at].accesses {
					if a.kind == set {
						e.sets.SetBit(&e.sets, a.variable, 1)
					}
				}
			}
			seen[at] = true
		}
	}
	return extents
}
