package spirv

import (
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
)

func TestDPPVotesOnlyToKeepAnOldValue(t *testing.T) {
	const shuffle, vote = 2, 2 // barriers
	checkBodies(t, testTarget, map[string]int{
		"p[T] = __builtin_amdgcn_mov_dpp(T, 0x111, 15, 15, false);":                       shuffle,
		"p[T] = __builtin_amdgcn_update_dpp(0, T, 0x111, 15, 15, false);":                 shuffle,
		"p[T] = __builtin_amdgcn_update_dpp(n, T, 0x111, 1, 15, true);":                   shuffle,
		"p[T] = __builtin_amdgcn_update_dpp(n, T, 0x111, 15, 15, false);":                 shuffle + vote,
		"if (T < n) p[T] = __builtin_amdgcn_update_dpp(n, T, 0x111, 15, 15, false);":      shuffle + vote,
		"p[T] = __builtin_amdgcn_permlanex16(n, T, 0x76543210, 0xfedcba98, true, false);": shuffle,
	}, func(k *front.Kernel) (barriers int) {
		for _, v := range fronttest.Instructions(k) {
			if v.Op == spirv.OpControlBarrier && !k.StateMachine {
				barriers++
			}
		}
		return barriers
	})
}

func TestBuiltinsNeedPrivateMemoryOnlyWhenNotKnown(t *testing.T) {
	const isShared = "auto is = [](void* p) { return __builtin_amdgcn_is_shared((__attribute__((address_space(0))) void*)p); }; SHARED int s[4]; "
	checkBodies(t, testTarget, map[string]bool{
		isShared + "int own; *p = is(p) + is(s + n) + is(&own);":                  false,
		isShared + "*p = is(n ? p : s);":                                          true,
		"int* q = (int*)__builtin_alloca(8); q[1] = n; *p = q[1];":                false,
		"int* q = (int*)__builtin_alloca(n); q[1] = n; *p = q[1];":                true,
		"for (int i = 0; i < __builtin_amdgcn_workgroup_size_x(); i++) SYNC;":     false,
		"for (unsigned i = 0; i < __builtin_amdgcn_grid_size_y(); i++) p[i] = 0;": false,
	}, func(k *front.Kernel) bool {
		return slices.ContainsFunc(spirv.Reachable(k.Func), func(f *spirv.Function) bool { return len(f.Locals) > 0 })
	})
}

func TestOnlyAssemblyThatNamesMemoryIsAFence(t *testing.T) {
	checkBodiesBy(t, fronttest.Untyped(), map[string]bool{
		`asm volatile("");`:                   false,
		`asm volatile("" : "+v"(n)); *p = n;`: false,
		`asm volatile("" ::: "memory");`:      true,
		`asm volatile("" :: "m"(*p));`:        true,
		`__builtin_amdgcn_s_waitcnt(0);`:      true,
	}, func(k *front.Kernel) bool {
		return slices.ContainsFunc(fronttest.Instructions(k), func(v *spirv.Value) bool { return v.Op == spirv.OpMemoryBarrier })
	})
}

func TestTheBackEndsWideIntegersAreRefused(t *testing.T) {
	p := lowerChecked(t, fronttest.CompileHIP(t, `
using Wide = unsigned __int128;
DEVICE Wide onlyHigh = Wide(1) << 64;
KERNEL(fine) { int never = 0; if (never) *(Wide*)p = 1; }
KERNEL(product) { *p = Wide(n) * *p >> 64; }
KERNEL(constant) { Wide w = Wide(1) << 64; *p = w >> 64; }
KERNEL(variable) { *p = ((int*)&onlyHigh)[2]; }`), testTarget)
	const remedy = "rebuild it with the llvm-spirv translator"
	for i, want := range []string{"", remedy, remedy, "onlyHigh"} {
		if k := p.Kernels[i]; (k.Unsupported == "") != (want == "") || !strings.Contains(k.Unsupported, want) {
			t.Errorf("%s is unsupported because %q, want %q", k.Name, k.Unsupported, want)
		}
	}
	if slices.ContainsFunc(p.Data.Variables, func(v abi.Variable) bool { return v.Name == "onlyHigh" }) {
		t.Error("the host could read a variable whose first value is lost")
	}
}

func TestWhatWideIntegersLackSpoilsOnlyItsKernels(t *testing.T) {
	p := lowerChecked(t, fronttest.Untyped()(t, `
using Wide = unsigned __int128;
KERNEL(fine) { *(Wide*)p *= n; }
KERNEL(vector) { typedef Wide Pair __attribute__((ext_vector_type(2))); ((Pair*)p)[0] += ((Pair*)p)[1]; }
KERNEL(mixed) { *p = __builtin_add_overflow(*(Wide*)p, n, (Wide*)p); }`), testTarget)
	for i, want := range []string{"", "i128", "i129"} {
		if k := p.Kernels[i]; (k.Unsupported == "") != (want == "") || !strings.Contains(k.Unsupported, want) {
			t.Errorf("%s is unsupported because %q, want %q", k.Name, k.Unsupported, want)
		}
	}
}
