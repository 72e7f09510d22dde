package warp

import (
	"maps"

	"hipicd/kernel/spirv"
)

// maxTerms bounds a sum. A longer one counts as a single term.
const maxTerms = 8

// sum is an integer or an address as a constant plus multiples of other values. It ignores
// overflow, so it serves guesses and not proofs.
type sum struct {
	terms    map[*spirv.Value]int
	constant int
}

func (a sum) plus(b sum, times int) sum {
	total := sum{map[*spirv.Value]int{}, a.constant + times*b.constant}
	maps.Copy(total.terms, a.terms)
	for term, factor := range b.terms {
		if total.terms[term] += times * factor; total.terms[term] == 0 {
			delete(total.terms, term)
		}
	}
	return total
}

// origin is the most changeable thing that a value is computed from.
type origin uint8

const (
	fromLaunch origin = iota // arguments, sizes and the block's index
	fromThread               // the thread's index
	fromRun                  // phis, and what threads load for themselves
)

// sums describes the values of a function.
type sums struct {
	known   map[*spirv.Value]sum
	origins map[*spirv.Value]origin
	shapes  shapes
}

// findSums needs the blocks of a function in order.
func findSums(f *spirv.Function) sums {
	s := sums{map[*spirv.Value]sum{}, map[*spirv.Value]origin{}, findShapes(f)}
	for v := range f.Insts() {
		s.origins[v] = s.originOf(v)
		if total, ok := s.expand(v); ok && len(total.terms) <= maxTerms {
			s.known[v] = total
		}
	}
	return s
}

func (s sums) of(v *spirv.Value) sum {
	if total, ok := s.known[v]; ok {
		return total
	}
	if n, ok := v.Int(); ok {
		return sum{constant: n}
	}
	return sum{terms: map[*spirv.Value]int{s.shapes.of(v).exact: 1}}
}

func (s sums) originOf(v *spirv.Value) origin {
	from := fromLaunch
	for _, arg := range v.Args {
		if from = max(from, s.origins[arg]); isThreadIndex(arg) {
			from = max(from, fromThread)
		}
	}
	if v.Op == spirv.OpPhi || v.Op.IsAtomic() || isCut(v) || touchesMemory(v) && from == fromThread {
		return fromRun
	}
	return from
}

func (s sums) expand(v *spirv.Value) (sum, bool) {
	switch {
	case v.Op == spirv.OpIAdd || v.Op.IsAccessChain():
		return s.of(v.Args[0]).plus(s.of(v.Args[1]), 1), true
	case v.Op == spirv.OpISub:
		return s.of(v.Args[0]).plus(s.of(v.Args[1]), -1), true
	case v.Op == spirv.OpSConvert || v.Op == spirv.OpUConvert || derivesPointer(v):
		return s.of(v.Args[0]), true
	case v.Op == spirv.OpShiftLeftLogical:
		if n, ok := v.Args[1].Int(); ok && n >= 0 && n < 32 {
			return sum{}.plus(s.of(v.Args[0]), 1<<n), true
		}
	case v.Op == spirv.OpIMul:
		for i, arg := range v.Args {
			if n, ok := arg.Int(); ok {
				return sum{}.plus(s.of(v.Args[1-i]), n), true
			}
		}
	}
	return sum{}, false
}
