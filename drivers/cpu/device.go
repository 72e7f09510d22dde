// Package cpu is the built-in driver for the processor that the program runs on. Each warp runs as one vector, in code
// that the installed clang compiles from what kernel/emit/cpu writes.
package cpu

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	features "golang.org/x/sys/cpu"
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/arena"
	"hipicd/drivers/cpu/check"
	"hipicd/drivers/cpu/fiber"
	"hipicd/drivers/cpu/pool"
	"hipicd/drivers/device"
	"hipicd/internal/clang"
	"hipicd/internal/dl"
	"hipicd/internal/version"
	"hipicd/kernel/abi"
	emitcpu "hipicd/kernel/emit/cpu"
)

// EnvArch is the environment variable that asks for code of a lower level than the processor's.
const EnvArch = "HIPICD_CPU_ARCH"

// EnvThreads is the environment variable that says how many threads run kernels at once.
const EnvThreads = "HIPICD_CPU_THREADS"

// EnvDevices is the environment variable that asks for several devices, on which to try programs for several GPUs.
const EnvDevices = "HIPICD_CPU_DEVICES"

const maxDevices = 64

// Device implements device.Device.
type Device struct {
	info         device.Info
	compiler     emitcpu.Compiler
	clang        string
	noClang      error         // why only precompiled kernels can run, if so
	compileLimit time.Duration // 0 for the default
	libraries    []dl.Library  // in which the code's imports are found
}

// Load returns the devices, which share the processor and divide its memory. The driver has no library of its own.
func Load(string) ([]*Device, error) {
	d := &Device{}
	level, err := ChooseLevel()
	if err != nil {
		return nil, err
	}
	d.compiler.Level = level
	if d.compiler.Checks, err = check.Start(); err != nil {
		return nil, err
	}
	threads, err := threadCount()
	if err != nil {
		return nil, err
	}
	pool.Configure(threads)
	if d.compileLimit, err = chooseCompileLimit(); err != nil {
		return nil, err
	}
	count, err := strconv.ParseUint(cmp.Or(os.Getenv(EnvDevices), "1"), 10, 64)
	if err != nil || count < 1 || count > maxDevices {
		return nil, fmt.Errorf("%s=%q is not a number from 1 to %d", EnvDevices, os.Getenv(EnvDevices), maxDevices)
	}
	var system unix.Sysinfo_t
	if err := unix.Sysinfo(&system); err != nil {
		return nil, err
	}
	memory, facts := system.Totalram*uint64(system.Unit)/count&^(1<<20-1), processorFacts()
	cacheKiB, _ := strconv.ParseUint(facts("cache size", `\d+`), 10, 32) // 0 says that it is not known
	d.info = device.Info{
		Name: cmp.Or(facts("model name", ".*"), "x86-64 processor"), Origin: "cpu", Compiler: d.compiler,
		Driver: fmt.Sprintf("hipicd %s for %v", version.Number, level),
		Memory: memory, MaxAllocation: memory, SharedMemory: fiber.SharedBytes, Cache: cacheKiB << 10, ComputeUnits: uint32(threads),
		ResidentBlocks: emitcpu.MaxWaitingBlocks, MaxBlock: abi.MaxBlock, MaxBlockDims: [3]uint64{abi.MaxBlock, abi.MaxBlock, abi.MaxBlock},
		Integrated: true, Int64Atomics: true, MapsPinned: true, HasManaged: true, ConcurrentManaged: true,
		ReachesPageable: true, LocalOnHost: true, HostAtomics: true, CompilesUnderLoader: true, SyncsGrids: true, GuardsMemory: true,
	}
	if d.compiler.Checks.Memory {
		d.info.Checker = checker{}
	}
	d.info.Unusable = d.findTools()
	devices := []*Device{d}
	for i := uint64(1); i < count; i++ {
		d.info.Peers = d.info.Origin
		peer := *d
		peer.info.Origin = fmt.Sprintf("cpu:%d", i)
		devices = append(devices, &peer)
	}
	return devices, nil
}

// Info implements device.Device.
func (d *Device) Info() *device.Info { return &d.info }

// Open implements device.Device.
func (d *Device) Open() (device.Context, error) {
	c := &context{Device: d, memory: arena.New(d.info.Memory)}
	if d.compiler.Checks.Memory {
		c.memory = &quarantine{allocator: c.memory, sizes: map[hip.Address]uint64{}}
	}
	return c, pool.Start()
}

// findTools says what is missing, if anything.
func (d *Device) findTools() (missing string) {
	if d.clang, d.noClang = clang.Find(); d.noClang != nil && len(precompiledLevels(d.compiler.Level)) == 0 {
		return fmt.Sprintf("it compiles kernels with clang (Debian's clang-22), unless `hipicd precompile` has done so for %v or a lower level: %v",
			d.compiler.Level, d.noClang)
	}
	for _, name := range []string{"libsleef.so.3", "libm.so.6"} {
		library, err := dl.Open(name)
		if err != nil {
			return fmt.Sprintf("its kernels' maths needs SLEEF (Debian's libsleef3) and the C library: %v", err)
		}
		d.libraries = append(d.libraries, library)
	}
	return ""
}

// ChooseLevel returns the level of the code that the driver makes on this machine.
func ChooseLevel() (emitcpu.Level, error) {
	x86 := features.X86
	levels := []emitcpu.Level{emitcpu.Baseline}
	if x86.HasAVX2 && x86.HasFMA && x86.HasBMI1 && x86.HasBMI2 {
		levels = append(levels, emitcpu.AVX2)
		if x86.HasAVX512F && x86.HasAVX512BW && x86.HasAVX512CD && x86.HasAVX512DQ && x86.HasAVX512VL {
			levels = append(levels, emitcpu.AVX512)
		}
	}
	asked := os.Getenv(EnvArch)
	if asked == "" {
		return levels[len(levels)-1], nil
	}
	if i := slices.IndexFunc(levels, func(l emitcpu.Level) bool { return l.String() == asked }); i >= 0 {
		return levels[i], nil
	}
	return 0, fmt.Errorf("%s=%q is not one of %v, which this processor runs", EnvArch, asked, levels)
}

var threadCount = sync.OnceValues(func() (int, error) {
	asked := os.Getenv(EnvThreads)
	if asked == "" {
		return pool.Cores(), nil
	}
	threads, err := strconv.Atoi(asked)
	if err != nil || threads < 1 || threads > pool.MaxThreads {
		return 0, fmt.Errorf("%s=%q is not a number from 1 to %d", EnvThreads, asked, pool.MaxThreads)
	}
	return threads, nil
})

// processorFacts returns a search of what Linux says of the first processor. Reading on would make it ask all the others.
func processorFacts() func(key, pattern string) string {
	text := make([]byte, 1024)
	if file, err := os.Open("/proc/cpuinfo"); err == nil {
		n, _ := file.Read(text) // what is not read is not known
		text = text[:n]
		file.Close()
	}
	return func(key, pattern string) string {
		if match := regexp.MustCompile(key + `\s*: (` + pattern + ")").FindSubmatch(text); match != nil {
			return string(bytes.TrimSpace(match[1]))
		}
		return ""
	}
}
