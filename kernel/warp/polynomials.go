package warp

import (
	"cmp"
	"math/bits"
	"slices"

	"hipicd/kernel/abi"
)

// These bound a polynomial. A value that needs a larger one is an atom itself.
const (
	maxDegree = 5
	maxTerms  = 16
)

// atomID numbers the values that a polynomial does not take apart. It is never 0.
type atomID int32

// laneAtom is the lane's place in its warp.
const laneAtom atomID = 1

// monomial is a product of atoms, in falling order, which zeros follow.
type monomial [maxDegree]atomID

type term struct {
	monomial
	factor uint32
}

// polynomial is an integer or an address modulo 2³², as terms in order. Sums, products and conversions between 32 and 64 bits
// all keep that remainder, whether or not they wrap, and addresses with different remainders are different.
type polynomial []term

func constant(n uint32) polynomial { return polynomial{{factor: n}}.tidy() }

func single(atom atomID) polynomial { return polynomial{{monomial{atom}, 1}} }

func (p polynomial) tidy() polynomial {
	slices.SortFunc(p, func(a, b term) int { return slices.Compare(a.monomial[:], b.monomial[:]) })
	merged := p[:0]
	for _, t := range p {
		if last := len(merged) - 1; last >= 0 && merged[last].monomial == t.monomial {
			merged[last].factor += t.factor
		} else {
			merged = append(merged, t)
		}
	}
	return slices.DeleteFunc(merged, func(t term) bool { return t.factor == 0 })
}

func (p polynomial) plus(q polynomial) polynomial { return slices.Concat(p, q).tidy() }

func (p polynomial) scaled(n uint32) polynomial {
	product, _ := p.times(constant(n))
	return product
}

func (p polynomial) minus(q polynomial) polynomial { return p.plus(q.scaled(^uint32(0))) }

func (p polynomial) times(q polynomial) (product polynomial, ok bool) {
	for _, s := range p {
		for _, t := range q {
			atoms := slices.Concat(s.monomial[:], t.monomial[:])
			if slices.SortFunc(atoms, func(a, b atomID) int { return cmp.Compare(b, a) }); atoms[maxDegree] != 0 {
				return nil, false
			}
			product = append(product, term{monomial(atoms), s.factor * t.factor})
		}
	}
	return product.tidy(), true
}

// extent is the bytes that each lane touches.
type extent struct {
	address polynomial
	size    int
}

// areDisjoint reports whether one lane's x never overlaps another lane's y. isCommon tells which atoms have one value for both.
// Each other term may be any multiple of its factor, so the distance is known only modulo the power of two that divides them all.
func areDisjoint(x, y extent, isCommon func(atomID) bool) bool {
	known := 32 // how many of the distance's low bits
	var strides [2]uint32
	var common [2]polynomial
	for side, address := range []polynomial{x.address, y.address} {
		for _, t := range address {
			switch {
			case t.monomial == monomial{laneAtom}:
				strides[side] = t.factor
			case slices.ContainsFunc(t.monomial[:], func(a atomID) bool { return a != 0 && !isCommon(a) }):
				known = min(known, bits.TrailingZeros32(t.factor))
			default:
				common[side] = append(common[side], t)
			}
		}
	}
	var distance uint32
	for _, t := range common[0].minus(common[1]) {
		if t.monomial == (monomial{}) {
			distance = t.factor
		} else {
			known = min(known, bits.TrailingZeros32(t.factor))
		}
	}
	for i := range uint32(abi.WarpSize) {
		for j := range uint32(abi.WarpSize) {
			// With equal strides, only the difference between the lanes matters.
			if j > 0 && i > 0 && strides[0] == strides[1] {
				break
			}
			last := uint64(distance+i*strides[0]-j*strides[1]) + uint64(x.size-1) // x's last byte, from y's first
			if i != j && last%(1<<known) < uint64(x.size+y.size-1) {
				return false
			}
		}
	}
	return true
}
