// Package backends loads the library that a manifest names, in the way that its backend needs.
package backends

import (
	"fmt"

	"hipicd/drivers/device"
	"hipicd/icd/ordinals"
	"hipicd/manifests"
)

// Device is a device.Device of a built-in driver, or a *forward.Device.
type Device interface{ Info() *device.Info }

// Load returns a driver's devices. Having none is not an error.
func Load(m manifests.Manifest) (devices []Device, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			devices, err = nil, fmt.Errorf("internal error: %v", cause)
		}
	}()
	return find(m.Backend).load(m.Library)
}

// Describe gives what package ordinals needs to know of a driver's devices.
func Describe(m manifests.Manifest, devices []Device) ordinals.Driver {
	driver := ordinals.Driver{Priority: m.Priority}
	if m.Path == "" && !m.Selected {
		if driver.Standing = ordinals.Found; m.Backend == CPU {
			driver.Standing = ordinals.Fallback
		}
	}
	// The partitions of one GPU share its address, so only the first device of an implementation keeps a name.
	taken := map[[2]string]bool{}
	for _, d := range devices {
		info := d.Info()
		var names []string
		for _, name := range identities(info) {
			if key := [2]string{info.Driver, name}; !taken[key] {
				taken[key], names = true, append(names, name)
			}
		}
		driver.Devices = append(driver.Devices, ordinals.Device{
			Name: info.Name, GPU: info.GPU, Identities: names, Unusable: info.Unusable, Filtered: find(m.Backend).filters,
		})
	}
	return driver
}

// Two runtimes for one CPU are two devices, so only other hardware is known by its own names.
func identities(info *device.Info) []string {
	names := []string{info.Origin}
	if info.GPU && info.UUID != [16]byte{} {
		names = append(names, fmt.Sprintf("uuid:%x", info.UUID))
	}
	if pci := info.PCI; info.GPU && pci != nil {
		names = append(names, fmt.Sprintf("pci:%04x:%02x:%02x.%x", pci.Domain, pci.Bus, pci.Device, pci.Function))
	}
	return names
}
