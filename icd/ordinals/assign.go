package ordinals

import (
	"cmp"
	"fmt"
	"slices"
)

// NoOrdinal is the ordinal of a device that programs do not see.
const NoOrdinal = -1

// Placement is where one device stands among all that a program sees.
type Placement struct {
	// Ordinal is the device's HIP ordinal, or NoOrdinal.
	Ordinal int
	// Reason says why the device has no ordinal.
	Reason string
	// Lost says that it cannot run kernels, and that no other driver can use the same hardware.
	Lost bool
}

// candidate is a device that has yet to be placed.
type candidate struct {
	Device
	priority int
	standing Standing
	place    *Placement
}

// Assign places every device. The drivers come in search order, and the result is indexed
// as they are: by driver, then by device. lookupEnv is as os.LookupEnv.
func Assign(drivers []Driver, lookupEnv func(string) (string, bool)) [][]Placement {
	placements := make([][]Placement, len(drivers))
	var usable []candidate
	for i, driver := range drivers {
		placements[i] = make([]Placement, len(driver.Devices))
		for j, device := range driver.Devices {
			placements[i][j] = Placement{Ordinal: NoOrdinal}
			if device.Unusable == "" {
				usable = append(usable, candidate{device, driver.Priority, driver.Standing, &placements[i][j]})
			}
		}
	}
	for i, driver := range drivers {
		for j, device := range driver.Devices {
			if device.Unusable != "" {
				placements[i][j] = placeUnusable(device, usable)
			}
		}
	}
	slices.SortStableFunc(usable, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.priority, a.priority), cmp.Compare(a.kindRank(), b.kindRank()))
	})
	for ordinal, c := range forRank(visible(distinct(withOrWithoutFallback(usable)), lookupEnv), lookupEnv) {
		*c.place = Placement{Ordinal: ordinal}
	}
	return placements
}

func placeUnusable(device Device, usable []candidate) Placement {
	for _, c := range usable {
		if slices.ContainsFunc(c.Identities, func(id string) bool { return slices.Contains(device.Identities, id) }) {
			return Placement{Ordinal: NoOrdinal, Reason: device.Unusable + ", but another driver has the same device"}
		}
	}
	return Placement{Ordinal: NoOrdinal, Reason: device.Unusable, Lost: true}
}

// withOrWithoutFallback drops the fallback beside a GPU. Elsewhere it takes the place of the CPUs that nobody asked for.
func withOrWithoutFallback(devices []candidate) []candidate {
	if !slices.ContainsFunc(devices, func(c candidate) bool { return c.standing == Fallback }) {
		return devices
	}
	dropped, reason := Found, "the cpu driver stands in for it; name its driver with --driver or a manifest to use it"
	if slices.ContainsFunc(devices, func(c candidate) bool { return c.GPU }) {
		dropped, reason = Fallback, "a GPU is usable; name this driver with --driver or a manifest to use it too"
	}
	return slices.DeleteFunc(devices, func(c candidate) bool {
		if c.standing == dropped && !c.GPU {
			c.place.Reason = reason
		}
		return c.place.Reason != ""
	})
}

func (c candidate) kindRank() int {
	if c.GPU {
		return 0
	}
	return 1
}

// distinct keeps the first of the devices that share an identity. A dropped device passes its
// other identities on, since they name the same hardware.
func distinct(devices []candidate) []candidate {
	var kept []candidate
	owners := map[string]candidate{}
	for _, c := range devices {
		owner := c
		if i := slices.IndexFunc(c.Identities, func(id string) bool { return owners[id].place != nil }); i >= 0 {
			owner = owners[c.Identities[i]]
			c.place.Reason = fmt.Sprintf("the same device as %s, which comes first", owner.Name)
		} else {
			kept = append(kept, c)
		}
		for _, id := range c.Identities {
			owners[id] = owner
		}
	}
	return kept
}
