package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"hipicd/manifests"
)

// Runtime is a driver that runs kernels.
type Runtime struct {
	// Name is the driver's name in its manifest.
	Name string
	// Variant tells apart the settings of one driver, in the names of subtests.
	Variant string
	// Manifest and Library are the paths of that manifest and of the library that it names.
	Manifest, Library string
	// Preload holds what a C++ program must preload to load the runtime: a newer libstdc++, if any.
	Preload []string
	// Launcher, if any, is the command that must start a program for it to load the runtime.
	Launcher []string
	// Env holds the NAME=value settings that it needs.
	Env []string
	// Review, if any, fails the test for what the driver wrote to stderr, and returns stderr
	// without what the driver always writes.
	Review func(t testing.TB, stderr string) string
}

// PoCL returns the portable CPU runtime.
func PoCL(t testing.TB) Runtime {
	t.Helper()
	return installed(t, pocl)
}

// TwoPoCLDevices returns PoCL with two devices, which are peers.
func TwoPoCLDevices(t testing.TB) Runtime {
	t.Helper()
	runtime := PoCL(t)
	runtime.Env = []string{"POCL_DEVICES=cpu cpu"}
	return runtime
}

// Intel returns Intel's CPU runtime.
func Intel(t testing.TB) Runtime {
	t.Helper()
	runtime := installed(t, intel)
	libstdcxx := filepath.Join(Root(), ".deps/intel/lib/libstdc++.so.6")
	if _, err := os.Stat(libstdcxx); err == nil {
		runtime.Preload = []string{libstdcxx}
	}
	return runtime
}

// CPU returns the built-in CPU driver.
func CPU(t testing.TB) Runtime {
	t.Helper()
	return Runtime{Name: cpu, Manifest: WriteFile(t, filepath.Join(t.TempDir(), "cpu.yaml"), "file_format_version: 1.0.0\nICD: {name: cpu, backend: cpu}\n")}
}

// CPUWithAVX2 returns the CPU driver with the code of a processor that lacks AVX-512.
func CPUWithAVX2(t testing.TB) Runtime {
	t.Helper()
	runtime := CPU(t)
	runtime.Variant, runtime.Env = "-avx2", []string{"HIPICD_CPU_ARCH=x86-64-v3"}
	return runtime
}

func (r Runtime) label() string { return r.Name + r.Variant }

// OnEachPairOfPeers runs a parallel subtest for each driver that has peers, with two devices.
func OnEachPairOfPeers(t *testing.T, test func(t *testing.T, runtime Runtime)) {
	t.Helper()
	onEach(t, []Runtime{TwoPoCLDevices(t), TwoCPUDevices(t), TwoCUDADevices(t)}, test)
}

// TwoCPUDevices returns the built-in CPU driver with two devices, which are peers.
func TwoCPUDevices(t testing.TB) Runtime {
	t.Helper()
	runtime := CPU(t)
	runtime.Env = []string{"HIPICD_CPU_DEVICES=2"}
	return runtime
}

// Runtimes returns all runtimes, PoCL first.
func Runtimes(t testing.TB) []Runtime {
	t.Helper()
	return append(builtInRuntimes(t), Forwarded(t))
}

func builtInRuntimes(t testing.TB) []Runtime {
	t.Helper()
	return append(OpenCLRuntimes(t), CPU(t), LevelZero(t), CUDA(t))
}

// OpenCLRuntimes returns the runtimes whose Library is an OpenCL vendor's, PoCL first.
func OpenCLRuntimes(t testing.TB) []Runtime {
	t.Helper()
	return []Runtime{PoCL(t), Intel(t)}
}

// OnEachRuntime runs a parallel subtest for each runtime, or under `make test` for those that sample.go gives the test.
func OnEachRuntime(t *testing.T, test func(t *testing.T, runtime Runtime)) {
	t.Helper()
	onEach(t, chosen(t, withVariantsOfCPU(t, Runtimes(t))), test)
}

// OnEachBuiltInRuntime is OnEachRuntime for a test of something that a forwarded library decides for itself.
func OnEachBuiltInRuntime(t *testing.T, test func(t *testing.T, runtime Runtime)) {
	t.Helper()
	onEach(t, chosen(t, withVariantsOfCPU(t, builtInRuntimes(t))), test)
}

// OnEachOpenCLRuntime is OnEachRuntime for a test that is about OpenCL itself. The sample does not reduce it.
func OnEachOpenCLRuntime(t *testing.T, test func(t *testing.T, runtime Runtime)) {
	t.Helper()
	onEach(t, OpenCLRuntimes(t), test)
}

// OnEachMapping runs a parallel subtest for each way in which warps are kept in lockstep on OpenCL, Level Zero and CUDA.
// The sample does not reduce it.
func OnEachMapping(t *testing.T, test func(t *testing.T, runtime Runtime)) {
	t.Helper()
	forced := func(r Runtime, mapping string) Runtime {
		r.Variant, r.Env = "-"+mapping, append(r.Env, "HIPICD_SYNC="+mapping)
		return r
	}
	onEach(t, []Runtime{
		PoCL(t), Intel(t), forced(Intel(t), "mailbox"), forced(Intel(t), "state-machine"),
		LevelZero(t), LevelZeroGPU(t), CUDA(t),
	}, test)
}

func onEach(t *testing.T, runtimes []Runtime, test func(t *testing.T, runtime Runtime)) {
	t.Helper()
	for _, runtime := range named(runtimes) {
		t.Run(runtime.label(), func(t *testing.T) {
			t.Parallel()
			test(t, runtime)
		})
	}
}

func installed(t testing.TB, name string) Runtime {
	t.Helper()
	if ForKit {
		return Runtime{Name: name}
	}
	path := require(t, filepath.Join(".deps/icd.d", name+".yaml"), "make test-deps")
	entry := manifests.Registry{Backends: []manifests.Backend{"opencl"}}.Discover(func(variable string) string {
		return map[string]string{manifests.EnvFiles: path}[variable]
	})[0]
	if entry.State != manifests.Enabled {
		t.Fatal(entry.Reason)
	}
	return Runtime{Name: name, Manifest: path, Library: entry.Library}
}

// WriteManifest writes a manifest for an OpenCL library to a temporary folder, and returns its path.
func WriteManifest(t testing.TB, name, library string, priority int) string {
	t.Helper()
	return WriteBackendManifest(t, "opencl", name, library, priority)
}

// WriteBackendManifest is WriteManifest for any backend.
func WriteBackendManifest(t testing.TB, backend manifests.Backend, name, library string, priority int) string {
	t.Helper()
	return WriteFile(t, filepath.Join(t.TempDir(), name+".yaml"), fmt.Sprintf(
		"file_format_version: 1.0.0\nICD:\n  name: %q\n  backend: %s\n  library_path: %q\n  priority: %d\n",
		name, backend, library, priority))
}

// OpenCLVendors returns the setting, for Command.Env, that makes libOpenCL.so.1 find exactly
// these runtimes.
func OpenCLVendors(t testing.TB, runtimes ...Runtime) string {
	t.Helper()
	folder := t.TempDir()
	for _, runtime := range runtimes {
		WriteFile(t, filepath.Join(folder, runtime.Name+".icd"), runtime.Library+"\n")
	}
	return "OCL_ICD_VENDORS=" + folder
}
