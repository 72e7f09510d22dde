package ordinals

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// visible applies HIP_VISIBLE_DEVICES or, if that is unset, CUDA_VISIBLE_DEVICES.
func visible(devices []candidate, lookupEnv func(string) (string, bool)) []candidate {
	for _, variable := range []string{"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"} {
		if list, set := lookupEnv(variable); set {
			for _, c := range devices {
				c.place.Reason = fmt.Sprintf("hidden by %s=%q", variable, list)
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
