package main

// program is a source file in programs/.
type program string

const (
	hipCalls       program = "calls.hip"
	hipKernels     program = "kernels.hip"
	hipPatterns    program = "patterns.hip"
	openCLPatterns program = "opencl_patterns.cpp"
	hipAlone       program = "alone.hip"
	hipCrowded     program = "crowded.hip"
	hipCores       program = "cores.hip"
	openMP         program = "openmp.cpp"
	hipScaling     program = "scaling.hip"
	openCLCalls    program = "opencl_calls.cpp"
	openCLKernels  program = "opencl_kernels.cpp"
	plain          program = "plain.cpp"
	stub           program = "stub.c"
)

// side is one of the two things that a case compares.
type side struct {
	program program
	// name is the case in that program, and size its size, where they differ from the row's.
	name string
	size int
	// tenth gives it a tenth of the row's size.
	tenth bool
	// preloaded gives the HIP library to a program that does not use it.
	preloaded bool
	// cores, if not 0, is how many the program may run on.
	cores int
	// nvcc takes the program as nvcc builds it.
	nvcc bool
	// checks, if any, are those of `hipicd check` that its kernels make.
	checks string
}

// method says what a round's figure is.
type method int

const (
	// perOperation is the time that a running program reports.
	perOperation method = iota
	// toFirstResult is the time from the start of a process to its report.
	toFirstResult
	// withEmptyCache is the time that a new process reports, with nothing in any cache of kernels.
	withEmptyCache
	// residentAtStart is the memory that a new process reports.
	residentAtStart
	// growth is the memory that a running program gains in growthRounds, after one to warm up.
	growth
)

const growthRounds = 10

// drivers says what a case runs on.
type drivers int

const (
	eachRuntime drivers = iota
	firstRuntime
	twoRuntimes
	stubLibrary
	onlyCPU
)

// benchmark is a row of the table.
type benchmark struct {
	name, title   string
	hip, baseline side
	// count is the number of operations in a round.
	size, count int
	method      method
	drivers     drivers
	// The target, if any: a ratio to the baseline, or else nanoseconds or bytes added to it.
	ratio, added float64
	// mean, if any, is the row for the geometric mean of this row's ratio and of others'.
	mean *benchmark
}

// cpuRatios replaces the targets for the built-in CPU driver, which should beat its baseline. No kernel's is above cpuKernelRatio.
var cpuRatios = map[string]float64{"launch": 0.3, "graph": 0.3, "start": 0.5}

const cpuKernelRatio = 1.2

// on returns the row with its sizes and its target for a place.
func (b benchmark) on(p place) benchmark {
	switch {
	case p.name == cuda:
		return b.onCUDA()
	case p.name != "cpu" || b.hip.checks != "":
	case b.hip.program == hipKernels || b.hip.program == hipPatterns:
		b.ratio = cpuKernelRatio
	case cpuRatios[b.name] > 0:
		b.ratio = cpuRatios[b.name]
	}
	return b
}

const megabyte = 1 << 20

func call(name, title, baseline string, ratio float64, on drivers) benchmark {
	return benchmark{
		name: name, title: title, hip: side{program: hipCalls}, baseline: side{program: plain, name: baseline},
		count: 500_000, ratio: ratio, drivers: on,
	}
}

func host(name, title string, size, count int, ratio float64) benchmark {
	return benchmark{
		name: name, title: title, hip: side{program: hipCalls}, baseline: side{program: openCLCalls},
		size: size, count: count, ratio: ratio,
	}
}

func chase(name, title string, live int) benchmark {
	return benchmark{
		name: name, title: title, hip: side{program: hipCalls, name: "chase"},
		baseline: side{program: hipCalls, name: "chase", size: 1}, size: live, count: 500, ratio: 1.2,
	}
}

func kernel(name, title string, size, count int) benchmark {
	return benchmark{
		name: name, title: title, hip: side{program: hipKernels}, baseline: side{program: openCLKernels},
		size: size, count: count, ratio: 1.1,
	}
}

func pattern(name, title string, size, count int) benchmark {
	b := kernel(name, title, size, count)
	b.hip.program, b.baseline.program = hipPatterns, openCLPatterns
	return b
}

// scale compares the time of some work with that of a tenth of it.
func scale(name, title string, size int) benchmark {
	return benchmark{
		name: "scale-" + name, title: title + ", against a tenth as many", hip: side{program: hipScaling, name: name},
		baseline: side{program: hipScaling, name: name, tenth: true}, size: size, count: 1, ratio: 15,
	}
}

func idle(name, title string, how method, added float64) benchmark {
	return benchmark{
		name: name, title: title, hip: side{program: plain, name: "idle", preloaded: true},
		baseline: side{program: plain, name: "idle"}, method: how, drivers: firstRuntime, added: added,
	}
}

// flat allows for the 4 MB by which Go's heap grows between collections.
func flat(name, title string, operations int) benchmark {
	return benchmark{
		name: name, title: title, hip: side{program: hipCalls}, baseline: side{program: openCLCalls},
		size: 4096, count: operations / growthRounds, method: growth, added: 4 * megabyte,
	}
}

