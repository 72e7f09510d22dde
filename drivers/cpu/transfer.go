package cpu

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter -I${SRCDIR}/../..
#include "transfer.h"
#cgo nocallback hipicd_cpu_add_copy
#cgo nocallback hipicd_cpu_add_fill
*/
import "C"

import (
	"encoding/binary"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	return q.CopyBox(device.Box{First: dst}, device.Box{First: src}, hip.Extent{Width: size, Height: 1, Depth: 1})
}

func (q *queue) CopyBox(dst, src device.Box, e hip.Extent) error {
	if err := q.noteTransfer(dst, src, e); err != nil {
		return err
	}
	box := func(b device.Box) C.struct_hipicd_cpu_box {
		return C.struct_hipicd_cpu_box{first: C.uintptr_t(b.First), pitch: C.uint64_t(b.Pitch), slice_pitch: C.uint64_t(b.SlicePitch)}
	}
	overlaps := dst.First < src.First+hip.Address(src.Span(e)) && src.First < dst.First+hip.Address(dst.Span(e))
	return q.Added(uint64(C.hipicd_cpu_add_copy((*C.struct_hipicd_queue)(q.Pointer()), C.struct_hipicd_cpu_copy{
		dst: box(dst), src: box(src), overlaps: C.bool(overlaps),
		width: C.uint64_t(e.Width), height: C.uint64_t(e.Height), depth: C.uint64_t(e.Depth),
	})))
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	if err := q.noteTransfer(device.Box{First: dst}, device.Box{}, hip.Extent{Width: size, Height: 1, Depth: 1}); err != nil {
		return err
	}
	var word [8]byte
	for i := range word {
		word[i] = pattern[i%len(pattern)]
	}
	repeated := C.uint64_t(binary.LittleEndian.Uint64(word[:]))
	return q.Added(uint64(C.hipicd_cpu_add_fill((*C.struct_hipicd_queue)(q.Pointer()), C.uintptr_t(dst), repeated, C.uint64_t(size))))
}
