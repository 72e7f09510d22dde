package warp

import (
	"math/rand/v2"
	"testing"

	"hipicd/kernel/abi"
)

// Of the atoms in these tests, one is common to a warp and one is each lane's own.
const (
	commonAtom = laneAtom + 1 + iota
	ownAtom
)

func (p polynomial) at(values [ownAtom + 1]uint32) (sum uint32) {
	values[0] = 1
	for _, t := range p {
		product := t.factor
		for _, atom := range t.monomial {
			product *= values[atom]
		}
		sum += product
	}
	return sum
}

// randomPolynomial returns one with a function that computes the same.
func randomPolynomial(r *rand.Rand, depth int) (polynomial, func([ownAtom + 1]uint32) uint32) {
	if depth == 0 || r.IntN(4) == 0 {
		if atom := atomID(r.IntN(int(ownAtom) + 1)); atom > 0 {
			return single(atom), func(values [ownAtom + 1]uint32) uint32 { return values[atom] }
		}
		n := r.Uint32N(5) << r.IntN(32)
		return constant(n), func([ownAtom + 1]uint32) uint32 { return n }
	}
	p, f := randomPolynomial(r, depth-1)
	q, g := randomPolynomial(r, depth-1)
	if product, fits := p.times(q); fits && r.IntN(2) == 0 {
		return product, func(values [ownAtom + 1]uint32) uint32 { return f(values) * g(values) }
	}
	return p.minus(q), func(values [ownAtom + 1]uint32) uint32 { return f(values) - g(values) }
}

func TestPolynomialsComputeWhatTheirExpressionsDo(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		p, f := randomPolynomial(r, 4)
		values := [...]uint32{0, r.Uint32(), r.Uint32(), r.Uint32()}
		if p.at(values) != f(values) {
			t.Fatalf("%v gives %d at %v, not %d", p, p.at(values), values, f(values))
		}
	}
}

func TestDisjointExtentsNeverOverlap(t *testing.T) {
	r, proved := rand.New(rand.NewPCG(1, 2)), 0
	random := func() extent {
		address := constant(r.Uint32N(12)).plus(single(laneAtom).scaled(4 << r.IntN(3)))
		for _, atom := range []atomID{commonAtom, ownAtom} {
			address = address.plus(single(atom).scaled(r.Uint32N(2) << r.IntN(10)))
		}
		return extent{address, 1 << r.IntN(4)}
	}
	for range 5000 {
		x, y := random(), random()
		if !areDisjoint(x, y, func(atom atomID) bool { return atom == commonAtom }) {
			continue
		}
		proved++
		for range 2000 {
			i, j, common := r.Uint32N(abi.WarpSize), r.Uint32N(abi.WarpSize), r.Uint32N(4)
			from, to := x.address.at([...]uint32{0, i, common, r.Uint32N(4)}), y.address.at([...]uint32{0, j, common, r.Uint32N(4)})
			if i != j && (to-from < uint32(x.size) || from-to < uint32(y.size)) {
				t.Fatalf("%v in lane %d overlaps %v in lane %d", x, i, y, j)
			}
		}
	}
	if proved < 100 {
		t.Errorf("only %d pairs were proved disjoint", proved)
	}
}
