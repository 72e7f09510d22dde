package clang

import (
	"testing"
	"time"
)

// A flag that clang has dropped would otherwise show only in a very large kernel, or after a crash.
func TestEachEffortGivesAnObject(t *testing.T) {
	tool, err := Find()
	if err != nil {
		t.Fatal(err)
	}
	const source = "define <32 x i32> @f(<32 x i32> %x) {\n  %y = mul <32 x i32> %x, %x\n  ret <32 x i32> %y\n}\n"
	for effort := range Effort(len(effortFlags)) {
		if _, err := Object(tool, ObjectJob{IR: []byte(source), Arch: "x86-64-v3", Effort: effort, Limit: time.Minute}); err != nil {
			t.Errorf("effort %d: %v", effort, err)
		}
	}
}
