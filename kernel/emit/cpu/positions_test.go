package cpu

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// afterAllPasses returns each kernel of a binary as the emitter gets it.
func afterAllPasses(t *testing.T, code []byte) (kernels []*program) {
	t.Helper()
	outline, err := front.NewOutline(code)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range outline.Entries {
		err := modules.WithKernel(code, settings{}, entry.Name, func(u *front.Unit, k *front.Kernel) error {
			if k.Unsupported != "" {
				return nil
			}
			kernels = append(kernels, copyKernel(u, k))
			return ssa.Run(kernels[len(kernels)-1], kernelPasses...)
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return kernels
}

func touchesMemoryOrCalls(v *spirv.Value) bool {
	return v.Op == spirv.OpLoad || v.Op == spirv.OpStore || v.Op == spirv.OpCopyMemorySized || v.Op.IsAtomic() || v.Op == spirv.OpFunctionCall
}

// Each line of the kernel says what it must have become.
const markedKernel = `
#line 1 "/usr/include/hip/amd_detail/functions.h"
DEVICE int read(const int* p) { return *p; }
DEVICE void add(int* p) { __atomic_fetch_add(p, read(p + 1), 0); }
DEVICE void sync() { SYNC; }
struct Large { int v[100]; };
#line 1 "/src/a b\\c.hip"
DEVICE void put(int* p, int x) {
  *p = x;                              // Store
}
KERNEL(k) {                            // FunctionCall
  int x = read(p + T);                 // Load
  sync();                              // FunctionCall
  for (int i = 0; i < n; i++)
    add(p + i);                        // Load AtomicIAdd
  if (x > 1)
    x = SHUFFLE(x);                    // FunctionCall
  *(Large*)p = ((Large*)p)[x];         // CopyMemorySized
  __builtin_memset(p, 1, n);           // FunctionCall
  __atomic_fetch_add((float*)p, 1, 0); // AtomicFAddEXT
  put(p, x);
}
`

func TestAccessesKeepTheUsersLine(t *testing.T) {
	var want []string
	_, source, _ := strings.Cut(markedKernel, ".hip\"\n")
	for i, line := range strings.Split(source, "\n") {
		_, ops, _ := strings.Cut(line, "//")
		for op := range strings.FieldsSeq(ops) {
			want = append(want, fmt.Sprintf(`/src/a b\c.hip:%d Op%s`, i+1, op))
		}
	}
	slices.Sort(want)
	for name, compile := range map[string]fronttest.Producer{
		"untyped":              fronttest.Untyped("-g"),
		"typed, -O0, lines":    fronttest.Typed("-gline-tables-only", "-O0"),
		"inlined":              fronttest.Inlined("-g"),
		"back end":             fronttest.ProtectedBackEnd("-g"),
		"back end, -O0, lines": fronttest.ProtectedBackEnd("-gline-tables-only", "-O0"),
	} {
		var got, chains []string
		for v := range afterAllPasses(t, compile(t, markedKernel))[0].kernel.Insts() {
			if at := v.Pos.InUserCode(); touchesMemoryOrCalls(v) && at == nil {
				t.Errorf("%s: %v has no position", name, v.Op)
			} else if touchesMemoryOrCalls(v) {
				got, chains = append(got, fmt.Sprintf("%s:%d %v", at.File, at.Line, v.Op)), append(chains, chainOf(v.Pos))
			}
		}
		if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
		if !slices.Contains(chains, "_Z4readPKi:1+0 _Z3addPi:2+0 k:4+4") {
			t.Errorf("%s: the calls are %q", name, chains)
		}
	}
}

// chainOf gives the first line of each function, and the distance from there.
func chainOf(p *spirv.Position) string {
	var frames []string
	for ; p != nil; p = p.InlinedAt {
		frames = append(frames, fmt.Sprintf("%s:%d+%d", p.Func.Name, p.Func.Line, p.Line-p.Func.Line))
	}
	return strings.Join(frames, " ")
}
