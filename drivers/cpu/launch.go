package cpu

import (
	"fmt"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/fiber"
	"hipicd/drivers/device"
	"hipicd/internal/log"
	"hipicd/internal/mangled"
	"hipicd/kernel/abi"
	emitcpu "hipicd/kernel/emit/cpu"
)

// recursionBytes is the stack of a warp whose kernel recurses.
const recursionBytes = 256 << 20

func (q *queue) Launch(k device.Kernel, given *device.Launch) error {
	v, err := k.(*kernel).variantFor(emitcpu.ShapeOf(given.Block)) //nolint:forcetypeassert // Module.Kernel made it
	if err != nil {
		return err
	}
	head := emitcpu.NewLaunch(given.Grid, given.Block)
	area := uint64(given.Grid[0]) * uint64(given.Grid[1])
	job := fiber.Job{Code: v.Entry, Fibers: 1, StackBytes: v.FrameBytes, Blocks: area * uint64(given.Grid[2]), Stopped: &q.context.stopped}
	if job.Blocks/area != uint64(given.Grid[2]) || v.SharedBytes+int(given.Shared) > fiber.SharedBytes {
		return device.ErrTooLarge
	}
	if v.Fibers {
		job.Fibers = int(head.Threads+abi.WarpSize-1) / abi.WarpSize
	}
	if v.Recurses {
		job.StackBytes += recursionBytes
	}
	if q.context.isStopped() {
		return nil
	}
	return v.owner.Add(q.Queue, &job, v.Waits, &head, given.Values)
}

// Faulted implements fiber.Failures.
func (k *kernel) Faulted(l *emitcpu.Launch, f *fiber.Fault) {
	width, height := uint64(l.Grid[0]), uint64(l.Grid[1])
	where := fmt.Sprintf("in block [%d %d %d], among threads %d to %d", f.Block%width, f.Block/width%height, f.Block/width/height,
		f.Thread, min(f.Thread+abi.WarpSize, l.Threads)-1)
	if f.Overflow {
		k.fail(hip.ErrorLaunchFailure, fmt.Sprintf("%v %s", abi.FailureStackOverflow, where))
	} else {
		k.fail(hip.ErrorIllegalAddress, fmt.Sprintf("the bad address %#x was used %s", uint64(f.Address), where))
	}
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
