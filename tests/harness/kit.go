package harness

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hipicd/tests/kit"
)

var kitStore, kitSettings = os.Getenv(kit.EnvStore), os.Getenv(kit.EnvSettings)

// ForKit says that the tests are being packed into the GPU kit, or run from one. A real GPU is then the only runtime,
// and what a test does with any other is skipped.
var ForKit = kitStore != "" || kitSettings != ""

const referenceVariant = "-reference"

// kitGPU has no manifest, so the driver is found as on a user's machine.
var kitGPU = Runtime{Name: cuda, Library: "libcuda.so.1"}

// Reference returns the CPU driver, for results that another runtime must match. The kit carries those results.
func Reference(t testing.TB) Runtime {
	t.Helper()
	runtime := CPU(t)
	runtime.Variant = referenceVariant
	return runtime
}

func needInKit(t testing.TB, need kit.Need) {
	t.Helper()
	file, err := os.OpenFile(filepath.Join(kitStore, kit.NeedsFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	must(t, err)
	defer file.Close()
	must(t, json.NewEncoder(file).Encode(need))
}

// kitFile returns the full path of a file that the kit carries. Only packing makes its contents, and only once.
func kitFile(t testing.TB, need kit.Need, contents func() []byte) string {
	t.Helper()
	if kitStore == "" {
		return require(t, need.File, "make gpu-kit")
	}
	path := filepath.Join(kitStore, need.File)
	if _, err := os.Stat(path); err != nil {
		content := contents()
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		partial, err := os.CreateTemp(filepath.Dir(path), "partial")
		must(t, err)
		must(t, partial.Close())
		must(t, writeExecutable(partial.Name(), content))
		must(t, os.Rename(partial.Name(), path))
	}
	needInKit(t, need)
	return path
}

// compileForKit names a program by its sources and flags alone, since the kit has no compiler to look at.
func (b Build) compileForKit(t testing.TB) string {
	t.Helper()
	hash, seen := sha256.New(), map[string]bool{}
	fmt.Fprintf(hash, "%q %q %t %q\n", b.Flags, cmp.Or(b.Producer, BackEnd), b.Shared, b.Link)
	for _, source := range b.Sources {
		must(t, hashWithHeaders(hash, Source(source), []string{Source("")}, seen))
	}
	extension := filepath.Ext(b.Sources[0])
	name := fmt.Sprintf("%s/%x/%s", kit.Programs, hash.Sum(nil)[:10], strings.TrimSuffix(filepath.Base(b.Sources[0]), extension))
	return kitFile(t, kit.Need{File: name, HasKernels: extension == ".hip"}, func() []byte {
		program, err := os.ReadFile(b.compile(t))
		must(t, err)
		return program
	})
}

func (c Command) runForKit(t testing.TB) Result {
	t.Helper()
	switch {
	case len(c.Runtimes) == 1 && c.Runtimes[0].Variant == referenceVariant:
		return c.recorded(t)
	case len(c.Runtimes) == 0 && kitStore == "": // a tool, with which a case looks at what its program has left
	case len(c.Runtimes) != 1 || c.Runtimes[0].label() != cuda || c.Runtimes[0].Env != nil:
		t.Skip("the kit has only the GPU, which takes none of the stand-in's settings")
	case kitStore != "":
		needInKit(t, kit.Need{Case: t.Name()})
		t.Skip("the kit will run it")
	}
	c.Runtimes, c.Env = nil, slices.Concat(strings.Split(kitSettings, "\n"), c.Env)
	// A program that outlived the test would keep the GPU busy.
	if test, ok := t.(*testing.T); ok {
		if deadline, limited := test.Deadline(); limited {
			c.Timeout = max(time.Until(deadline)-kit.Grace, time.Millisecond).Round(time.Millisecond)
		}
	}
	t.Log("running", c.Path, strings.Join(c.Args, " "))
	return c.run(t)
}

// recorded returns the result that a run had when the kit was packed.
func (c Command) recorded(t testing.TB) (result Result) {
	t.Helper()
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", filepath.Base(filepath.Dir(c.Path)), c.Args, c.Env))
	text, err := os.ReadFile(kitFile(t, kit.Need{File: fmt.Sprintf("%s/%x", kit.Results, key[:10])}, func() []byte {
		text, err := json.Marshal(c.run(t).MustPass(t))
		must(t, err)
		return text
	}))
	must(t, err)
	must(t, json.Unmarshal(text, &result))
	return result
}

// writeExecutable keeps children from being forked meanwhile, since a file cannot be run while one holds it open for writing.
func writeExecutable(path string, content []byte) error {
	syscall.ForkLock.Lock()
	defer syscall.ForkLock.Unlock()
	return errors.Join(os.WriteFile(path, content, 0o755), os.Chmod(path, 0o755))
}
