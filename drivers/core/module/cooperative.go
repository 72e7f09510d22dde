package module

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// residentBlocks is how many blocks of a launch of a compiled function are sure to run at once.
func (f *Function) residentBlocks(l *device.Launch) (uint64, error) {
	c := f.module.registry
	if !c.Info.SyncsGrids {
		return 0, errNoGrids(c.Info)
	}
	most := c.BlocksPerUnit(volume(l.Block)) * uint64(c.Info.ComputeUnits)
	k, limits := (*f.instances.Load())[0].kernel.(device.CooperativeKernel)
	if !limits {
		return most, nil
	}
	blocks, err := k.MaxBlocks(l.Block, l.Shared)
	return min(most, blocks), err
}

// hasAtMost does not let the product of three dimensions overflow.
func hasAtMost(grid [3]uint32, blocks uint64) bool {
	return uint64(grid[0])*uint64(grid[1]) <= blocks && volume(grid) <= blocks
}

// CheckCooperative fails unless all blocks of a launch of a compiled function are sure to run at once.
func (f *Function) CheckCooperative(l *device.Launch) error {
	most, err := f.residentBlocks(l)
	if err == nil && !hasAtMost(l.Grid, most) {
		return hip.ErrorCooperativeLaunchTooLarge.Because("the grid has %v blocks, and the device runs %d of their size at once", l.Grid, most)
	}
	return err
}

// isCooperative reports whether the driver must be asked to run all blocks at once. A kernel that can reach its grid's
// barrier is run like that however it is launched, if it fits.
func (f *Function) isCooperative(l *device.Launch) bool {
	if l.Cooperative || !f.Waits {
		return l.Cooperative
	}
	most, err := f.residentBlocks(l)
	return err == nil && hasAtMost(l.Grid, most)
}

func (c call) HipModuleLaunchCooperativeKernel(handle hip.Function, gridX, gridY, gridZ, blockX, blockY, blockZ, shared uint32,
	stream hip.Stream, params *hip.Address,
) error {
	if !c.Info.SyncsGrids {
		return errNoGrids(c.Info)
	}
	shape := device.Launch{Grid: [3]uint32{gridX, gridY, gridZ}, Block: [3]uint32{blockX, blockY, blockZ}, Shared: shared, Cooperative: true}
	s, err := c.Stream(stream)
	if err != nil {
		return err
	}
	l, err := NewLaunch(c.Registry, c.Caller, handle, shape, params, nil)
	if err != nil {
		return err
	}
	if err := l.Function.CheckCooperative(&shape); err != nil {
		return err
	}
	if s.Captured() {
		return s.Issue(l)
	}
	return l.Function.run(s, &l.Launch, l.fill)
}

func errNoGrids(info *device.Info) error {
	return hip.ErrorNotSupported.Because("%s has no cooperative launch", info.Name)
}
