// Package kit describes the GPU kit, which runs the tests and the benchmark on a machine that has an NVIDIA GPU, and neither Go
// nor clang. It is laid out like a checkout, and holds the compiled tests themselves. `pack` makes it, and `run` is its command.
package kit

import (
	"time"

	"hipicd/manifests"
)

// The paths within a kit.
const (
	ContentsFile = "kit.json"
	Hipicd       = "build/bin/hipicd"
	Tests        = "build/bin/tests"
	Bench        = "build/bin/bench"
	Precompiled  = "precompiled"
	Programs     = "programs" // what the tests compile
	Results      = "results"  // what their programs print on the CPU driver
	Extras       = "extra"
)

// The environment variables that tell the tests' harness about a kit.
const (
	// EnvStore, while a kit is packed, names the folder that has its Programs and Results. The tests then run nothing on the GPU,
	// and append a Need to NeedsFile there for whatever they would use.
	EnvStore = "HIPICD_TEST_KIT_STORE"
	// EnvSettings, in a kit, holds the NAME=value settings that programs get, one on each line.
	EnvSettings = "HIPICD_TEST_KIT_SETTINGS"
)

// NeedsFile has a line of JSON for each Need.
const NeedsFile = "needs.jsonl"

// Need is one of the things that a kit must have.
type Need struct {
	Case string // the name of a test or subtest that uses the GPU
	File string // relative to the store
	// HasKernels says that the file is made from HIP.
	HasKernels bool
}

// Contents says what a kit can run.
type Contents struct {
	// Cases are the names of tests and subtests, and TestFlags what the tests were given when they were packed.
	Cases, TestFlags []string
	// Sole are those of Cases that need the GPU to themselves.
	Sole []string
	// Extras are the names of programs in that folder, each of which must print PASS.
	Extras []string
}

// Driver is the name of the driver under test, and of its backend.
const Driver = "cuda"

// OnlyDriver is the setting that hides the machine's other drivers.
const OnlyDriver = manifests.EnvSelect + "=" + Driver

// Grace is how long before its test's deadline a program is ended.
const Grace = 5 * time.Second

// TestSettings give every test to the driver, with the producers of SPIR-V that `make test` uses.
var TestSettings = []string{"HIPICD_TEST_RUNTIME=" + Driver, "HIPICD_TEST_SAMPLE=1"}
