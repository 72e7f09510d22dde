package levelzero

import (
	"cmp"
	"slices"
	"sync"

	"hipicd/drivers/device"
)

// runsGrids reports whether the blocks of a launch can wait for one another. Intel's driver says so of all its GPUs, but
// takes only one block on those before Xe-HPC, whose execution units are 8 wide.
func (d *zeDevice) runsGrids(group *ze_command_queue_group_properties_t) bool {
	return group.flags&ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS != 0 &&
		(!d.isIntel() || d.properties.physicalEUSimdWidth > 8)
}

// cooperativeLaunches makes a device's cooperative launches run one after another. Two at once could each hold a part of
// the device and wait for the rest, and they would share the words of the grid's barrier.
type cooperativeLaunches struct {
	mu   sync.Mutex
	last *marker // after the latest, or nil
}

func (c *cooperativeLaunches) setLast(m *marker) {
	if c.last != nil {
		c.last.Release()
	}
	c.last = m
}

// launchCooperatively needs k.mu.
func (q *commandList) launchCooperatively(k *zeKernel, l *device.Launch) error {
	all := &q.cooperative
	all.mu.Lock()
	defer all.mu.Unlock()
	if err := cmp.Or(k.configure(l), q.after(all.last)); err != nil {
		return err
	}
	grid := &ze_group_count_t{groupCountX: l.Grid[0], groupCountY: l.Grid[1], groupCountZ: l.Grid[2]}
	if err := q.inOrder("zeCommandListAppendLaunchCooperativeKernel", func() ze_result_t {
		return q.zeCommandListAppendLaunchCooperativeKernel(q.list, k.kernel, grid, 0, 0, nil)
	}); err != nil {
		return err
	}
	end, err := q.mark()
	all.setLast(end)
	return err
}

// MaxBlocks implements device.CooperativeKernel. The driver answers for the block and the shared memory that the kernel has been given.
func (k *zeKernel) MaxBlocks(block [3]uint32, shared uint32) (uint64, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.arguments.Forget()
	if r := k.zeKernelSetGroupSize(k.kernel, block[0], block[1], block[2]); r != ZE_RESULT_SUCCESS {
		return 0, r.asError("zeKernelSetGroupSize")
	}
	if i := slices.IndexFunc(k.args, func(a device.Arg) bool { return a.Kind == device.Shared }); i >= 0 {
		if r := k.zeKernelSetArgumentValue(k.kernel, uint32(i), uint64(k.args[i].SharedSize(shared)), nil); r != ZE_RESULT_SUCCESS {
			return 0, r.asError("zeKernelSetArgumentValue")
		}
	}
	var blocks uint32
	r := k.zeKernelSuggestMaxCooperativeGroupCount(k.kernel, &blocks)
	return uint64(blocks), r.asError("zeKernelSuggestMaxCooperativeGroupCount")
}
