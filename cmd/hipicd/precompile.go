package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"hipicd/cmd/hipicd/doctor"
	"hipicd/cmd/hipicd/inspect"
	"hipicd/cmd/hipicd/precompile"
	"hipicd/drivers/core/settings"
	"hipicd/drivers/cpu"
	"hipicd/internal/clang"
	"hipicd/internal/log"
	"hipicd/kernel"
	"hipicd/kernel/cache"
	emitcpu "hipicd/kernel/emit/cpu"
)

const precompileUsage = `Usage: hipicd precompile --target cuda|cpu [OPTIONS] PROGRAM...

Compiles every kernel of some programs, libraries or code objects, and of the libraries that they need,
for machines that have no clang. It needs no GPU, and runs none of their code.

Programs look in the folders that HIPICD_PRECOMPILED lists, and then in hipicd/precompiled under
~/.local/share, /usr/local/share and /usr/share. The first of these is the default output.
`

func precompilePrograms(args []string) error {
	flags := newFlags("hipicd precompile")
	flags.SetInterspersed(true)
	target := flags.String("target", "", "compile for the `DRIVER` cuda or cpu")
	output := flags.StringP("output", "o", "", "add the kernels to this `FOLDER`")
	arch := flags.String("arch", "", "for cpu, the `LEVEL` x86-64, x86-64-v3 or x86-64-v4 (default: this machine's)")
	general := flags.Bool("general", false, "for cpu, make only the slower code that serves every shape of block")
	stackLimit := flags.Uint64("stack-limit", settings.DefaultStack, "serve a hipLimitStackSize of up to `BYTES`")
	if err := parseFlags(flags, precompileUsage, args); err != nil {
		return err
	}
	o := precompile.Options{StackLimit: max(*stackLimit, settings.DefaultStack)}
	var err error
	if o.Target, err = chooseTarget(flags, *target, *arch, *general); err != nil {
		return err
	}
	if *stackLimit > settings.MaxStack {
		return usageError(flags, "hipLimitStackSize is at most %d", settings.MaxStack)
	}
	if flags.NArg() == 0 {
		return usageError(flags, "no program given")
	}
	if o.Folder, o.Others, err = chooseFolders(*output); err != nil {
		return err
	}
	codes, err := readDeviceCode(flags.Args())
	if err != nil {
		return err
	}
	if o.Clang, err = clang.Find(); err != nil {
		return exitError{fmt.Errorf("cannot compile: %w", err), exitNotFound}
	}
	report, err := precompile.Run(o, append(codes, inspect.Code{File: "hipicd doctor", Image: doctor.Kernel}))
	if err != nil {
		return err
	}
	report.Kernels-- // the doctor's
	return printPrecompiled(o, report)
}

func chooseTarget(flags *pflag.FlagSet, name, arch string, general bool) (none precompile.Target, _ error) {
	switch {
	case name == "cuda" && (arch != "" || general):
		return none, usageError(flags, "--arch and --general are for cpu; one code serves all of NVIDIA's GPUs")
	case name == "cuda":
		return precompile.CUDA(), nil
	case name != "cpu":
		return none, usageError(flags, "--target must be cuda or cpu, which are the drivers that need clang")
	case arch == "":
		level, err := cpu.ChooseLevel()
		return precompile.CPU(level, general), err
	}
	i := slices.IndexFunc(cpu.Levels, func(level emitcpu.Level) bool { return level.String() == arch })
	if i < 0 {
		return none, usageError(flags, "--arch must be one of %v", cpu.Levels)
	}
	return precompile.CPU(cpu.Levels[i], general), nil
}

// chooseFolders returns the folder to fill, and the others in which programs look.
func chooseFolders(output string) (cache.Folder, cache.Precompiled, error) {
	searched := cache.DefaultPrecompiled()
	if output == "" {
		if len(searched) == 0 {
			return "", nil, errors.New("the environment names no folder for the kernels: give one with --output")
		}
		return searched[0], searched[1:], nil
	}
	output, err := filepath.Abs(output)
	folder := cache.Folder(output)
	return folder, slices.DeleteFunc(slices.Clone(searched), func(other cache.Folder) bool { return other == folder }), err
}

// readDeviceCode fails for a program whose kernels would not all be covered, or that has no portable code.
func readDeviceCode(names []string) (codes []inspect.Code, _ error) {
	for _, name := range names {
		path := findProgram(name)
		program, err := inspect.Read(path)
		if err != nil {
			return nil, err
		}
		if len(program.Missing) > 0 {
			return nil, fmt.Errorf("%s needs %s, which is not found and may have kernels: name its folder in LD_LIBRARY_PATH", path, program.Missing[0])
		}
		err = errors.New("it has no device code; if it loads a library or a code object that has, precompile that")
		for _, code := range program.Code {
			if _, err = kernel.Open(code.Image); err == nil {
				break
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		codes = append(codes, program.Code...)
	}
	return codes, nil
}

func printPrecompiled(o precompile.Options, r precompile.Report) error {
	for _, text := range r.Unusable {
		fmt.Println("cannot run:", log.Text(text))
	}
	for _, text := range r.Failed {
		fmt.Println("failed:", log.Text(text))
	}
	if _, err := fmt.Printf("kernels for %s: %d; entries in %s: %d compiled, %d reused\n",
		o.Target.Name, r.Kernels, log.Text(string(o.Folder)), r.Compiled, r.Reused); err != nil {
		return err
	}
	if len(r.Failed) > 0 {
		return errors.New("the folder lacks the kernels that failed")
	}
	return nil
}
