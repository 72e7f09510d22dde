// Package ordinals gives the devices of all drivers their HIP ordinals. The loader and
// `hipicd list` both use it, so the list shows what a program will see.
package ordinals

// Driver is what loading one manifest's library found.
type Driver struct {
	Priority int      `json:"-"`
	Devices  []Device `json:"devices"`
	Standing Standing `json:"standing"`
}

// Standing says how much a driver is wanted.
type Standing uint8

// The standings.
const (
	Asked    Standing = iota // by a manifest, or by name
	Found                    // a built-in default
	Fallback                 // the default that stands in where no GPU is usable
)

// Device is what package ordinals needs to know about one device of a driver.
type Device struct {
	Name string `json:"name"`
	GPU  bool   `json:"gpu"`
	// Identities holds every name under which another driver could report this device:
	// its vendor library and index there, and for real hardware its UUID and PCI address.
	Identities []string `json:"identities"`
	// Unusable, when not empty, says why the device cannot run kernels.
	Unusable string `json:"unusable"`
	// Filtered says that its library has applied CUDA_VISIBLE_DEVICES already.
	Filtered bool `json:"filtered"`
}
