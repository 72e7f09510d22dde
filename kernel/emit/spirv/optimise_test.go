package spirv

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

const indexHelpers = `
extern "C" DEVICE unsigned long __ockl_get_local_size(unsigned);
#define UT (unsigned)__ockl_get_local_id(0)
#define UB (unsigned)__ockl_get_group_id(0)
#define I (UB * (unsigned)__ockl_get_local_size(0) + UT)
struct alignas(16) Four { int x, y, z, w; };
DEVICE void put(int* p, unsigned i, int x) {
#define FOUR x = x / (x + 2) ^ x; x = x / (x + 3) ^ x; x = x / (x + 4) ^ x; x = x / (x + 5) ^ x;
  FOUR FOUR FOUR FOUR p[i] = x;
}
`

// checkBodies lowers a kernel for each body, and compares what describe says of it.
func checkBodies[T comparable](t *testing.T, target Compiler, want map[string]T, describe func(*kernel) T) {
	t.Helper()
	source, bodies := indexHelpers, map[string]string{}
	for i, body := range slices.Sorted(maps.Keys(want)) {
		name := fmt.Sprint("k", i)
		source, bodies[name] = source+fmt.Sprintf("KERNEL(%s) { %s }\n", name, body), body
	}
	code := compileHIP(t, source)
	lowerChecked(t, code, target)
	var lowered *unit
	if _, err := lower(code, target, func(u *unit, _ int) { lowered = u }); err != nil || len(lowered.live()) != len(want) {
		t.Fatalf("not every kernel came out: %v", err)
	}
	for _, k := range lowered.live() {
		if body, got := bodies[k.Name], describe(k); got != want[body] {
			t.Errorf("%s: got %v, want %v", body, got, want[body])
		}
	}
}

func instructions(k *kernel) (all []*spirv.Value) {
	for _, f := range spirv.Reachable(k.fn) {
		all = slices.AppendSeq(all, f.Insts())
	}
	return all
}

// isWide reports whether no index of a thread passes through 32 bits.
func isWide(k *kernel) bool {
	for _, f := range spirv.Reachable(k.fn) {
		w := widener{byThread: findThreadTerms(f)}
		for v := range f.Insts() {
			if w.extendsThread(v) || v.Op == spirv.OpUConvert && v.Args[0].Op == spirv.OpFunctionParameter {
				return false
			}
		}
	}
	return true
}

func TestWidenIndices(t *testing.T) {
	const always, inSignedGrids, inSmallGrids, never = abi.AnyGrids, abi.SignedGrids, abi.SmallGrids, abi.SmallGrids + 1
	cases := map[string]abi.Grids{
		"p[I] = 1;":                            always,
		"p[T * n + n] = 1;":                    always,
		"p[UT * 4 + 3] = 1;":                   always,
		"p[UT + (n & 255)] = 1;":               always,
		"put(p, I, n);":                        always,
		"SHARED int s[64]; s[UT + n] = 1;":     always,
		"SHARED char s[64]; s[n - UT] = 1;":    always,
		"p[(int)I] = 1;":                       inSignedGrids,
		"p[(int)I * n - 1] = 1;":               inSignedGrids,
		"p[I * 8 + 7] = 1;":                    inSmallGrids,
		"p[UB * 2048 + UT] = 1;":               inSmallGrids,
		"p[I * 8 + 8] = 1;":                    never,
		"p[UB * 2049 + UT] = 1;":               never,
		"p[I - 1] = 1;":                        never,
		"p[UT + n] = 1;":                       never,
		"p[(int)(UT + n)] = 1;":                never,
		"p[(unsigned)(T + n)] = 1;":            never,
		"p[UT << 22] = 1;":                     never,
		"SHARED int s[64]; s[UT * n + n] = 1;": never,
	}
	target := testTarget
	for _, target.Grids = range []abi.Grids{always, inSignedGrids, inSmallGrids} {
		want := map[string]bool{}
		for body, when := range cases {
			want[body] = target.Grids >= when
		}
		checkBodies(t, target, want, isWide)
	}
	target.CPU = false
	checkBodies(t, target, map[string]bool{"p[I] = 1;": false}, isWide)
}

func TestJoinAccesses(t *testing.T) {
	checkBodies(t, testTarget, map[string]string{
		"Four f = ((Four*)p)[T]; f.x++; ((Four*)p)[n] = f;":    "L16 S16 ",
		"Four* f = (Four*)p; *p = f[T].x + f[T].y + f[T].z;":   "L16 S4 ",
		"p += T; *p = p[3] + p[1] + p[2];":                     "L4 L8 S4 ",
		"p += T; *p = p[1] + p[3];":                            "L4 L4 S4 ",
		"p += T; int x = p[0]; p[n] = 1; p[9] = x + p[1];":     "L4 S4 L4 S4 ",
		"p += T; p[0] = 1; p[1] = p[n];":                       "S4 L4 S4 ",
		"p += T; p[0] = 1; p[n] = 2; p[1] = 3;":                "S4 S4 S4 ",
		"p += T; p[0] = 1; p[1] = 2; p[2] = 3;":                "S8 S4 ",
		"p += T; p[0] = 1; ((float*)p)[1] = 2;":                "S4 S4 ",
		"p += T; int x = p[0]; SYNC; p[9] = x + p[1];":         "L4 L4 S4 ",
		"volatile int* v = p + T; p[9] = v[0] + v[1];":         "L4 L4 S4 ",
		"p += T; int x = p[0]; if (n) x += p[1]; p[9] = x;":    "L4 L4 S4 ",
		"p += T; p[9] = p[0] + p[1] + p[2] + p[3] + p[4] + n;": "L16 L4 S4 ",
	}, func(k *kernel) (sizes string) {
		for _, v := range instructions(k) {
			if letter := map[spirv.Op]string{spirv.OpLoad: "L", spirv.OpStore: "S"}[v.Op]; letter != "" && touchesMemory(v) {
				sizes += fmt.Sprint(letter, accessedType(v).Size, " ")
			}
		}
		return sizes
	})
}

