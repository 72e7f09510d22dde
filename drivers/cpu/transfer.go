package cpu

/*
#include <stdint.h>
#include <string.h>

static void move(uintptr_t dst, uintptr_t src, size_t size) { memmove((void*)dst, (const void*)src, size); }

static void set(uintptr_t dst, int value, size_t size) { memset((void*)dst, value, size); }
*/
import "C"

import (
	"bytes"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Long transfers go through the C library, because Go cannot collect garbage while a goroutine is in one of its own.

// minPiece is the least that is worth another thread.
const minPiece = 1 << 20

// inPieces shares a range among some threads. Each piece starts at a multiple of minPiece.
func inPieces(size uint64, threads int, piece func(offset, size uint64)) {
	step := (size/uint64(threads)/minPiece + 1) * minPiece
	var others sync.WaitGroup
	for offset := step; offset < size; offset += step {
		others.Go(func() { piece(offset, min(step, size-offset)) })
	}
	piece(0, min(step, size))
	others.Wait()
}

func move(dst, src hip.Address, size uint64) {
	C.move(C.uintptr_t(dst), C.uintptr_t(src), C.size_t(size))
}

func (q *queue) Copy(dst, src hip.Address, size uint64) error {
	if overlaps := uint64(max(dst, src)-min(dst, src)) < size; overlaps || size < 2*minPiece {
		return q.add(func() { move(dst, src, size) })
	}
	return q.add(func() {
		inPieces(size, cores(), func(offset, size uint64) { move(dst+hip.Address(offset), src+hip.Address(offset), size) })
	})
}

func (q *queue) CopyBox(dst, src device.Box, e hip.Extent) error {
	return q.add(func() {
		for z := range e.Depth {
			for y := range e.Height {
				row := func(b device.Box) []byte { return (b.First + hip.Address(z*b.SlicePitch+y*b.Pitch)).Bytes(e.Width) }
				copy(row(dst), row(src))
			}
		}
	})
}

func (q *queue) Fill(dst hip.Address, pattern []byte, size uint64) error {
	pattern = bytes.Clone(pattern)
	return q.add(func() {
		inPieces(size, cores(), func(offset, size uint64) { fill(dst+hip.Address(offset), pattern, size) })
	})
}

func fill(dst hip.Address, pattern []byte, size uint64) {
	if bytes.Count(pattern, pattern[:1]) == len(pattern) {
		C.set(C.uintptr_t(dst), C.int(pattern[0]), C.size_t(size))
		return
	}
	const cached = 16 << 10 // copying more at a time would read from further away
	for done := uint64(copy(dst.Bytes(size), pattern)); done < size; done += min(done, cached) {
		move(dst+hip.Address(done), dst, min(done, cached, size-done))
	}
}
