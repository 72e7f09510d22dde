package kernel

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/kernel/spirv/spirvtest"
)

const oneKernel = spirvtest.Preamble + `OpEntryPoint Kernel %k "k"` + spirvtest.Types + `
%k = OpFunction %void None %action
%entry = OpLabel
OpReturn
OpFunctionEnd
`

const portableID = "hip-spirv64-amd-amdhsa--amdgcnspirv"

// bundleOf returns a bundle in which every id has the same code.
func bundleOf(code []byte, ids ...string) []byte {
	const start = 1024
	image := binary.LittleEndian.AppendUint64([]byte("__CLANG_OFFLOAD_BUNDLE__"), uint64(len(ids)))
	for _, id := range ids {
		for _, field := range []int{start, len(code), len(id)} {
			image = binary.LittleEndian.AppendUint64(image, uint64(field))
		}
		image = append(image, id...)
	}
	return slices.Concat(image, make([]byte, start-len(image)), code)
}

func TestOpenCopiesThePortableCode(t *testing.T) {
	code := spirvtest.Assemble(t, oneKernel)
	for name, image := range map[string][]byte{
		"bare":           code,
		"among others":   bundleOf(code, "host-x86_64-unknown-linux-gnu-", "hipv4-amdgcn-amd-amdhsa--gfx90a", portableID),
		"another triple": bundleOf(code, "hipv4-spirv64-amd-amdhsa-unknown-amdgcnspirv"),
	} {
		image = slices.Concat(image, []byte("whatever follows in memory"))
		module, err := Open(image)
		if clear(image); err != nil || !bytes.Equal(module.Code(), code) {
			t.Fatalf("%s: the code differs, or %v", name, err)
		}
		if p, err := module.Lower(emitspirv.Compiler{MaxArgBytes: 1024}, abi.AnyGrids); err != nil || len(p.Kernels) != 1 || p.Kernels[0].Name != "k" {
			t.Errorf("%s: lowered to %+v, %v", name, p, err)
		}
	}
}

func TestOpenExplainsFailure(t *testing.T) {
	code := spirvtest.Assemble(t, oneKernel)
	for name, c := range map[string]struct {
		image []byte
		cause error
		says  string
	}{
		"only gfx": {
			bundleOf(code, "host-x86_64-unknown-linux-gnu-", "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", "hip-amdgcn-amd-amdhsa--gfx1100"),
			ErrNoCode, "code for gfx90a:xnack+, gfx1100; rebuild it with --offload-arch=amdgcnspirv",
		},
		"bare ELF":       {[]byte("\x7fELF\x02\x01\x01\x40"), ErrNoCode, "hipicd cc"},
		"bitcode":        {bundleOf([]byte("BC\xc0\xde"), portableID), ErrNoCode, "bitcode"},
		"empty":          {nil, ErrCorrupt, "neither"},
		"cut-off bundle": {bundleOf(code, portableID)[:1030], ErrCorrupt, "past the end"},
		"cut-off code":   {bundleOf(code[:len(code)-4], portableID), ErrCorrupt, "cut off"},
		"not SPIR-V":     {bundleOf([]byte("something else entirely"), portableID), ErrCorrupt, "no header"},
	} {
		if _, err := Open(c.image); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

func TestLowerRefusesAMalformedModule(t *testing.T) {
	module, err := Open(spirvtest.Assemble(t, strings.Replace(oneKernel, "OpReturn", "OpBranch %nowhere", 1)))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := module.Lower(emitspirv.Compiler{}, abi.AnyGrids); !errors.Is(err, ErrCorrupt) {
		t.Errorf("the error is %v", err)
	}
}
