package main

import (
	"os"
	"slices"
	"sync"
	"time"

	"hipicd/cmd/hipicd/inspect"
	"hipicd/icd/backends"
	"hipicd/icd/ordinals"
	"hipicd/manifests"
)

// status sums up a driver or a layer.
type status string

const (
	statusOK        status = "ok"
	statusNoDevices status = "no-devices"
	statusRejected  status = "rejected"
	statusFailed    status = "failed"
	statusDisabled  status = "disabled"
)

// report is what `hipicd list` shows. Its JSON form is a public interface.
type report struct {
	Drivers []driverReport `json:"drivers"`
	Layers  []layerReport  `json:"layers"`
	Skipped []skippedFile  `json:"skipped"`
}

// skippedFile looks like a manifest, and lies among them, but is not read.
type skippedFile struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

func skippedFiles() []skippedFile {
	files := []skippedFile{}
	folder, _ := libraryFolder() // without one, only the shipped layers' folder is left out
	for _, path := range backends.Registry(os.Getenv).Misnamed(os.Getenv, folder) {
		files = append(files, skippedFile{path, "a manifest's name must end in .yaml, .yml or .json"})
	}
	return files
}

type driverReport struct {
	Name     string            `json:"name"`
	Backend  manifests.Backend `json:"backend"`
	Manifest string            `json:"manifest"`
	Library  string            `json:"library"`
	Priority int               `json:"priority"`
	Status   status            `json:"status"`
	Reason   string            `json:"reason"`
	Warnings []string          `json:"warnings"`
	// Preload is the libstdc++ without which a C++ program cannot load the driver.
	Preload string         `json:"preload"`
	Devices []deviceReport `json:"devices"`

	notInstalled bool
}

type deviceReport struct {
	// Ordinal is nil for a device that programs do not see.
	Ordinal *int   `json:"ordinal"`
	Name    string `json:"name"`
	GPU     bool   `json:"gpu"`
	Reason  string `json:"reason"`

	unusable bool
	traits   backends.Traits
}

// visible returns the devices that programs see, in their order.
func (r report) visible() (devices []inspect.Device) {
	for _, driver := range r.Drivers {
		for _, d := range driver.Devices {
			if d.Ordinal != nil {
				devices = append(devices, inspect.Device{
					Ordinal: *d.Ordinal, Name: d.Name, Driver: driver.Name, Backend: driver.Backend, Traits: d.traits,
				})
			}
		}
	}
	slices.SortFunc(devices, func(a, b inspect.Device) int { return a.Ordinal - b.Ordinal })
	return devices
}

const defaultProbeLimit = 10 * time.Second

// survey probes all enabled drivers at once, and numbers their devices as the loader would.
func survey(limit time.Duration) report {
	entries := backends.Discover()
	reports := make([]driverReport, len(entries))
	drivers := make([]ordinals.Driver, len(entries))
	traits := make([][]backends.Traits, len(entries))
	var probes sync.WaitGroup
	for i, entry := range entries {
		probes.Go(func() {
			var found backends.Description
			reports[i], found = examine(entry, limit)
			drivers[i], traits[i] = found.Driver, found.Traits
		})
	}
	probes.Wait()

	for i, placements := range ordinals.Assign(drivers, os.LookupEnv) {
		for j, placement := range placements {
			device := drivers[i].Devices[j]
			shown := deviceReport{
				Name: device.Name, GPU: device.GPU, Reason: placement.Reason, unusable: placement.Lost, traits: traits[i][j],
			}
			if placement.Ordinal != ordinals.NoOrdinal {
				shown.Ordinal = &placement.Ordinal
			}
			reports[i].Devices = append(reports[i].Devices, shown)
		}
	}
	return report{reports, surveyLayers(), skippedFiles()}
}

// examine reports on one entry, all but its devices.
func examine(entry manifests.Entry, limit time.Duration) (driverReport, backends.Description) {
	r := driverReport{
		Name: entry.Name, Backend: entry.Backend, Manifest: entry.Path, Library: entry.Library,
		Priority: entry.Priority, Reason: entry.Reason,
		// Empty lists, so that JSON shows [] and not null.
		Warnings: append([]string{}, entry.Warnings...), Devices: []deviceReport{},
	}
	var driver backends.Description
	switch entry.State {
	case manifests.Rejected:
		r.Status = statusRejected
	case manifests.Disabled:
		r.Status = statusDisabled
	case manifests.Enabled:
		var err error
		switch driver, err = probe(entry.Manifest, limit); {
		case err != nil:
			r.Status, r.Reason, r.notInstalled = statusFailed, err.Error(), entry.NotInstalled(err.Error())
		case len(driver.Devices) == 0:
			r.Status, r.Reason = statusNoDevices, "the library loads, and reports no device"
		default:
			r.Status, r.Preload = statusOK, neededLibstdcxx("", entry.Manifest)
		}
	}
	return r, driver
}
