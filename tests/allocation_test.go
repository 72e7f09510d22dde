package tests

import "testing"

func TestAllocation(t *testing.T) {
	casesPass(t, "allocation.hip", "pools")
}
