package opencl

import "testing"

func TestSpinnerRestsAfterSpinningInVain(t *testing.T) {
	var s spinner
	always := func() bool { return true }
	for range 2 * spinRest {
		if !s.spin(always) {
			t.Fatal("it rests although every spin has paid")
		}
	}
	if s.spin(func() bool { return false }) {
		t.Fatal("it reports work as done that is not")
	}
	for wait := range spinRest {
		if s.spin(always) {
			t.Fatalf("it spins again after %d waits", wait)
		}
	}
	if !s.spin(always) {
		t.Error("it never spins again")
	}
}
