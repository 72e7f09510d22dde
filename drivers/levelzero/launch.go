package levelzero

/*
#cgo CFLAGS: -Wall -Wextra
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct launcher { uintptr_t set_arg, set_group_size, barrier, launch; };
struct setting { uint32_t kind, offset, size, index; };  // device.Setting
enum { VALUE, POINTER, SHARED };
struct shape { uint32_t grid[3], block[3]; };  // grid is a ze_group_count_t

static uint32_t ze_launch(struct launcher ze, uintptr_t list, bool in_order, uintptr_t kernel, struct shape shape,
                          const struct setting* settings, uint32_t count, const char* values) {
  uint32_t (*set_arg)(uintptr_t, uint32_t, size_t, const void*) = (void*)ze.set_arg;
  uint32_t (*set_group_size)(uintptr_t, uint32_t, uint32_t, uint32_t) = (void*)ze.set_group_size;
  uint32_t (*barrier)(uintptr_t, void*, uint32_t, void*) = (void*)ze.barrier;
  uint32_t (*launch)(uintptr_t, uintptr_t, const uint32_t*, void*, uint32_t, void*) = (void*)ze.launch;

  uint32_t result = set_group_size(kernel, shape.block[0], shape.block[1], shape.block[2]);
  for (const struct setting* s = settings; s < settings + count && !result; s++) {
    result = set_arg(kernel, s->index, s->kind == POINTER ? sizeof(void*) : s->size, s->kind == SHARED ? NULL : values + s->offset);
  }
  if (!result && !in_order) result = barrier(list, NULL, 0, NULL);
  return result ? result : launch(list, kernel, shape.grid, NULL, 0, NULL);
}
*/
import "C"

import (
	"fmt"
	"unsafe"

	"hipicd/drivers/device"
	"hipicd/internal/dl"
)

// launcher holds the functions that a launch calls. It calls them from C, so that a kernel with
// many arguments still costs one crossing.
type launcher C.struct_launcher

func newLauncher(setArg, setGroupSize, barrier, launch dl.Function) launcher {
	return launcher{
		set_arg: C.uintptr_t(setArg), set_group_size: C.uintptr_t(setGroupSize),
		barrier: C.uintptr_t(barrier), launch: C.uintptr_t(launch),
	}
}

func (q *queue) Launch(kernel device.Kernel, l *device.Launch) error {
	k := kernel.(*zeKernel)
	var shape C.struct_shape
	for d := range 3 {
		if l.Grid[d] > q.maxGrid[d] {
			return fmt.Errorf("%w: a grid of %v blocks, where the limit is %v", device.ErrTooLarge, l.Grid, q.maxGrid)
		}
		shape.grid[d], shape.block[d] = C.uint32_t(l.Grid[d]), C.uint32_t(l.Block[d])
	}
	settings := k.arguments.Changed(l, true) // setting a pointer is what makes its memory resident
	r := result(C.ze_launch(C.struct_launcher(q.launcher), C.uintptr_t(q.list), C.bool(q.hasInOrder()), C.uintptr_t(k.kernel), shape,
		(*C.struct_setting)(unsafe.Pointer(unsafe.SliceData(settings))), C.uint32_t(len(settings)),
		(*C.char)(unsafe.Pointer(unsafe.SliceData(l.Values)))))
	if r != success {
		k.arguments.Forget()
	}
	if r == invalidGroupSize {
		return fmt.Errorf("%w: %w", device.ErrTooLarge, r)
	}
	return r.from("launching")
}