var benchmarks = withChecked([]benchmark{
	call("get-device", "hipGetDevice, against an empty call", "one-call", 3, firstRuntime),
	call("last-error", "hipGetLastError, against an empty call", "one-call", 3, firstRuntime),
	call("configuration", "push and pop a launch configuration, against two empty calls", "two-calls", 3, firstRuntime),
	// The call itself, and five times as much added.
	call("forwarded", "an empty call forwarded to a HIP library, against a direct one", "one-call", 6, stubLibrary),
	host("enqueue", "enqueue a kernel, 500 in a row", 0, 500, 1.1),
	host("single", "enqueue a kernel, 20 µs after the one before", 0, 200, 1.1),
	host("burst", "a launch among 500, with the wait for them all", 0, 500, 1.1),
	host("launch", "launch and synchronise", 0, 200, 1.1),
	host("threads", "a launch on each of 4 threads' streams", 4, 500, 1.1),
	chase("chase-1000", "enqueue a pointer-chasing kernel with 1,000 allocations, against one", 1000),
	chase("chase-10000", "the same with 10,000", 10_000),
	host("malloc", "free and allocate 1 MB", megabyte, 500, 0.5),
	{
		name: "malloc-large", title: "free and allocate 64 MB", hip: side{program: hipCalls, name: "malloc"},
		baseline: side{program: openCLCalls, name: "malloc"}, size: 64 * megabyte, count: 100, ratio: 0.5,
	},
	host("event", "record an event without timing and wait", 0, 200, 1.1),
	host("timed-event", "the same with timing", 0, 200, 1.1),
	host("copy", "copy 4 KB", 4096, 200, 1.1),
	host("graph", "replay a 100-kernel graph, against 100 launches", 100, 5, 0.8),
	kernel("saxpy", "saxpy, 2²⁰ elements", 1<<20, 10),
	kernel("product", "tiled matrix product, 512 × 512", 512, 1),
	kernel("reduction", "block reduction, 2²⁰ elements", 1<<20, 2),
	kernel("nbody", "n-body, 4,096 bodies", 4096, 1),
	pattern("shuffle-sum", "sums of 32 by shuffles, 2²⁰ elements", 1<<20, 4),
	pattern("mandelbrot", "Mandelbrot set, 512 × 512", 512, 1),
	pattern("stencil", "5-point stencil with unsigned indices, 1,024 × 1,024", 1024, 4),
	pattern("transpose", "tiled transpose, 1,024 × 1,024", 1024, 2),
	pattern("histogram", "histogram in shared memory, 2²⁰ elements", 1<<16, 1),
	pattern("sparse", "sparse matrix times vector, 2¹⁶ rows", 1<<16, 2),
	pattern("scan", "block scan, 2²⁰ elements", 1<<20, 2),
	pattern("waves", "8 exp and 8 sin for each of 2¹⁸ elements", 1<<18, 1),
	{
		name: "across", title: "copy 256 MB between two drivers, against memcpy", hip: side{program: hipCalls},
		baseline: side{program: plain, name: "memcpy"}, size: 256 * megabyte, count: 1, drivers: twoRuntimes, ratio: 2,
	},
	{
		name: "start", title: "process start to first result, against a saved binary", hip: side{program: hipCalls},
		baseline: side{program: openCLCalls}, method: toFirstResult, ratio: 1.2,
	},
	{
		name: "first", title: "first launch with an empty cache, against building from source", hip: side{program: hipAlone},
		baseline: side{program: openCLKernels}, size: 4096, count: 1, method: withEmptyCache, drivers: onlyCPU, ratio: 1,
	},
	{
		name: "first-crowded", title: "the same with 1,000 other kernels in the module, against none", hip: side{program: hipCrowded, name: "first"},
		baseline: side{program: hipAlone, name: "first"}, size: 4096, count: 1, method: withEmptyCache, drivers: onlyCPU, ratio: 2,
	},
	{
		name: "triad", title: "triad over 1 GB, against an OpenMP loop", hip: side{program: hipCores}, baseline: side{program: openMP},
		size: 1024 * megabyte / 3 / 8, count: 1, drivers: onlyCPU, ratio: 1.05,
	},
	{
		name: "two-cores", title: "a compute-bound kernel on two cores, against one", hip: side{program: hipCores, name: "orbits", cores: 2},
		baseline: side{program: hipCores, name: "orbits", cores: 1}, size: 1 << 18, count: 1, drivers: onlyCPU, ratio: 0.55,
	},
	idle("idle-time", "preloaded and never used: start", toFirstResult, 1e6),
	idle("idle-memory", "preloaded and never used: resident memory", residentAtStart, megabyte),
	scale("free-async", "hipFreeAsync of 50,000 live blocks, in random order", 50_000),
	scale("pool-reuse", "50,000 allocations from a pool whose blocks a busy stream has freed", 50_000),
	scale("malloc", "allocate 50,000 blocks, and free them in random order", 50_000),
	scale("backlog", "queue 100,000 launches behind a callback, and drain them", 100_000),
	scale("transfers", "the same with 50,000 fills and copies", 50_000),
	scale("events", "create, record, wait for and destroy 50,000 events", 50_000),
	scale("values", "20,000 waits for values that another stream writes", 20_000),
	scale("streams", "create, use and destroy 2,000 streams", 2000),
	scale("graph-add", "add 50,000 nodes", 50_000),
	scale("graph-capture", "capture 50,000 launches", 50_000),
	scale("graph-memory", "capture 20,000 allocations, and then their frees", 20_000),
	scale("graph-instantiate", "instantiate a graph of 50,000 nodes", 50_000),
	scale("graph-launch", "launch a graph of 50,000 nodes, and wait", 50_000),
	scale("graph-destroy", "destroy 50,000 nodes, half of them one by one", 50_000),
	flat("flat-launches", "memory gained in ten million launches", 10_000_000),
	flat("flat-cycles", "memory gained in a million stream, event and allocation cycles", 1_000_000),
})
