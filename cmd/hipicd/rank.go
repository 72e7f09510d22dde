package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"hipicd/icd/ordinals"
)

// localRankVariables puts Slurm's last: an mpirun inside a job passes on the value that its own daemon got.
var localRankVariables = []string{
	"OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "MV2_COMM_WORLD_LOCAL_RANK", "PALS_LOCAL_RANKID", "SLURM_LOCALID",
}

// keepRanksDevice leaves the program only the device of its rank on this host.
func keepRanksDevice() error {
	for _, variable := range localRankVariables {
		if text := os.Getenv(variable); text != "" {
			if _, err := strconv.ParseUint(text, 10, 32); err != nil {
				return fmt.Errorf("--device-per-rank: %s=%q is not a rank", variable, text)
			}
			return os.Setenv(ordinals.EnvLocalRank, text)
		}
	}
	return fmt.Errorf("--device-per-rank: none of %s is set: put \"hipicd run\" after mpirun or srun",
		strings.Join(localRankVariables, ", "))
}
