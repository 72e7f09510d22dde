package backends

import (
	"path/filepath"
	"slices"
	"testing"

	"hipicd/manifests"
	"hipicd/tests/harness"
)

func TestBuiltInDriversComeInTheRegistrysOrder(t *testing.T) {
	rocm := t.TempDir()
	want := []manifests.Manifest{
		{Name: "rocm", Backend: HIP, Library: harness.WriteFile(t, filepath.Join(rocm, "lib/libamdhip64.so.6"), "")},
		{Name: "opencl", Backend: OpenCL, Library: "libOpenCL.so.1"},
		{Name: "level-zero", Backend: LevelZero, Library: "libze_loader.so.1"},
	}
	got := Registry(func(name string) string { return map[string]string{"ROCM_PATH": rocm}[name] }).BuiltIns
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
