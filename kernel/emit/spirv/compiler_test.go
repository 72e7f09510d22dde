package spirv

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv/spirvtest"
)

var testTarget = Compiler{SPIRVMinor: 4, MaxArgBytes: 1024, FP64: true, CPU: true, Grids: abi.SmallGrids}

// lowerChecked lowers a module, and names the first pass that breaks SSA form.
func lowerChecked(t *testing.T, code []byte, target Compiler) *abi.Program {
	t.Helper()
	p, err := lower(code, target, func(u *unit, pass int) {
		for _, f := range u.reached() {
			if err := f.Verify(); err != nil {
				t.Fatalf("after %s, in %s: %v", runtime.FuncForPC(reflect.ValueOf(modulePasses[pass]).Pointer()).Name(), f.Name, err)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(p.Code) > 0 {
		spirvtest.Validate(t, p.Code)
	}
	return p
}

// compileHIP returns the device code of a source that needs no header.
func compileHIP(t testing.TB, source string) []byte {
	t.Helper()
	var messages strings.Builder
	clang := exec.CommandContext(t.Context(), "clang++-22", "-x", "hip", "--offload-arch=amdgcnspirv", "-use-spirv-backend",
		"-fvisibility=default", "-nogpuinc", "-nogpulib", "-O2", "--offload-device-only", "--no-gpu-bundle-output", "-c", "-o", "-", "-")
	clang.Stdin, clang.Stderr = strings.NewReader(hipPrelude+source), &messages
	code, err := clang.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &messages)
	}
	return code
}

const hipPrelude = `
#define DEVICE __attribute__((device))
#define SHARED __attribute__((shared))
#define KERNEL(name) extern "C" __attribute__((global)) void name(int* p, int n)
extern "C" DEVICE unsigned long __ockl_get_local_id(unsigned), __ockl_get_group_id(unsigned);
#define T (int)__ockl_get_local_id(0)
#define B (int)__ockl_get_group_id(0)
#define SYNC __builtin_amdgcn_s_barrier()
#define SHUFFLE(v) __builtin_amdgcn_ds_bpermute(4, v)
`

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
	"while (__atomic_exchange_n(p, T, 0) > n) {} SYNC;":                              false,
	"volatile int x = 0; if (T) x = 1; SYNC;":                                        false,
	"if (T >= n) return; while (n--) SYNC;":                                          true,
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
	"SHARED int s[64]; for (int i = T; i; i--) ((volatile int*)s)[T]++;":             true,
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
	p := lowerChecked(t, compileHIP(t, source), testTarget)
	if len(p.Kernels) != len(bodies) {
		t.Fatalf("%d kernels of %d came out", len(p.Kernels), len(bodies))
	}
	for _, k := range p.Kernels {
		if body := bodies[k.Name]; k.StateMachine != uniformityCases[body] || k.Unsupported != "" {
			t.Errorf("%s: StateMachine is %t; %s", body, k.StateMachine, k.Unsupported)
		}
	}
}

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
	code, target := compileHIP(t, source), testTarget
	for _, target.SimpleBarriers = range []bool{false, true} {
		for i, k := range lowerChecked(t, code, target).Kernels {
			if k.StateMachine != (target.SimpleBarriers && i >= 2) {
				t.Errorf("%s: StateMachine is %t for %+v", bodies[i], k.StateMachine, target)
			}
		}
	}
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
`

func TestLoweringIsRepeatable(t *testing.T) {
	code := compileHIP(t, varied)
	first := lowerChecked(t, code, testTarget)
	for range 5 {
		if again, err := Lower(code, testTarget); err != nil || !reflect.DeepEqual(first, again) {
			t.Fatalf("the same module gave another program, or %v", err)
		}
	}
}

func TestUnsupportedSpoilsOnlyItsKernels(t *testing.T) {
	p := lowerChecked(t, spirvtest.Assemble(t, spirvtest.Preamble+`
OpEntryPoint Kernel %fine "fine"
OpEntryPoint Kernel %variable "variable"
OpEntryPoint Kernel %instruction "instruction"
OpEntryPoint Kernel %misfit "misfit"
OpDecorate %missing LinkageAttributes "_ZN1a7missingE" Import
OpDecorate %id LinkageAttributes "__ockl_get_local_id" Import
`+spirvtest.Types+`
%missing = OpVariable %global CrossWorkgroup
%pointerPointer = OpTypePointer CrossWorkgroup %global
%relay = OpVariable %pointerPointer CrossWorkgroup %missing
%id = OpFunction %void None %action
OpFunctionEnd
%fine = OpFunction %void None %action
%1 = OpLabel
OpReturn
OpFunctionEnd
%variable = OpFunction %void None %action
%2 = OpLabel
%to = OpLoad %global %relay
OpStore %to %c1
OpReturn
OpFunctionEnd
%instruction = OpFunction %void None %action
%3 = OpLabel
%sum = OpGroupUMax %i32 %c2 Reduce %c1
OpReturn
OpFunctionEnd
%misfit = OpFunction %void None %action
%4 = OpLabel
%5 = OpFunctionCall %void %id
OpReturn
OpFunctionEnd
`), testTarget)
	for i, want := range []string{"", "a::missing", "OpGroupUMax", "__ockl_get_local_id"} {
		if k := p.Kernels[i]; (k.Unsupported == "") != (want == "") || !strings.Contains(k.Unsupported, want) {
			t.Errorf("%s is unsupported because %q, want %q", k.Name, k.Unsupported, want)
		}
	}
}

// Inlining every barrier of this module would take 2^40 instructions.
func TestInliningIsBounded(t *testing.T) {
	source := "DEVICE void f0() { SYNC; }\n"
	for i := range 40 {
		source += fmt.Sprintf("DEVICE void f%d() { f%[2]d(); f%[2]d(); }\n", i+1, i)
	}
	p, err := Lower(compileHIP(t, source+"KERNEL(k) { f40(); }"), testTarget)
	if err != nil || !strings.Contains(p.Kernels[0].Unsupported, "too large") {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestRecursionIsNotUnrolled(t *testing.T) {
	p := lowerChecked(t, compileHIP(t, `
DEVICE void walk(int n, int* count) { int own[2] = {}; if (n) { walk(n - 1, own); walk(n - 1, own + 1); } *count = own[0] + own[1] + 1; }
KERNEL(k) { int count; walk(n, &count); SYNC; *p = count; }`), testTarget)
	if p.Kernels[0].Unsupported != "" || len(p.Code) > 50e3 {
		t.Errorf("got %d bytes for %+v", len(p.Code), p.Kernels[0])
	}
}

// checkSurvives fails for a fault, which Lower recovers here but could not beside an OpenCL runtime.
func checkSurvives(t *testing.T, code []byte) {
	t.Helper()
	if _, err := Lower(code, testTarget); err != nil && strings.Contains(err.Error(), "invalid memory address") {
		t.Fatal(err)
	}
}

func TestLowerSurvivesDamage(t *testing.T) {
	code, r := compileHIP(t, varied), rand.New(rand.NewPCG(1, 2))
	bound := binary.LittleEndian.Uint32(code[12:])
	functions := bytes.Index(code, []byte{54, 0, 5, 0}) / 4
	for range 1000 {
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
	f.Add(compileHIP(f, varied))
	f.Fuzz(checkSurvives)
}
