package tests

import (
	"debug/elf"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel"
	"hipicd/kernel/bundle"
	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/kernel/spirv/spirvtest"
	"hipicd/tests/harness"
)

const libCHIP harness.Soname = "libCHIP.so"

var chipStarTarget = emitspirv.Compiler{SPIRVMinor: 4, MaxArgBytes: 1024, FP64: true}

// chipStarInfo is the shadow kernel that tells a variable's size, its alignment, and that it has a first value.
const chipStarInfo = `
%NAME = OpFunction %void None %takesLongs
%NAME0 = OpFunctionParameter %longs
%NAMEStart = OpLabel
OpStore %NAME0 %longSIZE
%NAME1 = OpInBoundsPtrAccessChain %longs %NAME0 %1
OpStore %NAME1 %long4
%NAME2 = OpInBoundsPtrAccessChain %longs %NAME0 %2
OpStore %NAME2 %long1
OpReturn
OpFunctionEnd
`

// chipStarBundle assembles chipstar.spvasm, after replacing some of its text.
func chipStarBundle(t testing.TB, oldAndNew ...string) []byte {
	t.Helper()
	text, err := os.ReadFile(harness.Source("chipstar.spvasm"))
	if err != nil {
		t.Fatal(err)
	}
	for _, info := range [][2]string{{"infoTable", "12"}, {"infoPointer", "8"}, {"infoHeap", "8"}, {"infoAborted", "4"}} {
		text = append(text, strings.NewReplacer("NAME", info[0], "SIZE", info[1]).Replace(chipStarInfo)...)
	}
	code := spirvtest.Assemble(t, strings.NewReplacer(oldAndNew...).Replace(string(text)))
	return bundle.Write(bundle.Entry{ID: "hip-spirv64----generic", Code: code})
}

func TestChipStarProgramRuns(t *testing.T) {
	t.Parallel()
	image := harness.WriteFile(t, filepath.Join(t.TempDir(), "bundle"), string(chipStarBundle(t)))
	program := harness.Build{Sources: []string{"chipstar.c"}, Link: libCHIP}.Compile(t)
	want := []string{"PASS"}
	for thread := range 64 {
		want = append(want, fmt.Sprintf("%d text 0.5", thread))
	}
	slices.Sort(want)
	harness.OnEachBuiltInRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		result := harness.Command{
			Path: harness.Hipicd(t), Args: []string{"run", "--", program, image}, Runtimes: []harness.Runtime{runtime},
		}.Run(t).MustPass(t)
		got := slices.Sorted(strings.SplitSeq(strings.TrimSpace(result.Stdout), "\n"))
		if !slices.Equal(got, want) || !strings.Contains(result.Stderr, "warps of 8 threads") {
			t.Error(result)
		}
	})
}

func TestChipStarModulesLower(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ old, new, want string }{
		{"%narrow SubgroupSize 8", "%narrow SubgroupSize 32", ""},
		{"OpStore %infoTable1 %long4", "OpStore %infoTable1 %long12", "description of the variable table"},
		{"OpStore %ia5 %ia3", "OpStore %static %1", "initialiser of all has a stray OpStore"},
		{"OpCopyMemorySized %it2 %tableFirst", "OpCopyMemorySized %it2 %static", "the initialiser of table is not supported"},
		{"%s6 = OpFunctionCall %void %original %s1 %s5 %s3", "", "spilled arguments"},
		{"%Text %t %a %b", "%Text %c %a %b", "no argument for the variable cable"},
		{"%std printf %before", "%std printf %p1", "OpenCL's printf"},
	} {
		module, err := kernel.Open(chipStarBundle(t, c.old, c.new))
		if err != nil {
			t.Fatal(err)
		}
		p, err := module.Lower(chipStarTarget, chipStarTarget.Grids)
		complaints := ""
		if err != nil {
			complaints = err.Error()
		} else {
			spirvtest.Validate(t, p.Code)
			for _, k := range p.Kernels {
				complaints += k.Unsupported
			}
		}
		if !strings.Contains(complaints, c.want) || c.want == "" && complaints != "" {
			t.Errorf("with %q: got %q, want %q", c.new, complaints, c.want)
		}
	}
}

// lowerAnything allows any error but a fault, which cannot be recovered beside an OpenCL runtime.
func lowerAnything(t *testing.T, image []byte) {
	module, err := kernel.Open(image)
	if err == nil {
		_, err = module.Lower(chipStarTarget, chipStarTarget.Grids)
	}
	if err != nil && strings.Contains(err.Error(), "nil pointer") {
		t.Fatal(err)
	}
}

func TestChipStarLoweringSurvivesDamage(t *testing.T) {
	t.Parallel()
	image, random := chipStarBundle(t), rand.New(rand.NewPCG(1, 2))
	for range 300 {
		damaged := slices.Clone(image)
		damaged[4*random.IntN(len(image)/4)] = byte(random.Uint32())
		lowerAnything(t, damaged)
	}
}

func FuzzChipStar(f *testing.F) {
	f.Add(chipStarBundle(f))
	f.Fuzz(lowerAnything)
}

func TestLibCHIPHasNoSymbolVersions(t *testing.T) {
	file, err := elf.Open(harness.Library(t, libCHIP))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if file.Section(".gnu.version_d") != nil {
		t.Error("it defines versions")
	}
}
