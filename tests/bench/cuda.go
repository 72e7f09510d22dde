package main

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// cuda is the runtime of NVIDIA's GPUs. They have no OpenCL that hipicd could use, so a row's baseline is
// its own HIP program, built as CUDA.
const cuda = "cuda"

// The targets there.
const cudaKernelRatio, cudaCallRatio = 1.05, 1.2

// cudaSizes fill an H100, and its cache several times over. A round takes about 10 ms there.
var cudaSizes = map[string]struct {
	what        string
	size, count int
}{
	"saxpy":       {"2²⁵ elements", 1 << 25, 80},
	"product":     {"4,096 × 4,096", 4096, 1},
	"reduction":   {"2²⁵ elements", 1 << 25, 50},
	"nbody":       {"135,168 bodies", 132 << 10, 1},
	"shuffle-sum": {"2²⁵ elements", 1 << 25, 80},
	"mandelbrot":  {"4,096 × 4,096", 4096, 20},
	"stencil":     {"6,144 × 6,144", 6144, 60},
	"transpose":   {"6,144 × 6,144", 6144, 60},
	"histogram":   {"2²⁵ elements", 1 << 21, 150},
	"sparse":      {"2²¹ rows", 1 << 21, 20},
	"scan":        {"2²⁵ elements", 1 << 25, 40},
	"waves":       {"2²⁴ elements", 1 << 24, 30},
}

// runsOnCUDA picks the rows that time an operation against OpenCL's.
func (b benchmark) runsOnCUDA() bool {
	return b.method == perOperation && slices.Contains([]program{openCLCalls, openCLKernels, openCLPatterns}, b.baseline.program)
}

func (b benchmark) onCUDA() benchmark {
	b.baseline, b.ratio = b.hip, cudaCallRatio
	b.baseline.nvcc = true
	if large, isKernel := cudaSizes[b.name]; isKernel {
		b.size, b.count, b.ratio = large.size, large.count, cudaKernelRatio
		kernel, _, _ := strings.Cut(strings.Replace(b.title, " for each of", ",", 1), ",")
		b.title = kernel + ", " + large.what
	}
	if b.name == "graph" {
		b.title = "replay a 100-kernel graph"
	}
	return b
}

// builtInCUDA has no manifest, so the driver is found as on a user's machine.
func builtInCUDA(name string) (place, error) { return place{name: name}, nil }

func (s *setup) nvccExecutable(p program) string { return s.executable(p) + "-nvcc" }

// buildWithNVCC compiles programs for this machine's GPU, all at once.
func (s *setup) buildWithNVCC(programs []program) error {
	var compilers sync.WaitGroup
	failures := make([]error, len(programs))
	for i, p := range programs {
		compilers.Go(func() {
			failures[i] = s.compile(p, s.nvccExecutable(p), slices.Concat(strings.Fields(s.nvcc), []string{
				"-O2", "-std=c++17", "-x", "cu", "-include", "hip/hip_runtime.h",
				"-I", filepath.Join(s.root, "tests/bench/programs/cuda"), "-I", filepath.Join(s.root, "tests/programs"),
			}), nil)
		})
	}
	compilers.Wait()
	return errors.Join(failures...)
}
