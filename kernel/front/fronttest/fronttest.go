// Package fronttest lets the tests of passes start from a few lines of HIP.
package fronttest

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// CompileHIP returns the device code of a source that needs no header. It may use hipPrelude.
func CompileHIP(t testing.TB, source string) []byte {
	t.Helper()
	return BackEnd()(t, source)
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

// Instructions returns all that a kernel reaches.
func Instructions(k *front.Kernel) (all []*spirv.Value) {
	for _, f := range spirv.Reachable(k.Func) {
		all = slices.AppendSeq(all, f.Insts())
	}
	return all
}

// Run runs passes, and names the first that breaks SSA form.
func Run[U ssa.Program](t testing.TB, u U, passes []ssa.Pass[U]) {
	t.Helper()
	for _, pass := range passes {
		if err := ssa.Run(u, pass); err != nil {
			t.Fatal(err)
		}
		for _, f := range u.Reached() {
			if err := f.Verify(); err != nil {
				t.Fatalf("after %s, in %s: %v", pass.Name, f.Name, err)
			}
		}
	}
}

// Build is front.Build with Run's checks.
func Build(t testing.TB, code []byte) *front.Unit {
	t.Helper()
	u, err := front.Read(code)
	if err != nil {
		t.Fatal(err)
	}
	Run(t, u, front.Passes)
	return u
}

// CheckBodies compiles a kernel for each body, which may use indexHelpers. It hands the front end's
// result to lower, unless that is nil, and then compares what describe says of each kernel.
func CheckBodies[T comparable](t *testing.T, want map[string]T, lower func(*front.Unit), describe func(*front.Kernel) T) {
	t.Helper()
	CheckBodiesBy(t, CompileHIP, want, lower, describe)
}

// CheckBodiesBy is CheckBodies with a producer of the caller's choice. Each kernel starts on a line 1.
func CheckBodiesBy[T comparable](t *testing.T, compile Producer, want map[string]T, lower func(*front.Unit), describe func(*front.Kernel) T) {
	t.Helper()
	source, bodies := indexHelpers, map[string]string{}
	for i, body := range slices.Sorted(maps.Keys(want)) {
		name := fmt.Sprint("k", i)
		source, bodies[name] = source+fmt.Sprintf("#line 1\nKERNEL(%s) { %s }\n", name, body), body
	}
	u := Build(t, compile(t, source))
	if lower != nil {
		lower(u)
	}
	if len(u.Live()) != len(want) {
		t.Fatalf("%d kernels of %d came out", len(u.Live()), len(want))
	}
	for _, k := range u.Live() {
		if body, got := bodies[k.Name], describe(k); got != want[body] {
			t.Errorf("%s: got %v, want %v", body, got, want[body])
		}
	}
}
