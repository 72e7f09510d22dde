package main

import (
	"context"
	"fmt"
	"os"

	"hipicd/cmd/hipicd/debian"
)

// The hidden commands by which the checkout's scripts get packages of other suites, as `hipicd sdk` does.
const (
	unpackCommand     = "internal-unpack"     // FOLDER SUITE PACKAGE...
	translatorCommand = "internal-translator" // FOLDER RELEASE
)

func unpack(command string, args []string) error {
	if len(args) < 2 {
		return fmt.Errorf("%s is for hipicd's scripts to call", command)
	}
	scratch, err := os.MkdirTemp("", "hipicd-apt")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	ctx, archive := context.Background(), debian.Archive{Scratch: scratch}
	if command == translatorCommand {
		return archive.UnpackTranslator(ctx, args[0], args[1])
	}
	suite, err := archive.Suite(ctx, args[1])
	if err != nil {
		return err
	}
	return suite.Unpack(ctx, args[0], args[2:]...)
}
