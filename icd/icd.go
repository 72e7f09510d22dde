// Package icd finds the drivers, loads them and gives their devices ordinals. The router, in C,
// then sends each call to one of them.
package icd

import (
	"os"

	"hipicd/icd/backends"
	"hipicd/icd/ordinals"
	"hipicd/internal/log"
	"hipicd/manifests"
)

// discover loads every driver, tells the user of what went wrong, and returns the devices in order.
func discover() []backends.Device {
	var devices [][]backends.Device
	var drivers []ordinals.Driver
	var report report
	for _, entry := range backends.Discover() {
		var found []backends.Device
		var err error
		if entry.State == manifests.Enabled {
			found, err = loadIfUseful(entry.Manifest)
		}
		report.add(entry, found, err)
		devices, drivers = append(devices, found), append(drivers, backends.Describe(entry.Manifest, found))
	}
	ordered := byOrdinal(devices, ordinals.Assign(drivers, os.LookupEnv))
	report.write(ordered)
	return ordered
}

func loadIfUseful(m manifests.Manifest) ([]backends.Device, error) {
	if why := backends.WhyNotLoad(m); why != "" {
		log.Infof("driver %s: not loaded, since %s", m.Name, why)
		return nil, nil
	}
	return backends.Load(m)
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
