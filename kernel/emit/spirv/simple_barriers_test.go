package spirv

import (
	"fmt"
	"testing"

	"hipicd/kernel/front/fronttest"
)

func TestSimpleBarriers(t *testing.T) {
	bodies := []string{
		"for (int i = 0; i < n; i++) { SYNC; if (T) p[i]++; SYNC; }",
		"if (B > n) return; SYNC; do { SYNC; } while (--n); SYNC;",
		// The rest are uniform, but not simple.
		"if (n) SYNC; p[T] = 1; SYNC;",
		"SYNC; if (n) return; p[T] = 1; SYNC;",
		"if (n) { p[T] = 1; return; } SYNC;",
		"for (int i = 0; i < n; i++) { if (i & 1) SYNC; }",
		"for (int i = 0; i < n; i++) { SYNC; if (p[i]) break; }",
		"for (int i = 0; i < n && p[i]; i++) SYNC;",
	}
	source := ""
	for i, body := range bodies {
		source += fmt.Sprintf("KERNEL(k%d) { %s }\n", i, body)
	}
	code, target := fronttest.CompileHIP(t, source), testTarget
	for _, target.SimpleBarriers = range []bool{false, true} {
		for i, k := range lowerChecked(t, code, target).Kernels {
			if k.StateMachine != (target.SimpleBarriers && i >= 2) {
				t.Errorf("%s: StateMachine is %t for %+v", bodies[i], k.StateMachine, target)
			}
		}
	}
}
