// Package icd finds the drivers, loads them and gives their devices ordinals. The router, in C,
// then sends each call to one of them.
package icd

import (
	"os"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/drivers/runtime"
	"hipicd/internal/handles"
	"hipicd/internal/icd/backends"
	"hipicd/internal/icd/roster"
	"hipicd/internal/log"
	"hipicd/internal/manifests"
)

// Load stores each device's context by ordinal, and returns their number. table is the runtime's.
func Load(table handles.Table, contexts []hip.Ctx) int {
	var devices [][]device.Device
	var drivers []roster.Driver
	var problems []string
	for _, entry := range manifests.Discover(os.Getenv) {
		for _, warning := range entry.Warnings {
			log.Warnf("%s", warning)
		}
		found, problem := load(entry)
		devices, drivers = append(devices, found), append(drivers, backends.Describe(entry.Manifest, found))
		if problem != "" {
			problems = append(problems, problem)
		}
	}

	ordered := byOrdinal(devices, roster.Assign(drivers, os.LookupEnv))
	if len(ordered) == 0 {
		for _, problem := range problems {
			log.Infof("%s", problem)
		}
		log.Errorf("no HIP device is available; run `hipicd list` to see why")
		return 0
	}
	for _, problem := range problems {
		log.Warnf("%s", problem)
	}
	if len(ordered) > len(contexts) {
		log.Warnf("using the first %d of %d devices", len(contexts), len(ordered))
		ordered = ordered[:len(contexts)]
	}
	for ordinal, d := range ordered {
		var err error
		if contexts[ordinal], err = runtime.Add(d, table); err != nil {
			log.Errorf("device %d: %v", ordinal, err)
			return ordinal
		}
		log.Infof("device %d is %s (%s)", ordinal, d.Info().Name, d.Info().Driver)
	}
	return len(ordered)
}

// load returns a driver's devices, or a problem that the user would want to hear of.
func load(entry manifests.Entry) (devices []device.Device, problem string) {
	switch entry.State {
	case manifests.Rejected:
		return nil, "skipped a manifest: " + entry.Reason
	case manifests.Disabled:
		log.Infof("driver %s: %s", entry.Name, entry.Reason)
		return nil, ""
	case manifests.Enabled:
	}
	devices, err := backends.Load(entry.Manifest)
	switch {
	case err == nil:
		return devices, ""
	case entry.Path == "": // most machines lack most of the built-in drivers
		log.Infof("driver %s: %v", entry.Name, err)
		return nil, ""
	default:
		return nil, "skipped driver " + entry.Name + ": " + err.Error()
	}
}

func byOrdinal(devices [][]device.Device, placements [][]roster.Placement) []device.Device {
	var ordered []device.Device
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
