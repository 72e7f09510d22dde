package spirv

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
)

// describeAtomics lists the atomics and the volatile loads that a kernel makes on generic pointers.
func describeAtomics(k *front.Kernel) string {
	scopes := []string{"system", "device", "block"}
	orders := map[uint64]string{0: "relaxed", 0x302: "acquire", 0x304: "release", 0x308: "acq_rel", 0x310: "seq_cst"}
	var all []string
	for _, v := range fronttest.Instructions(k) {
		switch {
		case len(v.Args) == 0 || v.Args[0].Type.Class != spirv.Generic:
		case v.Op == spirv.OpLoad && v.Access().Volatile:
			all = append(all, "volatile")
		case v.Op.IsAtomic():
			scope, _ := v.Args[1].Uint()
			order, _ := v.Args[2].Uint()
			text := fmt.Sprint(strings.TrimPrefix(v.Op.String(), "OpAtomic"), " ", scopes[scope], " ", orders[order])
			if v.Op == spirv.OpAtomicCompareExchange {
				failure, _ := v.Args[3].Uint()
				text += " " + orders[failure]
			}
			all = append(all, text)
		}
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), ", ")
}

// These are the numbers of C's orders and of HIP's scopes.
const orderNames = "enum { RELAXED, ACQUIRE = 2, RELEASE, ACQ_REL, SEQ_CST }; enum { THREAD = 1, WARP, BLOCK, AGENT, SYSTEM }; "

func withOrderNames(bodies map[string]string) map[string]string {
	named := map[string]string{}
	for body, want := range bodies {
		named[orderNames+body] = want
	}
	return named
}

func TestAtomicsKeepTheirOrderAndScope(t *testing.T) {
	updates := map[string]string{
		"__hip_atomic_fetch_add(p, 1, RELAXED, THREAD);":                            "IAdd block relaxed",
		"__hip_atomic_fetch_add(p, 1, ACQUIRE, WARP);":                              "IAdd block acquire",
		"__hip_atomic_fetch_add(p, 1, RELEASE, BLOCK);":                             "IAdd block release",
		"__hip_atomic_fetch_add(p, 1, ACQ_REL, AGENT);":                             "IAdd device acq_rel",
		"__hip_atomic_fetch_add(p, 1, SEQ_CST, SYSTEM);":                            "IAdd system seq_cst",
		"__hip_atomic_compare_exchange_strong(p, &n, 1, ACQ_REL, ACQUIRE, AGENT);":  "CompareExchange device acq_rel acquire",
		"__hip_atomic_compare_exchange_strong(p, &n, 1, RELEASE, ACQUIRE, SYSTEM);": "CompareExchange system acq_rel acquire",
		"__hip_atomic_compare_exchange_weak(p, &n, 1, RELAXED, SEQ_CST, BLOCK);":    "CompareExchange block seq_cst seq_cst",
	}
	checkBodiesBy(t, fronttest.CompileHIP, withOrderNames(updates), describeAtomics)
	for body, want := range map[string]string{
		"p[1] = __hip_atomic_load(p, ACQUIRE, AGENT);":                                       "Load device acquire",
		"p[1] = __hip_atomic_load((char*)p + n, RELAXED, BLOCK);":                            "Load block relaxed",
		"__hip_atomic_store((double*)p, 1., RELEASE, SYSTEM);":                               "Store system release",
		"int v; __atomic_load(p, &v, SEQ_CST); p[1] = v;":                                    "Load system seq_cst",
		"if (T < n) { SYNC; __hip_atomic_store(p, SHUFFLE(n), RELEASE, AGENT); } else SYNC;": "Store device release",
		"while (*p) {}": "",
	} {
		updates[body] = want
	}
	checkBodiesBy(t, fronttest.Untyped(), withOrderNames(updates), describeAtomics)
	checkBodiesBy(t, fronttest.Typed("-g"), withOrderNames(updates), describeAtomics)
}

