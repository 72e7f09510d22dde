package levelzero

/*
#cgo CFLAGS: -Wall -Wextra
#include <stdbool.h>

#include "launch.gen.h"

struct launcher { uintptr_t set_arg, set_group_size, barrier, launch; };
struct argument { uint32_t index, offset, size; bool is_null; };
struct shape { ze_group_count_t grid; uint32_t block[3]; };

static ze_result_t ze_configure(struct launcher ze, ze_kernel_handle_t kernel, struct shape shape, const struct argument* arguments,
                                size_t count, const char* values) {
  zeKernelSetArgumentValue_t* set_arg = (void*)ze.set_arg;
  zeKernelSetGroupSize_t* set_group_size = (void*)ze.set_group_size;

  ze_result_t result = set_group_size(kernel, shape.block[0], shape.block[1], shape.block[2]);
  for (const struct argument* a = arguments; a < arguments + count && !result; a++) {
    result = set_arg(kernel, a->index, a->size, a->is_null ? NULL : values + a->offset);
  }
  return result;
}

static ze_result_t ze_launch(struct launcher ze, ze_command_list_handle_t list, bool in_order, ze_kernel_handle_t kernel,
                             struct shape shape, const struct argument* arguments, size_t count, const char* values) {
  zeCommandListAppendBarrier_t* barrier = (void*)ze.barrier;
  zeCommandListAppendLaunchKernel_t* launch = (void*)ze.launch;

  ze_result_t result = ze_configure(ze, kernel, shape, arguments, count, values);
  if (!result && !in_order) result = barrier(list, 0, 0, NULL);
  return result ? result : launch(list, kernel, &shape.grid, 0, 0, NULL);
}
*/
import "C"

import (
	"encoding/binary"
	"fmt"
	"unsafe"

	"hipicd/drivers/device"
	"hipicd/internal/dl"
)

// launcher holds the functions that a launch calls. It calls them from C, so that a kernel with
// many arguments still costs one cgo call.
type launcher = C.struct_launcher

// argument says how to set one of a kernel's arguments.
type argument = C.struct_argument

func newLauncher(library dl.Library) launcher {
	find := func(name string) C.uintptr_t { return C.uintptr_t(library.Find(name)) }
	return launcher{
		set_arg: find("zeKernelSetArgumentValue"), set_group_size: find("zeKernelSetGroupSize"),
		barrier: find("zeCommandListAppendBarrier"), launch: find("zeCommandListAppendLaunchKernel"),
	}
}

func (q *commandList) CheckLaunch(_ device.Kernel, l *device.Launch) error {
	return q.info.CheckGrid(l.Grid)
}

func (q *commandList) Launch(kernel device.Kernel, l *device.Launch) error {
	k := kernel.(*zeKernel)
	k.mu.Lock()
	defer k.mu.Unlock()
	if l.Cooperative {
		return q.launchCooperatively(k, l)
	}
	q.setLast(nil)
	return k.afterSetting(ze_result_t(C.ze_launch(q.launcher, C.ze_command_list_handle_t(q.list), C.bool(q.hasInOrder()),
		C.ze_kernel_handle_t(k.kernel), shapeOf(l), unsafe.SliceData(k.toSet), k.findChanges(l), valuesOf(l))))
}

// configure gives the kernel a launch's block and arguments. The caller holds k.mu.
func (k *zeKernel) configure(l *device.Launch) error {
	return k.afterSetting(ze_result_t(C.ze_configure(k.launcher, C.ze_kernel_handle_t(k.kernel), shapeOf(l),
		unsafe.SliceData(k.toSet), k.findChanges(l), valuesOf(l))))
}

func shapeOf(l *device.Launch) C.struct_shape {
	return C.struct_shape{
		grid:  C.ze_group_count_t{groupCountX: C.uint32_t(l.Grid[0]), groupCountY: C.uint32_t(l.Grid[1]), groupCountZ: C.uint32_t(l.Grid[2])},
		block: [3]C.uint32_t{C.uint32_t(l.Block[0]), C.uint32_t(l.Block[1]), C.uint32_t(l.Block[2])},
	}
}

func valuesOf(l *device.Launch) *C.char { return (*C.char)(unsafe.Pointer(unsafe.SliceData(l.Values))) }

// findChanges fills k.toSet, and returns how far.
func (k *zeKernel) findChanges(l *device.Launch) C.size_t {
	changed := k.arguments.Changed(l, true) // setting a pointer is what makes its memory resident
	for i, s := range changed {
		isNull := s.Kind == device.Shared
		if s.Kind == device.Pointer {
			// A null pointer is given as no value at all. As a value, a driver may look for its allocation.
			s.Size, isNull = C.sizeof_uintptr_t, binary.NativeEndian.Uint64(l.Values[s.Offset:]) == 0
		}
		k.toSet[i] = argument{index: C.uint32_t(s.Index), offset: C.uint32_t(s.Offset), size: C.uint32_t(s.Size), is_null: C.bool(isNull)}
	}
	return C.size_t(len(changed))
}

func (k *zeKernel) afterSetting(r ze_result_t) error {
	if r != ZE_RESULT_SUCCESS {
		k.arguments.Forget()
	}
	if r == ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION {
		return fmt.Errorf("%w: %w", device.ErrTooLarge, r)
	}
	return r.asError("launching")
}
