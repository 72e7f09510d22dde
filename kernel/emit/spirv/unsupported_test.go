package spirv

import (
	"strings"
	"testing"

	"hipicd/kernel/spirv/spirvtest"
)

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
