package main

import (
	"fmt"
	"os"

	"hipicd/internal/log"
	"hipicd/internal/manifests"
)

// namesCommand is the hidden command from which shell completion gets the values of --driver and --layer.
const namesCommand = "internal-names"

func printNames(args []string) error {
	if len(args) != 1 || args[0] != "driver" {
		return fmt.Errorf("%s is for shell completion to call", namesCommand)
	}
	for _, entry := range manifests.Discover(os.Getenv) {
		if entry.State != manifests.Rejected {
			fmt.Println(log.Text(entry.Name))
		}
	}
	return nil
}
