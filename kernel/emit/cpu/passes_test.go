package cpu

import (
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/ssa"
)

func TestPassOrder(t *testing.T) {
	if err := ssa.CheckOrder(passNames(), passOrder); err != nil {
		t.Error(err)
	}
}

func TestReciprocalsDivideEveryThreadExactly(t *testing.T) {
	for size := uint32(1); size <= abi.MaxBlock; size++ {
		reciprocal := NewLaunch([3]uint32{1, 1, 1}, [3]uint32{size, 1, 1}).Reciprocals[0]
		for thread := range uint32(abi.MaxBlock) {
			if got := thread * reciprocal >> reciprocalBits; got != thread/size {
				t.Fatalf("%d / %d is %d", thread, size, got)
			}
		}
	}
}
