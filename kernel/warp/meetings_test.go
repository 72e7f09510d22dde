package warp_test

import (
	"fmt"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

var strongest = abi.Promise{Blocks: abi.WholeWarps, Apart: true}

func placer(t *testing.T, promise abi.Promise) func(*front.Unit) {
	t.Helper()
	return func(u *front.Unit) {
		fronttest.Run(t, u, []ssa.Pass[*front.Unit]{
			{Name: "forwardArguments", Run: emit.ForwardArguments},
			{Name: "describeLaunch", Run: emit.DescribeLaunch},
			{Name: "makeReducible", Run: ssa.OnFunctions[*front.Unit](ssa.MakeReducible)},
			{Name: "inlineAccesses", Run: emit.InlineAccesses},
			{Name: "placeMeetings", Run: func(u *front.Unit) { emit.PlaceMeetings(u, promise) }},
		})
	}
}

func count(k *front.Kernel, kind warp.SyncKind) (n int) {
	for v := range k.Func.Insts() {
		if warp.KindOf(v) == kind {
			n++
		}
	}
	return n
}

func countMeetings(k *front.Kernel) int { return count(k, warp.Converge) }

func TestLanesMeetWhereTheyMayTouchTheSameBytes(t *testing.T) {
	const shared = "SHARED int s[128], u[128]; "
	fronttest.CheckBodies(t, map[string]int{
		"p[T] = n; p[T + 64] = p[T ^ 1];":                             2,
		"p[T] = p[T + 1];":                                            1,
		"p[T] = 1; p[T + 1] = 2;":                                     1,
		"((volatile int*)p)[T] = 1; __atomic_fetch_add(p + T, 1, 0);": 1,
		"if (T < n) SYNC; p[T] = 1;":                                  1,
		"p[T] = p[n];":                                                1,
		"p[T] = 1; ((char*)p)[T] = 2;":                                1,
		"p[T * n] += 1;":                                              1,
		"p[T << 28] += 1;":                                            1,
		"if (T) p[T] = 1; else p[64] = p[3];":                         1,
		"if (T == 0) p[0] = n; p[T + 64] = p[0];":                     2,
		"for (int i = 0; i < n; i++) p[T + i] += 1;":                  1,
		"put(p, T, n); put(p, T + 1, n);":                             1,
		"((Four*)p)[T] = ((Four*)p)[T + 1];":                          1,
		"int* q = *(int**)p; q[T] = 1; p[T] = 2;":                     2,
		"__atomic_fetch_add(p + n, T, 0); p[T] = 1;":                  1,
		"volatile int* v = p; v[T] = 1; v[T + 32] = 1;":               1,
		shared + "s[T] = n; s[T] += s[T + 1];":                        2,
		shared + "struct { int* at; } held = {s}; put(held.at, T, n); p[T] = s[T ^ 1];": 1,
		shared + "s[T] = n; p[T] = (n ? s : u)[T ^ 1];":                                 1,
		shared + "for (int i = 0; i < n; i++) { SYNC; s[T] = i; p[T] += s[T ^ 1]; }":    1,
	}, placer(t, strongest), countMeetings)
}

func TestProofsSpareMeetings(t *testing.T) {
	const shared = "SHARED int s[128], u[128]; "
	none := map[string]int{}
	for _, body := range []string{
		"p[I] = p[I] * n + 1;",
		"p[2 * T] = p[2 * T + 1];",
		"p[T] += p[T + 32];",
		"p[T] = 1; put(p, T, n);",
		"((Four*)p)[I].x += ((Four*)p)[I].w;",
		"for (unsigned i = I; i < n; i += __ockl_get_local_size(0)) p[i] += 1;",
		"for (int i = 0; i < n; i++) p[T] += i;",
		"__atomic_fetch_add(p + n, T, 0); __atomic_fetch_add(p + T, 1, 0);",
		"int own[4] = {}; own[T % 4] = n; p[T] = own[n];",
		shared + "s[T] = p[T + 1]; u[T] = p[n];",
		shared + "s[T] = n; SYNC; p[T] = s[T ^ 1];",
	} {
		none[body] = 0
	}
	fronttest.CheckBodies(t, none, placer(t, strongest), countMeetings)
}

func TestProofsSayWhatTheyAskOfALaunch(t *testing.T) {
	code := fronttest.CompileHIP(t, `
#define TWO(name, qualifier) extern "C" __attribute__((global)) void name(int* qualifier a, int n, int* b)
DEVICE int variable[64];
TWO(arguments, ) { a[T] = b[T + 1]; }
TWO(restricted, __restrict__) { a[T] = b[T + 1]; }
TWO(withVariable, ) { b[T] = variable[T + 1]; }
TWO(inPlace, ) { a[T] += n; }`)
	for promise, want := range map[abi.Promise]string{
		strongest: "arguments 0 0 [[0 16]], restricted 0 0 [], withVariable 0 0 [[-1 16]], inPlace 0 1 []",
		{}:        "arguments 1 0 [], restricted 0 0 [], withVariable 1 0 [], inPlace 1 0 []",
	} {
		u := fronttest.Build(t, code)
		placer(t, promise)(u)
		var got []string
		for _, k := range u.Live() {
			got = append(got, fmt.Sprint(k.Name, " ", countMeetings(k), k.Blocks, k.Apart))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("with %+v: got %q, want %q", promise, got, want)
		}
	}
}

func TestLoopsThatMayWait(t *testing.T) {
	const load, swap = "__atomic_load_n(p, 2)", "__sync_val_compare_and_swap"
	fronttest.CheckBodies(t, map[string]bool{
		"while (!" + load + ") {}": true,
		"bool done = false; while (!done) if (" + load + " == T) done = true;":                                true,
		"for (int i = 0; i < 1000 && !*(volatile int*)p; i++) n++; p[1] = n;":                                 true,
		"int seen[2] = {}; while (!seen[n]) seen[T & 1] = " + load + ";":                                      true,
		"int all = 0; while (!all) { int seen[] = {" + load + ", n}; all = 1; for (int x : seen) all &= x; }": true,
		"while (!SHUFFLE(" + load + ")) {}":                                                                   true,
		"while (" + swap + "(p, 0, 1)) {}":                                                                    true,
		"while (!p[T]) __builtin_amdgcn_fence(2, \"workgroup\");":                                             true,
		"while (!" + load + ") SYNC;":                                                                         false,
		"for (int i = 0; i < n; i++) p[1 + T] += " + load + ";":                                               false,
		"int old = *p, seen; do old = " + swap + "(p, seen = old, old * n); while (old != seen);":             false,
	}, placer(t, strongest), func(k *front.Kernel) bool { return count(k, warp.Wait) > 0 })
}
