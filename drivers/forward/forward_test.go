package forward

import (
	"debug/elf"
	"encoding/binary"
	"strings"
	"testing"

	"github.com/ebitengine/purego"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
	"hipicd/kernel/bundle"
	"hipicd/tests/harness"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// wordsInto counts the words of a loaded library's GOT that point into another file.
func wordsInto(library, file string) (count int) {
	base := must(dl.Open(library)).Find("hipInit").Base()
	image := must(elf.Open(library))
	defer image.Close()
	for _, section := range image.Sections {
		for at := uint64(0); (section.Name == ".got" || section.Name == ".got.plt") && at < section.Size; at += 8 {
			word := binary.NativeEndian.Uint64((base + hip.Address(section.Addr+at)).Bytes(8))
			if dl.Function(word).File() == file {
				count++
			}
		}
	}
	return count
}

func TestAMDsLibraryAnswersAndCallsOnlyItself(t *testing.T) {
	// Loaded like this, our library comes first, as when it is preloaded.
	ours := dl.Library(must(purego.Dlopen(harness.Library(t, harness.ROCm6), purego.RTLD_NOW|purego.RTLD_GLOBAL)))
	ourFile, amd := ours.Find("hipInit").File(), harness.AMD(t).Library
	// Its wrappers of the C library's functions are not first here, so every such word is a HIP function.
	if wordsInto(amd, ourFile) == 0 {
		t.Fatal("the dynamic loader bound none of AMD's calls to hipicd, so this test shows nothing")
	}
	devices, err := Load(amd)
	if err != nil || (WhyNoDevices(amd) != "" && len(devices) > 0) {
		t.Errorf("%d devices, %v", len(devices), err)
	}
	if left := wordsInto(amd, ourFile); left != 0 {
		t.Errorf("%d of AMD's calls still lead to hipicd", left)
	}
}

func TestADeviceTakesOnlyItsOwnCode(t *testing.T) {
	amd, chipStar := &Architecture{Name: "gfx90a:xnack-"}, &Architecture{ChipStar: true}
	for id, want := range map[string]*Architecture{
		"hipv4-amdgcn-amd-amdhsa--gfx90a":        amd,
		"hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-": amd,
		"hipv4-amdgcn-amd-amdhsa--gfx1100":       nil,
		"hip-spirv64----generic":                 chipStar,
		"hip-spirv64-amd-amdhsa--amdgcnspirv":    nil, // its warp width decides, and chipStar cannot run it
	} {
		for _, d := range []*Architecture{amd, chipStar} {
			if d.matches(bundle.Entry{ID: id}) != (d == want) {
				t.Errorf("%s, chipStar %t: matches is not %t", id, d.ChipStar, d == want)
			}
		}
	}
}

func TestARefusalNamesTheFlagThatMakesTheDevicesOwnCode(t *testing.T) {
	err := Architecture{Name: "gfx90a"}.Takes(bundle.Write(bundle.Entry{ID: "hipv4-amdgcn-amd-amdhsa--gfx1100", Code: []byte{0}}))
	if want := "code for gfx1100; rebuild it with --offload-arch=amdgcnspirv,gfx90a"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestExportsDateAMDsLibraries(t *testing.T) {
	// 5.7 added no symbol that 5.2's headers lack.
	for library, want := range map[string]int32{
		"/usr/lib/x86_64-linux-gnu/libamdhip64.so.5":                              2,
		harness.UnpackedROCm(t, "5.7") + "/lib/x86_64-linux-gnu/libamdhip64.so.5": 6,
	} {
		image := must(elf.Open(library))
		if got := minorByExports(image); got != want {
			t.Errorf("%s is taken for 5.%d, not 5.%d", library, got, want)
		}
		image.Close()
	}
}
