package cpu

import (
	"hipicd/drivers/cpu/fiber"
	"hipicd/drivers/device"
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
	area, job := uint64(given.Grid[0])*uint64(given.Grid[1]), v.job(&head)
	job.Blocks, job.Stopped = area*uint64(given.Grid[2]), &q.context.stopped
	if job.Blocks/area != uint64(given.Grid[2]) || v.SharedBytes+int(given.Shared) > fiber.SharedBytes {
		return device.ErrTooLarge
	}
	if q.context.isStopped() {
		return nil
	}
	if v.checks != nil {
		if job.Checks, err = v.checks.NewLaunch(given); err != nil {
			return err
		}
		defer job.Checks.EndIn(q.Queue)
	}
	return v.owner.Add(q.Queue, &job, v.Waits, &head, given.Values)
}

// job gives the code and the stacks that a block needs.
func (v *variant) job(l *emitcpu.Launch) fiber.Job {
	job := fiber.Job{Code: v.Entry, Fibers: 1, StackBytes: v.FrameBytes}
	if v.Fibers {
		job.Fibers = int(l.Threads+abi.WarpSize-1) / abi.WarpSize
	}
	if v.Recurses {
		job.StackBytes += recursionBytes
	}
	return job
}
