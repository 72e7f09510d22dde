package ptx

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
)

// checkCode compares what a pattern's first group finds in the IR of each kernel, joined by spaces.
func checkCode(t *testing.T, c Compiler, pattern string, want map[string]string) {
	t.Helper()
	lower := func(u *front.Unit) { fronttest.Run(t, &lowering{Unit: u, target: c}, passes) }
	fronttest.CheckBodiesBy(t, fronttest.Typed(), want, lower, func(k *front.Kernel) string {
		var found []string
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(k.Code, -1) {
			found = append(found, string(match[1]))
		}
		return strings.Join(found, " ")
	})
}

const syncPoints = `@llvm\.nvvm\.(bar\.warp|vote|shfl|barrier\.cta\.sync\.al\w+)`

func TestLanesMeetOnlyWhereTheyMust(t *testing.T) {
	const aligned, unaligned = "barrier.cta.sync.aligned", "barrier.cta.sync.all"
	checkCode(t, NewCompiler(), syncPoints, map[string]string{
		"p[I] += n;":                  "",
		"p[T] = p[T + 1];":            "bar.warp",
		"p[T] = SHUFFLE(n);":          "shfl",
		"SYNC;":                       aligned,
		"if (T < n) SYNC;":            aligned, // the others have ended
		"if (T < 64) SYNC; p[I] = 1;": unaligned + " bar.warp",
		"if (T < n) SYNC; p[I] = 1;":  "vote " + unaligned + " bar.warp",
		"if (T < 64) SYNC; SYNC;":     "vote " + unaligned + " " + unaligned,
		// One lane gives a signal.
		"*(volatile int*)p = T;":     "vote",
		"((volatile int*)p)[T] = n;": "",
		// A lane that has ended gives 0.
		"if (T >= n) return; p[I] = SHUFFLE(T);": "vote shfl",
		// The others may read what such a lane has written.
		"p[T] = 1; if (T >= n) return; p[T] = p[T + 1];": "bar.warp bar.warp bar.warp",
		// Whole warps go round the first loop, and lanes leave the second one by one.
		"int s = 0; for (int i = T / 32; i < n; i++) s += SHUFFLE(i); p[I] = s;": "shfl",
		"int s = 0; for (int i = T; i < n; i++) s += SHUFFLE(i); p[I] = s;":      "shfl vote",
	})
	checkCode(t, Compiler{}, syncPoints, map[string]string{
		"p[T] = SHUFFLE(n);":          "vote shfl",
		"if (T < 64) SYNC; p[I] = 1;": "vote " + unaligned + " bar.warp",
	})
}

func TestShufflesBecomeMoves(t *testing.T) {
	bodies := map[string]string{}
	for source, want := range map[string]string{
		"L ^ 4":                         "bfly 31",
		"L + 3 >= 32 ? L : L + 3":       "down 31",
		"(L & 7) + n >= 8 ? L : L + n":  "down 6175",
		"L - n < (L & ~15) ? L : L - n": "up 4096",
		"(L & ~3) + 1":                  "idx 7199",
		"L + 3":                         "", // which wraps round
		"L ^ p[T]":                      "",
		"L + n >= 31 ? L : L + n":       "",
	} {
		bodies["int L = UT % 32; p[I] = __builtin_amdgcn_ds_bpermute(("+source+") << 2, T);"] = want
	}
	lower := func(u *front.Unit) { fronttest.Run(t, &lowering{Unit: u, target: NewCompiler()}, passes) }
	shuffle := regexp.MustCompile(`shfl\.sync\.(\w+)\.i32\(.*, i32 (\d+)\)`)
	fronttest.CheckBodies(t, bodies, lower, func(k *front.Kernel) string {
		if found := shuffle.FindAllSubmatch(k.Code, -1); len(found) > 1 { // the last is for other distances
			return string(bytes.Join(found[0][1:], []byte(" ")))
		}
		return ""
	})
}

func TestAtomicsKeepTheirOrderAndScope(t *testing.T) {
	const device, block = `syncscope("device")`, `syncscope("block")`
	checkCode(t, NewCompiler(), `(fence .*|atomicrmw \w+|atom\.[\w.]+)`, map[string]string{
		"__hip_atomic_fetch_add(p, n, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);":             "atomicrmw add",
		"__hip_atomic_fetch_add((float*)p, 1.f, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);":   "atomicrmw fadd",
		"__hip_atomic_fetch_max((unsigned*)p, n, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM);": "atom.relaxed.sys.max.u32",
		"__hip_atomic_fetch_or(p, n, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_WORKGROUP);":          "fence " + block + " acq_rel atomicrmw or",
		"__hip_atomic_exchange(p, n, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT);":              "atomicrmw xchg fence " + device + " acq_rel",
		"__hip_atomic_fetch_and(p, n, __ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_SYSTEM);":            "fence seq_cst atom.relaxed.sys.and.b32 fence acq_rel",
	})
}

