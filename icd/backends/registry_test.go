package backends

import (
	"path/filepath"
	"slices"
	"testing"

	"hipicd/dispatch"
	"hipicd/manifests"
	"hipicd/tests/harness"
)

func TestBuiltInDriversComeInTheRegistrysOrder(t *testing.T) {
	rocm := t.TempDir()
	want := []manifests.Manifest{
		{Name: "rocm", Backend: HIP, Library: harness.WriteFile(t, filepath.Join(rocm, "lib/libamdhip64.so.6"), "")},
		{Name: "cuda", Backend: CUDA, Library: "libcuda.so.1"},
		{Name: "level-zero", Backend: LevelZero, Library: "libze_loader.so.1"},
		{Name: "opencl", Backend: OpenCL, Library: "libOpenCL.so.1"},
		{Name: "cpu", Backend: CPU},
	}
	got := Registry(func(name string) string { return map[string]string{"ROCM_PATH": rocm}[name] }).BuiltIns
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// Otherwise `hipicd inspect` and the list of functions would say that a backend has no call.
func TestTheAPIDescriptionKnowsEveryBackend(t *testing.T) {
	api, err := dispatch.Load()
	if err != nil {
		t.Fatal(err)
	}
	support := api.Support()["hipMalloc"]
	for _, b := range registry {
		if !support[string(b.name)].Implemented {
			t.Errorf("%s is missing from the backends in dispatch/api.yaml", b.name)
		}
	}
}
