package cuda

/*
#include <stdbool.h>

#include "api.h"

typedef struct { uint32_t grid[3], block[3], shared; bool cooperative; } shape;

static CUresult launch(const cuda_api* api, CUstream stream, CUfunction function, shape s, const uint32_t* offsets, size_t count, char* values) {
  void* parameters[count + 1];
  for (size_t i = 0; i < count; i++) parameters[i] = values + offsets[i];
  if (s.cooperative) {
    return cuLaunchCooperativeKernel(api, function, s.grid[0], s.grid[1], s.grid[2], s.block[0], s.block[1], s.block[2], s.shared, stream, parameters);
  }
  return cuLaunchKernel(api, function, s.grid[0], s.grid[1], s.grid[2], s.block[0], s.block[1], s.block[2], s.shared, stream, parameters, NULL);
}
*/
import "C"

import (
	"fmt"
	"unsafe"

	"hipicd/drivers/device"
)

func (c *context) CheckLaunch(launched device.Kernel, l *device.Launch) error {
	k := launched.(*kernel)
	f, err := k.forBlock(threadsOf(l.Block))
	if err != nil {
		return err
	}
	if dynamic := uint64(l.Shared) + uint64(k.addedShared); dynamic > f.maxDynamicShared {
		return fmt.Errorf("%w: %d bytes of dynamic shared memory, where the limit is %d", device.ErrTooLarge, dynamic, f.maxDynamicShared)
	}
	return c.info.CheckGrid(l.Grid)
}

// Launch crosses into C once, and allocates nothing.
func (s *stream) Launch(launched device.Kernel, l *device.Launch) error {
	k := launched.(*kernel)
	f, err := k.forBlock(threadsOf(l.Block))
	if err != nil {
		return err
	}
	shape := C.shape{
		grid:   [3]C.uint32_t{C.uint32_t(l.Grid[0]), C.uint32_t(l.Grid[1]), C.uint32_t(l.Grid[2])},
		block:  [3]C.uint32_t{C.uint32_t(l.Block[0]), C.uint32_t(l.Block[1]), C.uint32_t(l.Block[2])},
		shared: C.uint32_t(l.Shared + k.addedShared), cooperative: C.bool(l.Cooperative),
	}
	s.setLast(nil)
	s.releases.starting.RLock()
	s.mayRunLong = true
	r := C.launch(s.api, s.stream, f.handle, shape, unsafe.SliceData(k.offsets), C.size_t(len(k.offsets)), (*C.char)(unsafe.Pointer(unsafe.SliceData(l.Values))))
	s.releases.starting.RUnlock()
	return s.check("launching", r)
}
