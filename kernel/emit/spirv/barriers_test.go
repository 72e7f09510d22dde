package spirv

import (
	"fmt"
	"slices"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
)

// uniformityCases says of each kernel body whether it needs the state machine.
var uniformityCases = map[string]bool{
	"if (T < n) p[T] = 1; SYNC;":                                                     false,
	"if (B >= n) return; SYNC;":                                                      false,
	"for (int i = 0; i < p[B]; i++) { if (T == i) p[1]++; SYNC; }":                   false,
	"for (int i = T; i < n; i += 64) p[i] = 0; *p = SHUFFLE(T);":                     false,
	"for (int i = 0; i < n; i++) { SYNC; int x = p[T]; if (x) continue; p[i] = x; }": false,
	"struct { int a, b; } s = {T, n}, c = s; if (c.b) SYNC;":                         false,
	"if (large(n, 1)) SYNC;":                                                         false,
	"SYNC; if (T) return; p[0] = 1;":                                                 false,
	"while (__atomic_exchange_n(p, T, 0) > n) {} SYNC;":                              true,
	"volatile int x = 0; if (T) x = 1; SYNC;":                                        false,
	"if (T >= n) return; while (n--) SYNC;":                                          false,
	"if (T >= n) return; for (;;) { SYNC; if (p[B]) return; }":                       false,
	"if (p[T]) for (;;) {} *p = SHUFFLE(T);":                                         false,
	"if (p[T]) SYNC;":                                                                true,
	"int x = 0; if (T) x = 1; if (x) SYNC;":                                          true,
	"int i = 0; while (i < T) i++; if (i) SYNC;":                                     true,
	"for (int i = 0; i < n; i++) { SYNC; if (T == i) break; }":                       true,
	"for (;;) { SYNC; if (T == 1) continue; if (n) break; }":                         true,
	"int a[2] = {}; a[T & 1] = 1; if (a[0]) SYNC;":                                   true,
	"int x = 0; set(&x, n); if (x) SYNC;":                                            true,
	"if (large(T, 1)) SYNC;":                                                         true,
	"if (large(n, 0)) SYNC;":                                                         false,
	"if (largeWithThread(n)) SYNC;":                                                  true,
	"if (__atomic_fetch_add(p, 1, 0)) SYNC;":                                         true,
	"if (SHUFFLE(T)) SYNC;":                                                          true,
	"while (!__atomic_load_n(p, 2)) {}":                                              true,
	"SHARED int s[64]; for (int i = T; i; i--) ((volatile int*)s)[T]++;":             false,
}

const uniformityHelpers = `
DEVICE int large(int x, int y) {
#define FOUR x = x / (y + 2) ^ x; x = x / (y + 3) ^ x; x = x / (y + 4) ^ x; x = x / (y + 5) ^ x;
  FOUR FOUR FOUR FOUR return x;
}
DEVICE int largeWithThread(int x) { int y = x; FOUR FOUR FOUR FOUR if (T) return 0; return 1 + x; }
DEVICE void set(int* x, int y) { if (T) *x = y; }
`

func TestUniformity(t *testing.T) {
	source, bodies := uniformityHelpers, map[string]string{}
	for body := range uniformityCases {
		name := fmt.Sprint("k", len(bodies))
		// The last store keeps a branch round a barrier from being an early return.
		source, bodies[name] = source+fmt.Sprintf("KERNEL(%s) { %s p[9] = 0; }\n", name, body), body
	}
	p := lowerChecked(t, fronttest.CompileHIP(t, source), testTarget)
	if len(p.Kernels) != len(bodies) {
		t.Fatalf("%d kernels of %d came out", len(p.Kernels), len(bodies))
	}
	for _, k := range p.Kernels {
		if body := bodies[k.Name]; k.StateMachine != uniformityCases[body] || k.Unsupported != "" {
			t.Errorf("%s: StateMachine is %t; %s", body, k.StateMachine, k.Unsupported)
		}
	}
}

func TestDivergentWarpOperationsNeedNoStateMachine(t *testing.T) {
	checkBodies(t, testTarget, map[string]bool{
		"if (T < 32) p[T] = SHUFFLE(p[n]);":                                     false,
		"if (T < 32 && p[T]) n = SHUFFLE(n); p[T] = n;":                         false,
		"if (T < 32) for (int d = 16; d; d /= 2) n += SHUFFLE(n); p[T] = n;":    false,
		"if (T) { for (int i = 0; i < T; i++) p[i]++; *p = SHUFFLE(T); }":       false,
		"if (T >= n) return; SYNC; if (p[T]) return; SYNC; p[T] = 1;":           false,
		"if (T >= n) SYNC; p[T] = 1;":                                           true,
		"if (T) *p = SHUFFLE(T); else p[1] = 1;":                                false,
		"if (T) for (int i = 0; i < n; i++) p[i] = SHUFFLE(T);":                 false,
		"if (T) for (int i = 1; i; i *= 3) p[1] = SHUFFLE(T);":                  false,
		"if (T) { do p[n]++; while (p[T] && p[1]); *p = SHUFFLE(T); }":          true,
		"if (T) *p = __builtin_amdgcn_readfirstlane(T);":                        false,
		"if (B) { p[T] = 1; if (p[T + 1]) return; } else p[T] = 2; p[T + 1]++;": false,
		"while (__atomic_exchange_n(p, 1, 0)) {} if (T) *p = SHUFFLE(T) * 0;":   true,
	}, func(k *front.Kernel) bool { return k.StateMachine })
}

func TestOneLaneGivesASignal(t *testing.T) {
	checkBodies(t, testTarget, map[string]bool{
		"*(volatile int*)p = T;":         true,
		"__atomic_store_n(p + B, n, 0);": true,
		"((volatile int*)p)[T] = n;":     false,
		"*p = n;":                        false,
	}, func(k *front.Kernel) bool { return k.Synchronizes })
}

func TestSharedVolatileIsDropped(t *testing.T) {
	checkBodies(t, testTarget, map[string]bool{
		"SHARED volatile int s[64]; s[T] += s[T + 1];":    false,
		"volatile int* v = p; v[T] += v[T + 1];":          true,
		"SHARED volatile int s[64]; while (!s[T + 1]) {}": true,
	}, func(k *front.Kernel) bool {
		return slices.ContainsFunc(fronttest.Instructions(k), func(v *spirv.Value) bool { return v.Op == spirv.OpLoad && v.Access().Volatile })
	})
}
