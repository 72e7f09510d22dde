package ptx

import (
	"testing"

	"hipicd/kernel/emit"
	"hipicd/kernel/ssa"
)

func TestPassOrder(t *testing.T) {
	if err := ssa.CheckOrder(passNames(), append(passOrder, emit.PassOrder...)); err != nil {
		t.Error(err)
	}
}
