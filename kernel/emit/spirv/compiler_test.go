package spirv

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv/spirvtest"
)

var testTarget = Compiler{
	SPIRVMinor: 4, MaxArgBytes: 1024, FP64: true, CPU: true, Grids: abi.SmallGrids, Promise: abi.Promise{Blocks: abi.WholeWarps, Apart: true},
}

// finish runs the back end, and checks the graph after each pass and the SPIR-V at the end.
func finish(t *testing.T, unit *front.Unit, target Compiler) *abi.Program {
	t.Helper()
	u := &lowering{unit, target}
	fronttest.Run(t, u, passes)
	p, err := u.program()
	if err != nil {
		t.Fatal(err)
	}
	if len(p.Code) > 0 {
		spirvtest.Validate(t, p.Code)
	}
	return p
}

func lowerChecked(t *testing.T, code []byte, target Compiler) *abi.Program {
	t.Helper()
	return finish(t, fronttest.Build(t, code), target)
}

// checkBodies lowers a kernel for each body, and compares what describe says of it.
func checkBodies[T comparable](t *testing.T, target Compiler, want map[string]T, describe func(*front.Kernel) T) {
	t.Helper()
	fronttest.CheckBodies(t, want, func(u *front.Unit) { finish(t, u, target) }, describe)
}

// checkBodiesBy is checkBodies for testTarget, with a producer of the caller's choice.
func checkBodiesBy[T comparable](t *testing.T, compile fronttest.Producer, want map[string]T, describe func(*front.Kernel) T) {
	t.Helper()
	fronttest.CheckBodiesBy(t, compile, want, func(u *front.Unit) { finish(t, u, testTarget) }, describe)
}

// varied has something for each pass.
const varied = `
DEVICE int table[4] = {1, 2, 3, 4};
DEVICE int* into = &table[2];
extern SHARED int dynamic[];
struct Pair { char c; double d; int* p; };
DEVICE int odd(int n);
DEVICE int even(int n) { return n ? odd(n - 1) : 1; }
DEVICE int odd(int n) { int a[2] = {n}; return n ? even(a[0] - 1) : a[1]; }
__attribute__((global)) void pairs(Pair pair, bool flag) { Pair copy = pair; copy.p[T] = copy.d + *into + flag + odd(T); }
KERNEL(waits) {
  SHARED int s[64];
  if (T >= n) return;
  for (int i = 0; i < T; i++) {
    switch (p[i]) { case 1: case 2: s[T] = SHUFFLE(i); break; case 3: continue; }
    __hip_atomic_fetch_add((float*)p, 1.f, 0, 4);
  }
  SYNC;
  __builtin_memset(p, s[1] + dynamic[1], n);
}
KERNEL(builtins) {
  int* taken = (int*)__builtin_alloca(n);
  asm volatile("" : "+m"(*taken) : "v"(n));
  *taken = __builtin_amdgcn_update_dpp(n, T, 0x111, 15, 15, false) + __builtin_amdgcn_workgroup_size_x();
  *p = __builtin_amdgcn_is_private((__attribute__((address_space(0))) void*)(n ? p : taken));
}
KERNEL(wide) { *(__int128*)p = *(__int128*)p * n >> 70; }
`

func TestLoweringIsRepeatable(t *testing.T) {
	code := fronttest.CompileHIP(t, varied)
	first := lowerChecked(t, code, testTarget)
	for range 5 {
		if again, err := testTarget.Compile(code, testTarget.Grids); err != nil || !reflect.DeepEqual(first, again) {
			t.Fatalf("the same module gave another program, or %v", err)
		}
	}
}

// Inlining every barrier of this module would take 2^40 instructions.
func TestInliningIsBounded(t *testing.T) {
	source := "DEVICE void f0() { SYNC; }\n"
	for i := range 40 {
		source += fmt.Sprintf("DEVICE void f%d() { f%[2]d(); f%[2]d(); }\n", i+1, i)
	}
	p, err := testTarget.Compile(fronttest.CompileHIP(t, source+"KERNEL(k) { f40(); }"), testTarget.Grids)
	if err != nil || !strings.Contains(p.Kernels[0].Unsupported, "too large") {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestRecursionIsNotUnrolled(t *testing.T) {
	p := lowerChecked(t, fronttest.CompileHIP(t, `
DEVICE void walk(int n, int* count) { int own[2] = {}; if (n) { walk(n - 1, own); walk(n - 1, own + 1); } *count = own[0] + own[1] + 1; }
KERNEL(k) { int count; walk(n, &count); SYNC; *p = count; }`), testTarget)
	if p.Kernels[0].Unsupported != "" || len(p.Code) > 50e3 {
		t.Errorf("got %d bytes for %+v", len(p.Code), p.Kernels[0])
	}
}

// checkSurvives fails for a fault, which Compile recovers here but could not beside an OpenCL runtime.
func checkSurvives(t *testing.T, code []byte) {
	t.Helper()
	if _, err := testTarget.Compile(code, testTarget.Grids); err != nil && strings.Contains(err.Error(), "invalid memory address") {
		t.Fatal(err)
	}
}

// eachForm returns varied as each producer writes it.
func eachForm(t testing.TB) [][]byte {
	t.Helper()
	return [][]byte{fronttest.CompileHIP(t, varied), fronttest.Untyped("-g")(t, varied), fronttest.Typed()(t, varied)}
}

func TestLowerSurvivesDamage(t *testing.T) {
	for _, code := range eachForm(t) {
		lowerChecked(t, code, testTarget)
		checkSurvivesDamage(t, code)
	}
}

func checkSurvivesDamage(t *testing.T, code []byte) {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 2))
	bound := binary.LittleEndian.Uint32(code[12:])
	functions := bytes.Index(code, []byte{54, 0, 5, 0}) / 4
	for range 500 {
		damaged := slices.Clone(code)
		at := functions + r.IntN(len(code)/4-functions)
		if r.IntN(4) == 0 {
			at = r.IntN(functions)
		}
		binary.LittleEndian.PutUint16(damaged[4*at:], uint16(r.Uint32N(bound)))
		checkSurvives(t, damaged)
	}
}

func FuzzLower(f *testing.F) {
	for _, code := range eachForm(f) {
		f.Add(code)
	}
	f.Fuzz(checkSurvives)
}
