package harness

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"hipicd/internal/clang"
)

// CUDAHeaders returns the flag with which a compiler finds NVIDIA's cuda.h.
func CUDAHeaders(t testing.TB) string {
	t.Helper()
	return "-isystem" + filepath.Dir(require(t, ".deps/cuda/targets/x86_64-linux/include/cuda.h", "make test-deps"))
}

// CUDA returns the strict libcuda of tests/drivers/strict_cuda, which runs kernels on the host, a lane at a time.
// strict_cuda/driver.h lists its settings.
func CUDA(t testing.TB) Runtime {
	t.Helper()
	if ForKit {
		return kitGPU
	}
	sources, err := filepath.Glob(StandIn("strict_cuda/*.cpp"))
	must(t, err)
	flags := []string{CUDAHeaders(t), "-O1", "-fvisibility=hidden", "-Wl,-z,nodelete,-z,now,-z,defs"}
	library := Build{Sources: sources, Flags: flags, Shared: true}.Compile(t)
	realClang, err := clang.Find()
	must(t, err)
	wrapper := cudaCompiler(t, realClang)
	return Runtime{
		Name: cuda, Manifest: WriteBackendManifest(t, cuda, cuda, library, 0), Library: library,
		Env: []string{
			clang.EnvClang + "=" + wrapper, "STRICT_CUDA_CLANG=" + realClang, "STRICT_CUDA_CACHE=" + filepath.Dir(wrapper),
			"STRICT_CUDA_SEED=" + os.Getenv("STRICT_CUDA_SEED"),
		},
		Review: reviewCUDA,
	}
}

// TwoCUDADevices returns the strict libcuda with two devices, which are peers.
func TwoCUDADevices(t testing.TB) Runtime {
	t.Helper()
	runtime := CUDA(t)
	runtime.Env = append(runtime.Env, "STRICT_CUDA_DEVICES=2")
	return runtime
}

var buildingCUDACompiler sync.Mutex

// cudaCompiler builds strict_cuda/clang, in a folder that changes with its sources and with the real compiler.
func cudaCompiler(t testing.TB, realClang string) string {
	t.Helper()
	sources, err := filepath.Glob(StandIn("strict_cuda/clang/*.go"))
	must(t, err)
	path := filepath.Join(cacheFolder(t, "cuda/"+cacheKey(t, realClang, nil, sources)), "clang++")
	buildingCUDACompiler.Lock()
	defer buildingCUDACompiler.Unlock()
	if _, err := os.Stat(path); err != nil {
		partial := fmt.Sprintf("%s.%d", path, os.Getpid())
		command := exec.CommandContext(t.Context(), "go", "build", "-o", partial, ".")
		command.Dir = StandIn("strict_cuda/clang")
		if messages, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, messages)
		}
		must(t, os.Rename(partial, path))
	}
	return path
}

func reviewCUDA(t testing.TB, stderr string) string {
	t.Helper()
	if strings.Contains(stderr, "strict-cuda: ") {
		t.Errorf("the strict libcuda is not silent:\n%s", stderr)
	}
	return stderr
}
