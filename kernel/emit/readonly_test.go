package emit

import (
	"strings"
	"testing"

	"hipicd/kernel/front/fronttest"
)

func TestOnlyKernelsThatCannotWriteGlobalMemoryAreReadOnly(t *testing.T) {
	u := fronttest.Build(t, fronttest.CompileHIP(t, `
DEVICE __attribute__((noinline)) void set(int* p) { *p = 1; }
KERNEL(readsSpinning) { while (!*(volatile int*)p) continue; }
KERNEL(readsAtomically) { while (!__atomic_load_n((int*)p, __ATOMIC_RELAXED)) continue; }
KERNEL(readsTheClock) { while (__builtin_readcyclecounter() < n) continue; }
KERNEL(stores) { p[n] = 1; }
KERNEL(storesInACall) { set((int*)p); }
KERNEL(storesThroughAnInteger) { *(int*)(long)n = 1; }
KERNEL(adds) { __atomic_fetch_add((int*)p, 1, __ATOMIC_RELAXED); }
KERNEL(fills) { __builtin_memset(p, 0, n); }
KERNEL(copies) { __builtin_memcpy(p, p + n, 300); }`))
	FindReadOnly(u)
	for _, k := range u.Kernels {
		if k.ReadOnly != strings.Contains(k.Name, "reads") {
			t.Errorf("%s is read-only: %t", k.Name, k.ReadOnly)
		}
	}
}
