// Command gen writes src/abi.gen.h, then compiles src/NAME.cl to spv/NAME.spv, for each NAME given
// or else for all. With -check it writes nothing, and fails if a file is out of date.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compiler leaves optimisation to the device: LLVM's passes make integer widths and
// intrinsics that its SPIR-V back end cannot express.
var compiler = []string{
	"clang-22", "--target=spirv64", "-cl-std=CL2.0", "-O2", "-Xclang", "-disable-llvm-passes",
	"-Wall", "-Werror", "-c", "-o", "-",
}

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "fail if a compiled file is out of date")
	flag.Parse()
	text, err := header()
	if err == nil {
		err = update("src/abi.gen.h", text, *check)
	}
	if err != nil {
		log.Fatal(err)
	}
	names := flag.Args()
	if len(names) == 0 {
		sources, err := filepath.Glob("src/*.cl")
		if err != nil {
			log.Fatal(err)
		}
		for _, source := range sources {
			names = append(names, strings.TrimSuffix(filepath.Base(source), ".cl"))
		}
	}
	for _, name := range names {
		if err := compile("src/"+name+".cl", "spv/"+name+".spv", *check); err != nil {
			log.Fatal(err)
		}
	}
}

func compile(source, output string, check bool) error {
	cmd := exec.Command(compiler[0], append(compiler[1:], source)...)
	cmd.Stderr = os.Stderr
	code, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	return update(output, code, check)
}

func update(output string, code []byte, check bool) error {
	if old, err := os.ReadFile(output); err == nil && bytes.Equal(old, code) {
		return nil
	}
	if check {
		return fmt.Errorf("%s is out of date: run go generate", output)
	}
	return os.WriteFile(output, code, 0o644)
}
