package icd

import (
	"strings"

	"hipicd/icd/backends"
	"hipicd/internal/log"
	"hipicd/manifests"
)

// report collects what went wrong with the drivers. How much of it the user hears depends on
// which devices are left.
type report struct {
	problems []string
	// lostGPUs names the drivers that failed, or whose GPUs cannot run kernels.
	lostGPUs []string
}

func (r *report) add(entry manifests.Entry, devices []backends.Device, err error) {
	for _, warning := range entry.Warnings {
		log.Warnf("%s", warning)
	}
	switch {
	case entry.State == manifests.Rejected:
		r.problems = append(r.problems, "skipped a manifest: "+entry.Reason)
	case entry.State == manifests.Disabled:
		log.Infof("driver %s: %s", entry.Name, entry.Reason)
	case err != nil && entry.NotInstalled(err.Error()):
		log.Infof("driver %s: %v", entry.Name, err)
	case err != nil:
		r.problems = append(r.problems, "skipped driver "+entry.Name+": "+err.Error())
		r.lostGPUs = append(r.lostGPUs, "driver "+entry.Name+" failed")
	}
	for _, d := range devices {
		if info := d.Info(); info.GPU && info.Unusable != "" {
			r.lostGPUs = append(r.lostGPUs, info.Name+" cannot run kernels ("+info.Unusable+")")
		}
	}
}

func (r *report) write(devices []backends.Device) {
	if len(devices) == 0 {
		for _, problem := range r.problems {
			log.Infof("%s", problem)
		}
		log.Errorf("no HIP device is available; run `hipicd list` to see why")
		return
	}
	for _, problem := range r.problems {
		log.Warnf("%s", problem)
	}
	if first := devices[0].Info(); !first.GPU && r.lostGPUs != nil {
		log.Warnf("running on a CPU, %s, since %s; see `hipicd list`", first.Name, strings.Join(r.lostGPUs, " and "))
	}
}
