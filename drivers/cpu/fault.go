package cpu

import (
	"fmt"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/fiber"
	"hipicd/internal/log"
	"hipicd/internal/mangled"
	"hipicd/kernel/abi"
	emitcpu "hipicd/kernel/emit/cpu"
)

// Faulted implements fiber.Failures.
func (k *kernel) Faulted(l *emitcpu.Launch, f *fiber.Fault) {
	k.reporting.Lock()
	defer k.reporting.Unlock()
	width, height := uint64(l.Grid[0]), uint64(l.Grid[1])
	block := fmt.Sprintf("in block [%d %d %d]", f.Block%width, f.Block/width%height, f.Block/width/height)
	threads := fmt.Sprintf("among threads %d to %d", f.Thread, min(f.Thread+abi.WarpSize, l.Threads)-1)
	if f.Overflow {
		k.fail(hip.ErrorLaunchFailure, fmt.Sprintf("%v %s, %s", abi.FailureStackOverflow, block, threads))
		return
	}
	address := f.Address
	if n, own, found := k.findThread(l, f); found {
		address, threads = own, fmt.Sprintf("by thread [%d %d %d]", n%l.Block[0], n/l.Block[0]%l.Block[1], n/l.Block[0]/l.Block[1])
	}
	k.fail(hip.ErrorIllegalAddress, fmt.Sprintf("the bad address %#x was used %s, %s", uint64(address), block, threads))
}

// findThread does not trouble with a fault that will not be reported. A probe cannot be checked.
func (k *kernel) findThread(l *emitcpu.Launch, f *fiber.Fault) (thread uint32, address hip.Address, found bool) {
	if k.failed() || k.compiler.Checks.Memory {
		return 0, 0, false
	}
	probe, err := k.load(emitcpu.Request{Shape: emitcpu.ShapeOf(l.Block), Probe: true})
	if err != nil {
		return 0, 0, false
	}
	defer probe.Release()
	job := probe.job(l)
	return f.FindThread(&job, l)
}

// LacksStacks implements fiber.Failures.
func (k *kernel) LacksStacks(count, bytes int) {
	k.fail(hip.ErrorLaunchOutOfResources, fmt.Sprintf("there is no memory for %d stacks of %d bytes", count, bytes))
}

// fail stops the device's kernels until it is reset.
func (k *kernel) fail(code hip.Error, what string) {
	first := k.onFault(code)
	if k.stopped.Store(true); first {
		log.Errorf("%v: %s of %s", code, what, mangled.Demangle(k.entry))
	}
}
