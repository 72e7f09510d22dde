package front

import (
	"testing"

	"hipicd/kernel/ssa"
)

func TestPassOrder(t *testing.T) {
	if err := ssa.CheckOrder(PassNames(), passOrder); err != nil {
		t.Error(err)
	}
}
