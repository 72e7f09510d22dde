package clang

import (
	"fmt"
	"strings"
	"testing"
)

// shufflingLoop is the IR of a kernel that shuffles down by some number of lanes, and then by each half of that.
const shufflingLoop = `target triple = "spirv64-amd-amdhsa"
define spir_func void @__hipicd_refuse_wave64() addrspace(4) {
  store i32 1, ptr addrspace(1) @__hipicd_refuse_wave64.said
  ret void
}
define spir_func void @__hipicd_check_shift(i32 %%lanes, i32 %%width) addrspace(4) {
  %%far = icmp sge i32 %%lanes, 32
  br i1 %%far, label %%refuse, label %%end
refuse:
  call spir_func addrspace(4) void @__hipicd_refuse_wave64()
  br label %%end
end:
  ret void
}
define linkonce_odr spir_func i32 @_Z11__shfl_downiji(i32 %%value, i32 %%lanes, i32 %%width) addrspace(4) {
  %%moved = call addrspace(4) i32 @llvm.amdgcn.ds.bpermute(i32 %%lanes, i32 %%value)
  ret i32 %%moved
}
define spir_kernel void @kernel(ptr addrspace(1) %%out, i32 %%given) addrspace(4) {
entry:
  br label %%loop
loop:
  %%lanes = phi i32 [ %s, %%entry ], [ %%half, %%loop ]
  %%moved = call spir_func addrspace(4) i32 @_Z11__shfl_downiji(i32 1, i32 %%lanes, i32 32)
  store i32 %%moved, ptr addrspace(1) %%out
  %%half = lshr i32 %%lanes, 1
  %%done = icmp eq i32 %%half, 0
  br i1 %%done, label %%end, label %%loop
end:
  ret void
}
@__hipicd_refuse_wave64.said = addrspace(1) global i32 0
`

func TestOnlyShufflesThatMayReachTooFarAreChecked(t *testing.T) {
	path, err := Find()
	if err != nil {
		t.Fatal(err)
	}
	for first, want := range map[string]bool{"16": false, "32": true, "%given": true} {
		ir := fmt.Sprintf(shufflingLoop, first)
		got, err := Toolchain{Clang: path}.guardWave64(ir, t.TempDir())
		if err != nil || (got != ir) != want {
			t.Errorf("from %s lanes, want a check: %t, got (%v)\n%s", first, want, err, got)
		}
	}
}

// The checks add lines, and change none.
func FuzzCheckLaneMoves(f *testing.F) {
	f.Add(fmt.Sprintf(shufflingLoop, "32"))
	f.Add("\ndefine void @f() {\n  %1 = call i32 @llvm.amdgcn.readlane.i32(i32 %0, i32 63)\n  %2 = icmp eq i32 %1, 63\n}")
	f.Fuzz(func(t *testing.T, ir string) {
		without := func(ir string) (rest string) {
			for line := range strings.Lines(ir) {
				if !strings.HasPrefix(line, "  call spir_func addrspace(4) void @__hipicd_") {
					rest += line
				}
			}
			return rest
		}
		if got := checkShuffles(refuseUpperLanes(ir)); without(got) != without(ir) {
			t.Errorf("%q became %q", ir, got)
		}
		for _, function := range definitions(ir) {
			if (fixedAt64(function) || testsFor64(function)) && !strings.Contains(function, " = ") {
				t.Errorf("%q has no instruction with a result, and was refused", function)
			}
		}
	})
}
