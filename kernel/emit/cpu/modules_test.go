package cpu

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/ssa"
)

const mixedKernels = `
DEVICE int table[3] = {1, 2, 3};
extern DEVICE int missing;
static DEVICE int twice(int x) { return 2 * x; }
DEVICE int (*step)(int);
KERNEL(plain) { p[T] = table[n]; }
KERNEL(shares) { SHARED int s[64]; s[T] = n; SYNC; p[T] = s[63 - T]; }
KERNEL(undefined) { p[T] = missing; }
KERNEL(takes) { step = twice; }
KERNEL(calls) { p[T] = step(n); }
KERNEL(traps) { if (n) __builtin_trap(); }
`

func TestKernelsLowerAloneAsInTheWholeModule(t *testing.T) {
	for _, compile := range []fronttest.Producer{fronttest.BackEnd(), fronttest.Typed(), fronttest.Untyped("-g")} {
		code := compile(t, mixedKernels)
		whole := fronttest.Build(t, code)
		if err := ssa.Run(&lowering{Unit: whole}, modulePasses...); err != nil {
			t.Fatal(err)
		}
		p, err := Compiler{}.Compile(code, abi.AnyGrids)
		if err != nil || !p.Outline || len(p.Kernels) != 6 {
			t.Fatalf("got %+v: %v", p, err)
		}
		for _, want := range whole.Kernels {
			got, err := Compiler{}.CompileKernel(p.Code, want.Name)
			if err == nil && want.Unsupported != "" {
				got.Entry = want.Entry // it is never used
			}
			if err != nil || !reflect.DeepEqual(*got, want.Kernel) {
				t.Errorf("got %+v, want %+v: %v", got, want.Kernel, err)
			}
		}
	}
}

func TestAKernelReadsNoOther(t *testing.T) {
	var source strings.Builder
	for i := range 50 {
		fmt.Fprintf(&source, "DEVICE int v%d; DEVICE int f%[1]d(int x) { return x * v%[1]d + %[1]d; } KERNEL(k%[1]d) { p[T] = f%[1]d(n); }\n", i)
	}
	for _, compile := range []fronttest.Producer{fronttest.BackEnd(), fronttest.Typed()} {
		outline, err := front.NewOutline(compile(t, source.String()+mixedKernels))
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"k7", "calls"} {
			u, err := outline.BuildKernel(name)
			if err != nil {
				t.Fatal(err)
			}
			if len(u.Source.Functions) > 5 || len(u.Source.Globals) > 1 {
				t.Errorf("%s has read %d functions and %d variables", name, len(u.Source.Functions), len(u.Source.Globals))
			}
		}
	}
}

func TestInliningBoundsEachFunction(t *testing.T) {
	const source = `
#define TEN(s) s s s s s s s s s s
template <int N> DEVICE int mix(int x) { TEN(TEN(TEN(x = x * N ^ x >> 3;))) return x; }
KERNEL(large) { p[T] = mix<3>(mix<5>(mix<7>(mix<9>(mix<11>(mix<13>(p[T])))))); }`
	u := fronttest.Build(t, fronttest.CompileHIP(t, source))
	p, total := copyKernel(u, u.Kernels[0]), 0
	inlineCalls(p)
	for _, f := range p.Reached() {
		if total += f.Size(); f.Size() > maxFunction {
			t.Errorf("%s has %d instructions", f.Name, f.Size())
		}
	}
	if total < 2*maxFunction {
		t.Errorf("the kernel has only %d instructions", total)
	}
}

// Damage may give errors, but no panic and no hang.
func FuzzKernelsAlone(f *testing.F) {
	f.Add(fronttest.BackEnd()(f, mixedKernels))
	f.Add(fronttest.Typed()(f, mixedKernels))
	f.Fuzz(func(_ *testing.T, code []byte) {
		if p, err := (Compiler{}).Compile(code, abi.AnyGrids); err == nil {
			for _, k := range p.Kernels {
				_, _ = Compiler{}.CompileKernel(p.Code, k.Name)
			}
		}
	})
}