func TestOldTranslatorsAreNotTrustedWithScopes(t *testing.T) {
	checkBodiesBy(t, fronttest.Typed("-resource-dir", "/opt/llvm/lib/clang/19"), withOrderNames(map[string]string{
		"__hip_atomic_fetch_add(p, 1, RELAXED, AGENT);": "IAdd system relaxed",
	}), describeAtomics)
}

const strongestLoad, strongestStore = "Load system seq_cst", "Store system seq_cst"

func TestTheBackEndsAtomicsAreRecovered(t *testing.T) {
	checkBodiesBy(t, fronttest.CompileHIP, withOrderNames(map[string]string{
		"p[1] = __atomic_load_n(p, RELAXED);":                strongestLoad,
		"p[1] = __atomic_load_n((volatile int*)p, RELAXED);": strongestLoad,
		"p[1] = __atomic_load_n(p, n);":                      strongestLoad,
		"p[1] = __hip_atomic_load(p, ACQUIRE, n);":           strongestLoad,
		"p[1] = __hip_atomic_load(p, n, T);":                 strongestLoad,
		"int v; __atomic_load(p, &v, n); p[1] = v;":          strongestLoad,
		"__atomic_store_n(p, 1, RELAXED);":                   strongestStore,
		"__atomic_store(p, &n, T);":                          strongestStore,
		"int v = p[1]; p[2] = v; p[3] = p[4];":               "",
	}), describeAtomics)
}

func TestMarksKeepEveryAtomic(t *testing.T) {
	checkBodiesBy(t, fronttest.ProtectedBackEnd(), withOrderNames(map[string]string{
		"__atomic_load(p, p + 1, RELAXED);":                             strongestLoad,
		"__atomic_store(p, p + 1, RELAXED);":                            strongestStore,
		"__scoped_atomic_store((float*)p, (float*)p + 1, RELAXED, 1);":  strongestStore,
		"**(_Atomic(int*)*)p = 1;":                                      strongestLoad,
		"*(_Atomic(long)*)p = n;":                                       strongestStore,
		"__sync_lock_release(p);":                                       strongestStore,
		"p[1] = *(volatile int*)p + __builtin_nontemporal_load(p + 2);": "volatile",
	}), describeAtomics)
}

func TestLoadsThatDecideAnExitStayInTheLoop(t *testing.T) {
	const load = "__atomic_load(p, &v, 2);"
	checkBodiesBy(t, fronttest.CompileHIP, map[string]string{
		"int v; do " + load + " while (!v);":                                   strongestLoad,
		"int v = 0; while (v != n) " + load:                                    strongestLoad,
		"int v, done = 0; while (!done) { " + load + " if (v > 2) done = 1; }": strongestLoad,
		"int v = 0; for (int i = 0; i < n && !v; i++) " + load:                 strongestLoad,
		"while (!*(_Atomic(char)*)p) {}":                                       strongestLoad,
		"int v; do { " + load + " p[1 + T]++; } while (!v);":                   "volatile",
		"do __atomic_load(p, p + 1, 2); while (!p[1]);":                        "volatile",
		"int v, all; do { all = 1; for (int i = 0; i < n; i++) { __atomic_load(p + i, &v, 2); all &= v; } } while (!all);":                  strongestLoad,
		"int x = 1; for (int i = 0; i < *p; i++) x *= n; p[1] = x;":                                                                         "",
		"int v, i = 0; do " + load + " while (v > i++);":                                                                                    "volatile",
		"struct S { static DEVICE int get(int* p) { int v, x; " + load + " x = v; FOUR FOUR FOUR FOUR return x; } }; while (!S::get(p)) {}": "volatile",
		"for (int i = 0; p[i]; i++) n++; *p = n;":                                                                                           "",
		"for (int i = 0; i < n; i++) if (*p) p[i + 1]++;":                                                                                   "",
		"while (*p) { SYNC; p[T + 1]++; }":                                                                                                  "",
		"static __attribute__((constant)) const int g[2] = {1, 2}; for (int i = 0; i < g[n]; i++) p[i]++;":                                  "",
	}, describeAtomics)
}
