package ordinals

import (
	"fmt"
	"strconv"
)

// EnvLocalRank is the variable that leaves a process one device: that of its rank on the host,
// counted round the visible devices.
const EnvLocalRank = "HIPICD_LOCAL_RANK"

func forRank(devices []candidate, lookupEnv func(string) (string, bool)) []candidate {
	text, _ := lookupEnv(EnvLocalRank)
	if text == "" || len(devices) == 0 {
		return devices
	}
	for _, c := range devices {
		c.place.Reason = fmt.Sprintf("hidden by %s=%q", EnvLocalRank, text)
	}
	rank, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		return nil
	}
	return []candidate{devices[rank%uint64(len(devices))]}
}
