package ordinals

import (
	"fmt"
	"strings"
	"testing"
)

func cpu(identities ...string) Device { return Device{Name: "cpu", Identities: identities} }
func gpu(identities ...string) Device { return Device{Name: "gpu", GPU: true, Identities: identities} }
func driver(priority int, devices ...Device) Driver {
	return Driver{Priority: priority, Devices: devices}
}

// ordinals assigns with NAME=value settings, and checks that just the unplaced have a reason.
func ordinals(t *testing.T, drivers []Driver, settings ...string) string {
	t.Helper()
	var all [][]int
	for _, placements := range Assign(drivers, lookupIn(settings)) {
		var own []int
		for _, p := range placements {
			if (p.Ordinal == NoOrdinal) != (p.Reason != "") {
				t.Errorf("ordinal %d has the reason %q", p.Ordinal, p.Reason)
			}
			own = append(own, p.Ordinal)
		}
		all = append(all, own)
	}
	return fmt.Sprint(all)
}

func lookupIn(settings []string) func(string) (string, bool) {
	return func(name string) (string, bool) {
		for _, setting := range settings {
			if value, ok := strings.CutPrefix(setting, name+"="); ok {
				return value, true
			}
		}
		return "", false
	}
}

func TestOrder(t *testing.T) {
	broken := Device{GPU: true, Identities: []string{"pci"}, Unusable: "no SPIR-V"}
	for name, c := range map[string]struct {
		drivers []Driver
		want    string
	}{
		"search order":         {[]Driver{driver(0, cpu(), cpu()), driver(0), driver(0, cpu())}, "[[0 1] [] [2]]"},
		"GPUs first":           {[]Driver{driver(0, cpu(), gpu()), driver(0, gpu())}, "[[2 0] [1]]"},
		"priority over kind":   {[]Driver{driver(-1, gpu()), driver(0, gpu()), driver(5, cpu())}, "[[2] [1] [0]]"},
		"any shared identity":  {[]Driver{driver(0, gpu("a", "pci")), driver(0, gpu("b", "pci"), gpu("c"))}, "[[0] [-1 1]]"},
		"priority owns a twin": {[]Driver{driver(0, gpu("pci")), driver(1, gpu("pci"))}, "[[-1] [0]]"},
		"a chain of twins":     {[]Driver{driver(0, gpu("pci")), driver(0, gpu("pci", "id")), driver(0, gpu("id"))}, "[[0] [-1] [-1]]"},
		"unusable hides none":  {[]Driver{driver(0, broken), driver(0, gpu("pci"))}, "[[-1] [0]]"},
	} {
		if got := ordinals(t, c.drivers); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheFallbackStandsInOnlyWhereNoGPUIsUsable(t *testing.T) {
	found := func(devices ...Device) Driver { return Driver{Devices: devices, Standing: Found} }
	fallback, broken := Driver{Devices: []Device{cpu()}, Standing: Fallback}, Device{GPU: true, Unusable: "no SPIR-V"}
	for name, c := range map[string]struct {
		drivers []Driver
		want    string
	}{
		"it hides a CPU that was found":  {[]Driver{found(cpu(), broken), fallback}, "[[-1 -1] [0]]"},
		"but not one that was asked for": {[]Driver{driver(0, cpu()), found(cpu()), fallback}, "[[0] [-1] [1]]"},
		"a GPU hides it":                 {[]Driver{found(cpu(), gpu()), fallback}, "[[1 0] [-1]]"},
		"it hides nothing when unusable": {[]Driver{found(cpu()), {Devices: []Device{{Unusable: "no clang"}}, Standing: Fallback}}, "[[0] [-1]]"},
	} {
		if got := ordinals(t, c.drivers); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// NVIDIA's OpenCL shows each GPU too, and cannot run kernels on it.
func TestAnUnusableDeviceIsLostOnlyIfNoDriverHasIt(t *testing.T) {
	twin, other := Device{Identities: []string{"pci"}, Unusable: "no SPIR-V"}, Device{Identities: []string{"other"}, Unusable: "no SPIR-V"}
	places := Assign([]Driver{driver(0, twin, other), driver(0, gpu("pci"))}, lookupIn(nil))
	if places[0][0].Lost || !places[0][1].Lost || places[1][0] != (Placement{}) {
		t.Errorf("%+v", places)
	}
}

func TestALibrarysOwnFilterIsNotRepeated(t *testing.T) {
	filtered := Device{GPU: true, Filtered: true}
	drivers := []Driver{driver(0, gpu()), driver(0, filtered, filtered)}
	for settings, want := range map[string]string{
		"":                         "[[0] [1 2]]",
		"CUDA_VISIBLE_DEVICES=5,4": "[[-1] [0 1]]",
		"CUDA_VISIBLE_DEVICES=5,4;HIP_VISIBLE_DEVICES=5,4": "[[-1] [0 1]]",
		"CUDA_VISIBLE_DEVICES=5,4;HIP_VISIBLE_DEVICES=2,0": "[[1] [-1 0]]",
	} {
		if got := ordinals(t, drivers, strings.Split(settings, ";")...); got != want {
			t.Errorf("%s: got %s, want %s", settings, got, want)
		}
	}
}

func TestVisibleDevices(t *testing.T) {
	// Unfiltered, these are 1, none, 2 and 0.
	drivers := []Driver{driver(0, cpu("a"), cpu("a"), cpu(), gpu())}
	for settings, want := range map[string]string{
		"HIP_VISIBLE_DEVICES=":                         "[[-1 -1 -1 -1]]",
		"HIP_VISIBLE_DEVICES=-1":                       "[[-1 -1 -1 -1]]",
		"HIP_VISIBLE_DEVICES=2,0":                      "[[-1 -1 0 1]]",
		"HIP_VISIBLE_DEVICES=1, 1, 0":                  "[[0 -1 -1 1]]",
		"HIP_VISIBLE_DEVICES=1,3,0":                    "[[0 -1 -1 -1]]",
		"HIP_VISIBLE_DEVICES=1,x,0":                    "[[0 -1 -1 -1]]",
		"CUDA_VISIBLE_DEVICES=2":                       "[[-1 -1 0 -1]]",
		"CUDA_VISIBLE_DEVICES=2;HIP_VISIBLE_DEVICES=1": "[[0 -1 -1 -1]]",
		"CUDA_VISIBLE_DEVICES=2;HIP_VISIBLE_DEVICES=":  "[[-1 -1 -1 -1]]",
	} {
		if got := ordinals(t, drivers, strings.Split(settings, ";")...); got != want {
			t.Errorf("%s: got %s, want %s", settings, got, want)
		}
	}
}

func TestReasons(t *testing.T) {
	drivers := []Driver{driver(0, gpu("a"), cpu("a"), Device{Unusable: "no SPIR-V"})}
	got := Assign(drivers, lookupIn([]string{"HIP_VISIBLE_DEVICES=7"}))[0]
	for i, want := range []string{`hidden by HIP_VISIBLE_DEVICES="7"`, "the same device as gpu, which comes first", "no SPIR-V"} {
		if got[i].Reason != want {
			t.Errorf("got %q, want %q", got[i].Reason, want)
		}
	}
}