func TestCountElements(t *testing.T) {
	checkBodies(t, testTarget, map[string]int{
		"p[n] = 1;":                             4,
		"((Four*)p)[n].x = 1;":                  16,
		"((char*)p)[n] = 1;":                    1,
		"((char*)p)[(unsigned long)n * 4] = 1;": 1, // the product may wrap
		"((char*)p)[(long)n * -4] = 1;":         1,
	}, func(k *kernel) int {
		all := instructions(k)
		return all[slices.IndexFunc(all, func(v *spirv.Value) bool { return v.Op.IsAccessChain() })].Type.Elem.Size
	})
}

func TestPredicateCuts(t *testing.T) {
	checkBodies(t, testTarget, map[string]bool{
		"if (T < 32) p[T] = SHUFFLE(p[n]);":                                   false,
		"if (T < 32 && p[T]) n = SHUFFLE(n); p[T] = n;":                       false,
		"if (T < 32) for (int d = 16; d; d /= 2) n += SHUFFLE(n); p[T] = n;":  false,
		"if (T) { for (int i = 0; i < T; i++) p[i]++; *p = SHUFFLE(T); }":     false,
		"if (T >= n) return; SYNC; if (p[T]) return; SYNC; p[T] = 1;":         false,
		"if (T >= n) SYNC; p[T] = 1;":                                         true,
		"if (T) *p = SHUFFLE(T); else p[1] = 1;":                              true,
		"if (T) for (int i = 0; i < n; i++) p[i] = SHUFFLE(T);":               true,
		"if (T) for (int i = 1; i; i *= 3) p[1] = SHUFFLE(T);":                true,
		"if (T) { do p[n]++; while (p[T] && p[1]); *p = SHUFFLE(T); }":        true,
		"if (T) *p = __builtin_amdgcn_readfirstlane(T);":                      true,
		"while (__atomic_exchange_n(p, 1, 0)) {} if (T) *p = SHUFFLE(T) * 0;": true,
	}, func(k *kernel) bool { return k.StateMachine })
}

func TestSharedVolatileIsDropped(t *testing.T) {
	checkBodies(t, testTarget, map[string]bool{
		"SHARED volatile int s[64]; s[T] += s[T + 1];":    false,
		"volatile int* v = p; v[T] += v[T + 1];":          true,
		"SHARED volatile int s[64]; while (!s[T + 1]) {}": true,
	}, func(k *kernel) bool {
		return slices.ContainsFunc(instructions(k), func(v *spirv.Value) bool { return v.Op == spirv.OpLoad && v.Access().Volatile })
	})
}

func TestUnrollLoops(t *testing.T) {
	countLoops := func(k *kernel) int { return len(findLoops(k.fn).loops) }
	const plain = "for (int i = 0; i < 16; i++) p[i] += n;"
	checkBodies(t, testTarget, map[string]int{plain: 1}, countLoops)
	target := testTarget
	target.KeepsLoops = true
	checkBodies(t, target, map[string]int{
		plain:                                 0,
		plain + plain + plain:                 0,
		"for (int i = 0; i < 0; i++) p[i]++;": 0,
		"for (int i = 32; i; i /= 2) if (p[i]) p[i] = 0; else p[n]++;":         0,
		"for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) p[i] += j;":   0,
		"for (int i = 0; i < n; i++) for (int j = 0; j < 4; j++) p[i] += j;":   1,
		"for (int i = 0; i < 4; i++) for (int j = 0; j < n; j++) p[i] += j;":   2,
		"for (int i = 0; i < 64; i++) for (int j = 0; j < 64; j++) p[i] += j;": 1,
		"for (int i = 0; i < 65; i++) p[i]++;":                                 1,
		"for (int i = 0; i < 4; i++) { if (p[i]) break; p[n]++; }":             1,
		"for (int i = 0; i < 4; i++) { p[T]++; SYNC; }":                        1,
		"for (int i = 0; i < 4; i++) put(p, n, p[i]);":                         1,
		"for (int i = n; i; i = 0) p[i]++;":                                    1,
	}, countLoops)
}

func TestUnrollingKeepsLoopsSimple(t *testing.T) {
	const search = "more = 0; for (int j = 0; j < 4; j++) if (n >> j & 1) { more = 1; p[4 + T]++; } n >>= 4;"
	target := testTarget
	target.SimpleBarriers, target.KeepsLoops = true, true
	checkBodies(t, target, map[string]int{
		"int more; while (n) { SYNC; " + search + " p[T] = more; }":                               1,
		"int more; do { SYNC; " + search + " } while (more);":                                     2,
		"int more; SYNC; do { for (int i = 0; i < n; i++) p[i]--; " + search + " } while (more);": 3,
		"int more; SYNC; " + search + " do n = p[n]; while (p[n] > more && p[n + 1]);":            1,
	}, func(k *kernel) int {
		if k.StateMachine {
			return -1
		}
		return len(findLoops(k.fn).loops)
	})
}
