package opencl

/*
#cgo CFLAGS: -Wall -Wextra
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct box { uintptr_t first; size_t pitch, slice_pitch; };
struct box_copy { struct box dst, src; size_t width, height, depth; };

static void* row(const struct box* box, size_t y, size_t z) { return (void*)(box->first + z * box->slice_pitch + y * box->pitch); }

static void copy_rows(void* argument) {
  const struct box_copy* copy = argument;
  for (size_t z = 0; z < copy->depth; z++) {
    for (size_t y = 0; y < copy->height; y++) memmove(row(&copy->dst, y, z), row(&copy->src, y, z), copy->width);
  }
}

static int enqueue_rows(uintptr_t function, uintptr_t queue, struct box_copy copy) {
  int (*enqueue)(uintptr_t, void (*)(void*), void*, size_t, uint32_t, void*, void*, uint32_t, void*, void*) = (void*)function;
  return enqueue(queue, copy_rows, &copy, sizeof copy, 0, NULL, NULL, 0, NULL, NULL);
}
*/
import "C"

import (
	"cmp"
	"errors"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// hasNativeKernels reports whether a queue can call a function of the host that reaches all the device's memory.
func (d *clDevice) hasNativeKernels() bool {
	const nativeKernels = 1 << 1
	return d.info.LocalOnHost && get[uint64](d.getInfo, deviceExecution)&nativeKernels != 0
}

// CopyBox is a native kernel, since USM and SVM have no command for rectangles.
func (q *queue) CopyBox(dst, src device.Box, e hip.Extent) error {
	if !q.copiesBoxes {
		return errors.ErrUnsupported
	}
	toC := func(b device.Box) C.struct_box {
		return C.struct_box{first: C.uintptr_t(b.First), pitch: C.size_t(b.Pitch), slice_pitch: C.size_t(b.SlicePitch)}
	}
	rows := C.struct_box_copy{
		dst: toC(dst), src: toC(src), width: C.size_t(e.Width), height: C.size_t(e.Height), depth: C.size_t(e.Depth),
	}
	q.releaseLast()
	s := status(C.enqueue_rows(C.uintptr_t(q.enqueueNative), C.uintptr_t(q.queue), rows))
	return cmp.Or(s.asError("clEnqueueNativeKernel"), q.flush())
}
