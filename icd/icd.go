// Package icd finds the drivers, loads them and gives their devices ordinals. The router, in C,
// then sends each call to one of them.
package icd

import (
	"os"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/drivers/device"
	"hipicd/drivers/forward"
	"hipicd/handles"
	"hipicd/icd/backends"
	"hipicd/icd/ordinals"
	"hipicd/internal/log"
	"hipicd/manifests"
)

// Found describes a device to the router. It is struct hipicd_found.
type Found struct {
	Context hip.Ctx // for a device of a built-in driver
	// These three are for a forwarded library's device.
	Native       handles.Table
	ABI, Ordinal int32
	Domain       int32 // the first ordinal among those that can share a call with it
	OnHost       bool  // a built-in device whose memory is the host's
}

// forwarded holds the devices of forwarded libraries, by ordinal.
var forwarded = map[int32]*forward.Device{}

// Suits checks that device code suits a forwarded device.
func Suits(ordinal int32, image hip.Address) error { return forwarded[ordinal].Suits(image) }

// Load describes each device by ordinal, and returns their number. table is the runtime's.
func Load(table handles.Table, found []Found) int {
	ordered := discover()
	if len(ordered) > len(found) {
		log.Warnf("using the first %d of %d devices", len(found), len(ordered))
		ordered = ordered[:len(found)]
	}
	core.Expect(len(ordered))
	for ordinal, d := range ordered {
		switch d := d.(type) {
		case *forward.Device:
			forwarded[int32(ordinal)] = d
			found[ordinal] = Found{Native: d.Table, ABI: d.ABI, Ordinal: d.Ordinal}
		case device.Device:
			found[ordinal].OnHost = d.Info().LocalOnHost
			var err error
			if found[ordinal].Context, err = core.Add(d, int32(ordinal), table); err != nil {
				log.Errorf("device %d: %v", ordinal, err)
				return ordinal
			}
		}
		found[ordinal].Domain = int32(slices.IndexFunc(ordered, func(other backends.Device) bool { return sameDomain(d, other) }))
		log.Infof("device %d is %s (%s)", ordinal, d.Info().Name, d.Info().Driver)
	}
	return len(ordered)
}

func sameDomain(a, b backends.Device) bool {
	first, isForwarded := a.(*forward.Device)
	second, bothAre := b.(*forward.Device)
	if isForwarded && bothAre {
		return first.Table == second.Table
	}
	return a == b || (a.Info().Peers != "" && a.Info().Peers == b.Info().Peers)
}

// discover loads every driver, tells the user of what went wrong, and returns the devices in order.
func discover() []backends.Device {
	var devices [][]backends.Device
	var drivers []ordinals.Driver
	var report report
	for _, entry := range manifests.Discover(os.Getenv) {
		var found []backends.Device
		var err error
		switch {
		case entry.State != manifests.Enabled:
		case entry.Backend == manifests.HIP && forward.CannotHaveDevices(entry.Library):
			log.Infof("driver %s: not loaded, since there is no /dev/kfd", entry.Name)
		default:
			found, err = backends.Load(entry.Manifest)
		}
		report.add(entry, found, err)
		devices, drivers = append(devices, found), append(drivers, backends.Describe(entry.Manifest, found))
	}
	ordered := byOrdinal(devices, ordinals.Assign(drivers, os.LookupEnv))
	report.write(ordered)
	return ordered
}

func byOrdinal(devices [][]backends.Device, placements [][]ordinals.Placement) []backends.Device {
	var ordered []backends.Device
	for i := range devices {
		for j, d := range devices[i] {
			place := placements[i][j]
			if place.Ordinal < 0 {
				log.Infof("%s gets no ordinal: %s", d.Info().Name, place.Reason)
				continue
			}
			for len(ordered) <= place.Ordinal {
				ordered = append(ordered, nil)
			}
			ordered[place.Ordinal] = d
		}
	}
	return ordered
}
