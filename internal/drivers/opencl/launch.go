package opencl

/*
#cgo CFLAGS: -Wall -Wextra
#cgo noescape launch
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct launcher { uintptr_t set_arg, set_pointer, enqueue, flush; };
struct arg { uint32_t kind, offset, size; };  // device.Arg
enum { VALUE, POINTER, SHARED };
struct shape { uint32_t grid[3], block[3], shared; };

static int launch(struct launcher cl, uintptr_t queue, uintptr_t kernel, struct shape shape,
                  const struct arg* args, uint32_t count, const char* values) {
  int (*set_arg)(uintptr_t, uint32_t, size_t, const void*) = (void*)cl.set_arg;
  int (*set_pointer)(uintptr_t, uint32_t, const void*) = (void*)cl.set_pointer;
  int (*enqueue)(uintptr_t, uintptr_t, uint32_t, const size_t*, const size_t*, const size_t*, uint32_t, const void*,
                 void*) = (void*)cl.enqueue;
  int (*flush)(uintptr_t) = (void*)cl.flush;

  int status = 0;
  for (uint32_t i = 0; i < count && !status; i++) {
    if (args[i].kind == POINTER) {
      void* pointer;
      memcpy(&pointer, values + args[i].offset, sizeof pointer);
      status = set_pointer(kernel, i, pointer);
    } else if (args[i].kind == SHARED) {
      status = set_arg(kernel, i, shape.shared ? shape.shared : 1, NULL);  // OpenCL refuses 0
    } else {
      status = set_arg(kernel, i, args[i].size, values + args[i].offset);
    }
  }
  size_t global[3], local[3];
  for (int d = 0; d < 3; d++) global[d] = shape.grid[d] * (local[d] = shape.block[d]);
  if (!status) status = enqueue(queue, kernel, 3, NULL, global, local, 0, NULL, NULL);
  return status ? status : flush(queue);
}
*/
import "C"

import (
	"fmt"
	"unsafe"

	"hipicd/internal/drivers/device"
	"hipicd/internal/drivers/dl"
)

// launcher holds the functions that a launch calls. It calls them from C, so that a kernel with
// many arguments still costs one crossing.
type launcher C.struct_launcher

func newLauncher(setArg, enqueue, flush dl.Function) launcher {
	return launcher{set_arg: C.uintptr_t(setArg), enqueue: C.uintptr_t(enqueue), flush: C.uintptr_t(flush)}
}

func (q *queue) Launch(kernel device.Kernel, l *device.Launch) error {
	k := kernel.(*clKernel)
	if err := q.memory.expose(k); err != nil {
		return err
	}
	functions := C.struct_launcher(q.launcher)
	functions.set_pointer = C.uintptr_t(q.memory.commands().setArg)
	shape := C.struct_shape{shared: C.uint32_t(l.Shared)}
	for d := range 3 {
		shape.grid[d], shape.block[d] = C.uint32_t(l.Grid[d]), C.uint32_t(l.Block[d])
	}
	s := status(C.launch(functions, C.uintptr_t(q.queue), C.uintptr_t(k.id), shape,
		(*C.struct_arg)(unsafe.Pointer(unsafe.SliceData(k.args))), C.uint32_t(len(k.args)),
		(*C.char)(unsafe.Pointer(unsafe.SliceData(l.Values)))))
	if s == outOfResources || s == invalidBlockSize {
		return fmt.Errorf("%w: %w", device.ErrTooLarge, s)
	}
	return s.from("launching")
}
