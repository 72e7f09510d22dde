package harness

import (
	"path/filepath"
	"testing"
)

// IntelGPU is a GPU that Intel's real driver, NEO, simulates. The driver describes the device, compiles kernels and
// checks and encodes commands, but runs none: no copy, fill or kernel has any effect.
type IntelGPU struct {
	Name string
	// Product is its name for the driver and for ocloc.
	Product string
	// shape is its slices, the subslices of each, and the execution units of each of those.
	shape string
}

// The simulated GPUs.
var (
	Arc           = IntelGPU{"arc", "acm-g10", "8x4x16"}
	DataCenterMax = IntelGPU{"max", "pvc", "4x16x8"}
	TigerLake     = IntelGPU{"tiger-lake", "tgllp", "1x6x16"}

	IntelGPUs = []IntelGPU{Arc, DataCenterMax, TigerLake}
)

func neoLibraries(t testing.TB) string {
	t.Helper()
	return require(t, ".deps/neo/usr/lib/x86_64-linux-gnu", "make test-deps")
}

// neoLauncher starts a program with the C library that the driver needs.
func neoLauncher(t testing.TB) []string {
	t.Helper()
	libraries := neoLibraries(t)
	return []string{filepath.Join(libraries, "ld-linux-x86-64.so.2"), "--library-path", libraries}
}

func (g IntelGPU) runtime(t testing.TB, api string) Runtime {
	t.Helper()
	return Runtime{Name: g.Name + "-" + api, Launcher: neoLauncher(t), Env: []string{
		"NEOReadDebugKeys=1", "ProductFamilyOverride=" + g.Product, "HardwareInfoOverride=" + g.shape,
		// Receiver 1 captures commands for a simulator. The others need a GPU or open a socket.
		"SetCommandStreamReceiver=1",
		// Debian's build lacks the library that writes the capture, and without it the driver cannot place bindless heaps.
		"UseAubStream=0", "UseExternalAllocatorForSshAndDsh=0",
		// No GPU writes the timestamps that a wait would poll.
		"EnableTimestampWaitForQueues=0",
		// The compiler's results last from one test run to the next.
		"NEO_CACHE_PERSISTENT=1", "NEO_CACHE_DIR=" + cacheFolder(t, "neo"),
	}}
}

// LevelZero returns the GPU's Level Zero driver, under the real loader with its checks of parameters and leaks on.
func (g IntelGPU) LevelZero(t testing.TB) Runtime {
	t.Helper()
	r, libraries := g.runtime(t, levelZero), neoLibraries(t)
	r.Library = CompileStandIn(t, "simulated_ze.c", "-Wl,--no-as-needed,--allow-shlib-undefined", filepath.Join(libraries, "libze_loader.so.1"))
	r.Manifest, r.Review = WriteBackendManifest(t, "level-zero", r.Name, r.Library, 0), reviewLevelZero
	r.Env = append(r.Env, "ZE_ENABLE_ALT_DRIVERS="+filepath.Join(libraries, "libze_intel_gpu.so.1"),
		"ZE_ENABLE_VALIDATION_LAYER=1", "ZE_ENABLE_PARAMETER_VALIDATION=1", "ZEL_ENABLE_BASIC_LEAK_CHECKER=1")
	return r
}

// OpenCL returns the GPU's OpenCL driver.
func (g IntelGPU) OpenCL(t testing.TB) Runtime {
	t.Helper()
	r := g.runtime(t, "opencl")
	r.Library = filepath.Join(neoLibraries(t), "intel-opencl/libigdrcl.so")
	r.Manifest = WriteManifest(t, r.Name, r.Library, 0)
	return r
}

// OnEachIntelGPU runs a parallel subtest for each GPU over each API, or under `make test` for the one that sample.go gives the test.
func OnEachIntelGPU(t *testing.T, test func(t *testing.T, gpu IntelGPU, runtime Runtime)) {
	t.Helper()
	for _, gpu := range IntelGPUs {
		onEach(t, chosenIntelGPUs(t, []Runtime{gpu.LevelZero(t), gpu.OpenCL(t)}), func(t *testing.T, runtime Runtime) { test(t, gpu, runtime) })
	}
}

// Ocloc returns a run of Intel's offline compiler.
func Ocloc(t testing.TB, args ...string) Command {
	t.Helper()
	programs, err := filepath.Glob(filepath.Join(Root(), ".deps/neo/usr/bin/ocloc*"))
	if err != nil || len(programs) == 0 {
		t.Fatal("there is no ocloc in .deps/neo: run `make test-deps`")
	}
	line := append(append(neoLauncher(t), programs[0]), args...)
	return Command{Path: line[0], Args: line[1:]}
}

// EveryKernel returns a run that launches each kernel of a program on a simulated GPU, and prints a line for each: the
// name of its error code, then its own.
func EveryKernel(t testing.TB, program string, runtime Runtime) Command {
	t.Helper()
	library := Build{Sources: []string{"every_kernel.c"}, Shared: true}.Compile(t)
	return Command{Path: program, Runtimes: []Runtime{runtime}, Preload: ROCm5, AlsoPreload: []string{library}}
}
