package ordinals

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// visible applies HIP_VISIBLE_DEVICES or, if that is unset, CUDA_VISIBLE_DEVICES. Where NVIDIA's library has applied the
// latter, it names the devices that are left, and so does the former if it has the same value, as schedulers often give it.
func visible(devices []candidate, lookupEnv func(string) (string, bool)) []candidate {
	const ofHIP, ofCUDA = "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"
	filtered := slices.DeleteFunc(slices.Clone(devices), func(c candidate) bool { return !c.Filtered })
	for _, variable := range []string{ofHIP, ofCUDA} {
		if list, set := lookupEnv(variable); set {
			for _, c := range devices {
				c.place.Reason = fmt.Sprintf("hidden by %s=%q", variable, list)
			}
			if applied, set := lookupEnv(ofCUDA); set && applied == list && len(filtered) > 0 {
				return filtered
			}
			return pick(devices, list)
		}
	}
	return devices
}

// pick returns the devices that a comma-separated list of indices names, in its order. As in
// ROCm, a repeat is skipped, and the first item that names no device ends the list.
func pick(devices []candidate, list string) []candidate {
	var picked []candidate
	for item := range strings.SplitSeq(list, ",") {
		index, err := strconv.Atoi(strings.TrimSpace(item))
		if err != nil || index < 0 || index >= len(devices) {
			break
		}
		if !slices.ContainsFunc(picked, func(c candidate) bool { return c.place == devices[index].place }) {
			picked = append(picked, devices[index])
		}
	}
	return picked
}
