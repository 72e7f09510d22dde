package ptx

import (
	"testing"

	"hipicd/kernel/ssa"
)

func TestPassOrder(t *testing.T) {
	if err := ssa.CheckOrder(passNames(), passOrder); err != nil {
		t.Error(err)
	}
}
