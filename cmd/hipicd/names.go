package main

import (
	"fmt"

	"hipicd/icd/backends"
	"hipicd/internal/log"
	"hipicd/manifests"
)

// namesCommand is the hidden command from which shell completion gets the values of --driver and --layer.
const namesCommand = "internal-names"

func printNames(args []string) error {
	if len(args) != 1 || args[0] != "driver" && args[0] != "layer" {
		return fmt.Errorf("%s is for shell completion to call", namesCommand)
	}
	entries := backends.Discover()
	if args[0] == "layer" {
		entries = discoverLayers()
	}
	for _, entry := range entries {
		if entry.State != manifests.Rejected {
			fmt.Println(log.Text(entry.Name))
		}
	}
	return nil
}
