package warp

import (
	"maps"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// maxTerms bounds an affine expression. A longer one counts as a single term.
const maxTerms = 8

// affine is an integer or an address as a constant plus multiples of other values. It ignores
// overflow, so it serves guesses and not proofs.
type affine struct {
	terms    map[*spirv.Value]int
	constant int
}

func (a affine) plus(b affine, times int) affine {
	total := affine{map[*spirv.Value]int{}, a.constant + times*b.constant}
	maps.Copy(total.terms, a.terms)
	for term, factor := range b.terms {
		if total.terms[term] += times * factor; total.terms[term] == 0 {
			delete(total.terms, term)
		}
	}
	return total
}

// origin is the least uniform thing that a value is computed from.
type origin uint8

const (
	fromLaunch origin = iota // arguments, sizes and the block's index
	fromThread               // the thread's index
	fromRun                  // phis, and what threads load for themselves
)

// affines describes the values of a function.
type affines struct {
	known   map[*spirv.Value]affine
	origins map[*spirv.Value]origin
	numbers ssa.ValueNumbers
}

// findAffines describes the values of a function whose blocks are in order.
func findAffines(f *spirv.Function) affines {
	s := affines{map[*spirv.Value]affine{}, map[*spirv.Value]origin{}, ssa.NumberValues(f)}
	for v := range f.Insts() {
		s.origins[v] = s.originOf(v)
		if total, ok := s.expand(v); ok && len(total.terms) <= maxTerms {
			s.known[v] = total
		}
	}
	return s
}

func (s affines) of(v *spirv.Value) affine {
	if total, ok := s.known[v]; ok {
		return total
	}
	if n, ok := v.Int(); ok {
		return affine{constant: n}
	}
	return affine{terms: map[*spirv.Value]int{s.numbers.Of(v).Exact: 1}}
}

func (s affines) originOf(v *spirv.Value) origin {
	from := fromLaunch
	for _, arg := range v.Args {
		if from = max(from, s.origins[arg]); ssa.IsThreadIndex(arg) {
			from = max(from, fromThread)
		}
	}
	if v.Op == spirv.OpPhi || v.Op.IsAtomic() || IsSyncPoint(v) || ssa.TouchesMemory(v) && from == fromThread {
		return fromRun
	}
	return from
}

func (s affines) expand(v *spirv.Value) (affine, bool) {
	switch {
	case v.Op == spirv.OpIAdd || v.Op.IsAccessChain():
		return s.of(v.Args[0]).plus(s.of(v.Args[1]), 1), true
	case v.Op == spirv.OpISub:
		return s.of(v.Args[0]).plus(s.of(v.Args[1]), -1), true
	case v.Op == spirv.OpSConvert || v.Op == spirv.OpUConvert || ssa.DerivesPointer(v):
		return s.of(v.Args[0]), true
	case v.Op == spirv.OpShiftLeftLogical:
		if n, ok := v.Args[1].Int(); ok && n >= 0 && n < 32 {
			return affine{}.plus(s.of(v.Args[0]), 1<<n), true
		}
	case v.Op == spirv.OpIMul:
		for i, arg := range v.Args {
			if n, ok := arg.Int(); ok {
				return affine{}.plus(s.of(v.Args[1-i]), n), true
			}
		}
	}
	return affine{}, false
}
