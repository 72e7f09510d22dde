package module

import "hipicd/dispatch/hip"

// CheckCooperative fails unless all blocks of a grid are sure to run at once.
func (c *Registry) CheckCooperative(grid, block [3]uint32) error {
	if !c.Info.SyncsGrids {
		return hip.ErrorNotSupported.Because("%s has no cooperative launch", c.Info.Name)
	}
	if most := c.BlocksPerUnit(volume(block)) * uint64(c.Info.ComputeUnits); uint64(grid[0])*uint64(grid[1]) > most || volume(grid) > most {
		return hip.ErrorCooperativeLaunchTooLarge.Because("the grid has %v blocks, and the device runs %d of their size at once", grid, most)
	}
	return nil
}

// HipModuleLaunchCooperativeKernel is an ordinary launch of a grid that fits: a device that synchronises grids needs no warning.
func (c call) HipModuleLaunchCooperativeKernel(handle hip.Function, gridX, gridY, gridZ, blockX, blockY, blockZ, shared uint32,
	stream hip.Stream, params *hip.Address,
) error {
	if err := c.CheckCooperative([3]uint32{gridX, gridY, gridZ}, [3]uint32{blockX, blockY, blockZ}); err != nil {
		return err
	}
	return c.HipModuleLaunchKernel(handle, gridX, gridY, gridZ, blockX, blockY, blockZ, shared, stream, params, nil)
}
