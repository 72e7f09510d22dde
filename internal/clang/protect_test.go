package clang

import "testing"

func TestProtectingChangesOnlyWhatWouldBeLost(t *testing.T) {
	const untouched = `@text = constant [40 x i8] c"  store atomic [0 x @llvm.trap("
@dynamic = external global [0 x i32]
  %1 = load i32, ptr %0, align 4
  %2 = call float @llvm.maximumnum.f32(float %a, float %b)
`
	if ProtectFromBackEnd(untouched) != untouched || ProtectFromTranslator(untouched) != untouched {
		t.Error("it changed code that loses nothing")
	}
	for ir, want := range map[string]string{
		"  %1 = load atomic i8, ptr %0 acquire, align 1\n":                 "  %1 = load atomic volatile i8, ptr %0 acquire, align 1, !nontemporal !{i32 1}\n",
		"  store atomic volatile i8 0, ptr %0 release, align 1, !dbg !7\n": "  store atomic volatile i8 0, ptr %0 release, align 1, !dbg !7, !nontemporal !{i32 1}\n",
	} {
		if got := ProtectFromBackEnd(ir); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for ir, want := range map[string]string{
		"declare i1 @llvm.is.fpclass.f32(float, i32 immarg)\n": "declare i1 @spirv.llvm_is_fpclass_f32(float, i32)\n",
		"%\"a[0 x \" = type { [0 x i8] }\n":                    "%\"a[0 x \" = type { [18446744073709551615 x i8] }\n",
	} {
		if got := ProtectFromTranslator(ir); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
