package backends

import (
	"os"
	"slices"

	"hipicd/drivers/cpu"
	"hipicd/drivers/cuda"
	"hipicd/drivers/forward"
	"hipicd/drivers/levelzero"
	"hipicd/drivers/opencl"
	"hipicd/manifests"
)

// The backends, as manifests spell them.
const (
	HIP       manifests.Backend = "hip"
	CUDA      manifests.Backend = "cuda"
	OpenCL    manifests.Backend = "opencl"
	LevelZero manifests.Backend = "level-zero"
	CPU       manifests.Backend = "cpu"
)

// backend is one kind of library that a manifest can name.
type backend struct {
	name manifests.Backend
	load func(library string) ([]Device, error)
	// builtIn names the driver that it has without a manifest, and library finds that driver's library, or gives "".
	// A backend that needs no library has no such function.
	builtIn string
	library func(getenv func(string) string) string
	// whyNotLoad, if set, says why a program had better not load a library, or gives "".
	whyNotLoad func(library string) string
	// filters says that the library applies CUDA_VISIBLE_DEVICES itself.
	filters bool
}

// registry is the one list of the backends. Their built-in drivers share one priority, so a GPU comes before
// a CPU whichever reports it, and this order decides the rest. Level Zero can do more with a GPU than OpenCL can.
var registry = []backend{
	{name: HIP, load: loader(forward.Load), builtIn: "rocm", library: forward.FindROCm, whyNotLoad: forward.WhyNoDevices},
	{name: CUDA, load: loader(cuda.Load), builtIn: "cuda", library: soname("libcuda.so.1"), filters: true},
	{name: LevelZero, load: loader(levelzero.Load), builtIn: "level-zero", library: soname("libze_loader.so.1")},
	{name: OpenCL, load: loader(opencl.Load), builtIn: "opencl", library: soname("libOpenCL.so.1")},
	{name: CPU, load: loader(cpu.Load), builtIn: "cpu"},
}

func loader[D Device](load func(library string) ([]D, error)) func(string) ([]Device, error) {
	return func(library string) (devices []Device, err error) {
		found, err := load(library)
		for _, d := range found {
			devices = append(devices, d)
		}
		return devices, err
	}
}

func soname(name string) func(func(string) string) string {
	return func(func(string) string) string { return name }
}

// find takes a name from a manifest that Registry has accepted.
func find(name manifests.Backend) *backend {
	return &registry[slices.IndexFunc(registry, func(b backend) bool { return b.name == name })]
}

// Registry describes the backends to the search for manifests.
func Registry(getenv func(string) string) (r manifests.Registry) {
	for _, b := range registry {
		r.Backends = append(r.Backends, b.name)
		if b.library == nil {
			r.Internal = append(r.Internal, b.name)
			r.BuiltIns = append(r.BuiltIns, manifests.Manifest{Name: b.builtIn, Backend: b.name})
		} else if library := b.library(getenv); library != "" {
			r.BuiltIns = append(r.BuiltIns, manifests.Manifest{Name: b.builtIn, Backend: b.name, Library: library})
		}
	}
	return r
}

// Discover returns the manifests of this process's drivers, in search order.
func Discover() []manifests.Entry { return Registry(os.Getenv).Discover(os.Getenv) }

// WhyNotLoad says why a program had better not load a driver, or returns "".
func WhyNotLoad(m manifests.Manifest) string {
	if whyNotLoad := find(m.Backend).whyNotLoad; whyNotLoad != nil {
		return whyNotLoad(m.Library)
	}
	return ""
}

// MayForward reports whether a driver of this process is a HIP library that would be loaded.
func MayForward() bool {
	return slices.ContainsFunc(Discover(), func(e manifests.Entry) bool {
		return e.State == manifests.Enabled && e.Backend == HIP && WhyNotLoad(e.Manifest) == ""
	})
}