func TestLoopsOverPrivateArraysAreUnrolled(t *testing.T) {
	checkCode(t, NewCompiler(), `(unroll\.\w+)`, map[string]string{
		"int a[8] = {}; for (int k = 0; k < n; k++) for (int i = 0; i < 8; i++) a[i] += p[k]; p[0] = a[n];": "unroll.enable",
		"int a[999]; for (int i = 0; i < 999; i++) a[i] = p[i]; p[0] = a[n];":                               "",
	})
}

func TestOnlyCountersThatCannotOverflowAreWidened(t *testing.T) {
	checkCode(t, NewCompiler(), `alloca (i64)`, map[string]string{
		"int s = 0; for (int k = 0; k < n; k++) s += p[k * n + T]; p[I] = s;":     "i64",
		"int s = 0; for (int k = 0; k < n; k += 1u) s += p[k]; p[I] = s;":         "",
		"int s = 0; for (int k = 0; k < n; k++) s += p[(int)(k + UT)]; p[I] = s;": "",
	})
}

func TestCopiesThatStateNoAlignmentTestForIt(t *testing.T) {
	const pair = "struct { int x, y; } s; "
	checkCode(t, NewCompiler(), `(?:load i32|store i32 \S+), ptr \S+, align (\d+)`, map[string]string{
		pair + "__builtin_memcpy(&s, (char*)p + n, 8); p[I] = s.x * s.y;": "8 4 4 4 1 1 4",
		pair + "s = {n, T}; __builtin_memcpy((char*)p + n, &s, 8);":       "8 4 4 4 1 1",
		pair + "__builtin_memcpy(&s, p + n, 8); p[I] = s.x * s.y;":        "4 4 4",
	})
}

const mixedKernels = `
DEVICE int table[3] = {1, 2, 3};
extern SHARED int dynamic[];
DEVICE int depth(int n) { return n ? depth(n - 1) * 3 + SHUFFLE(n) : 1; }
KERNEL(large) { SHARED char s[50001]; s[T] = n; dynamic[T] = n; SYNC; p[T] = s[n] + dynamic[n]; }
KERNEL(recurses) { p[T] = depth(T) + table[n]; }
KERNEL(traps) { for (int i = T; i < n; i++) { if (p[i]) __builtin_trap(); p[i + 1] = i; if (i % 3) SYNC; } }
`

func lowerAll(t testing.TB, c Compiler, code []byte) map[string]*abi.Kernel {
	t.Helper()
	kernels, u := map[string]*abi.Kernel{}, fronttest.Build(t, code)
	fronttest.Run(t, &lowering{Unit: u, target: c}, passes)
	for _, k := range u.Live() {
		kernels[k.Name] = &k.Kernel
	}
	return kernels
}

func TestLargeSharedVariablesGoBeforeTheDynamicOnes(t *testing.T) {
	k := lowerAll(t, NewCompiler(), fronttest.CompileHIP(t, mixedKernels))["large"]
	want := abi.Arg{Kind: abi.ArgShared, Span: abi.Span{Size: 50016}}
	if k.StaticShared != 50001 || k.ScratchShared != 15 || !slices.Contains(k.Args, want) || bytes.Contains(k.Code, []byte("@shared")) {
		t.Errorf("%d static bytes, %d of padding and the arguments %v, in\n%s", k.StaticShared, k.ScratchShared, k.Args, k.Code)
	}
}

// Precompiled code is found by the hash of its IR.
func TestCodeIsTheSameEachTime(t *testing.T) {
	code := fronttest.CompileHIP(t, mixedKernels)
	first := lowerAll(t, NewCompiler(), code)
	for range 10 {
		same := func(a, b *abi.Kernel) bool { return bytes.Equal(a.Code, b.Code) }
		if len(first) != 3 || !maps.EqualFunc(first, lowerAll(t, NewCompiler(), code), same) {
			t.Fatalf("the code of %d kernels differs", len(first))
		}
	}
}

// Damage may give errors, but no panic and no hang.
func FuzzKernels(f *testing.F) {
	f.Add(fronttest.BackEnd()(f, mixedKernels))
	f.Add(fronttest.Typed()(f, mixedKernels))
	f.Fuzz(func(_ *testing.T, code []byte) {
		if p, err := NewCompiler().Compile(code, abi.AnyGrids); err == nil {
			for _, k := range p.Kernels {
				_, _ = NewCompiler().CompileKernel(p.Code, k.Name)
			}
		}
	})
}
