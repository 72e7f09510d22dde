package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hipicd/internal/clang"
)

// clang has no option that reaches the translator. So `hipicd cc` shows clang this command under the translator's name,
// and makes the SPIR-V itself, as hipRTC does. A file beside that link says how.

const toolchainFile = "toolchain.json"

// takeSPIRVStep makes the clang that this process starts run spirvStep. The folder must last until that has ended.
func takeSPIRVStep(tools clang.Toolchain, folder string) error {
	if tools.Translator.Name == "" {
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if folder, err = filepath.Abs(folder); err != nil {
		return err
	}
	if err := os.Symlink(self, filepath.Join(folder, tools.Translator.Name)); err != nil {
		return err
	}
	settings, _ := json.Marshal(tools) // strings cannot fail
	if err := os.WriteFile(filepath.Join(folder, toolchainFile), settings, 0o600); err != nil {
		return err
	}
	if folder, err = linkerSafe(folder); err != nil {
		return err
	}
	// Unlike -B, the variable is not recorded in debugging information, and reaches a clang that clang starts.
	return setList("COMPILER_PATH", folder, os.Getenv("COMPILER_PATH"))
}

// spirvStep takes the arguments that clang gives the translator: FLAG... BITCODE -o SPIRV.
func spirvStep(args []string) error {
	folder := filepath.Dir(os.Args[0])
	settings, err := os.ReadFile(filepath.Join(folder, toolchainFile))
	if err != nil {
		return err
	}
	var tools clang.Toolchain
	if err := json.Unmarshal(settings, &tools); err != nil {
		return err
	}
	flags := len(args) - 3
	if flags < 0 || args[flags+1] != "-o" {
		return fmt.Errorf("clang gave the translator arguments that hipicd does not know: %q", args)
	}
	tools.Translator.Flags = args[:flags]
	bitcode, err := filepath.Abs(args[flags])
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(folder, "step")
	if err != nil {
		return err
	}
	spirv, warning, err := tools.ToSPIRV(bitcode, scratch)
	if err != nil {
		for line := range strings.Lines(err.Error()) {
			fmt.Fprintln(os.Stderr, "hipicd:", strings.TrimSuffix(line, "\n"))
		}
		os.Exit(exitFailed)
	}
	if warning != "" {
		fmt.Fprintln(os.Stderr, "hipicd: warning:", warning)
	}
	if output := args[flags+2]; output != "-" {
		return os.WriteFile(output, spirv, 0o666)
	}
	_, err = os.Stdout.Write(spirv)
	return err
}
