package opencl

import "testing"

func TestSpinnerBacksOffAfterATimeout(t *testing.T) {
	var s spinner
	always := func() bool { return true }
	for range 2 * spinBackoff {
		if !s.spin(always) {
			t.Fatal("it backs off although every spin has succeeded")
		}
	}
	if s.spin(func() bool { return false }) {
		t.Fatal("it reports work as done that is not")
	}
	for wait := range spinBackoff {
		if s.spin(always) {
			t.Fatalf("it spins again after %d waits", wait)
		}
	}
	if !s.spin(always) {
		t.Error("it never spins again")
	}
}
