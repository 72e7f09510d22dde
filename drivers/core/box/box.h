// Where a box lies in pitched memory. The runtime, the work across drivers and the layers all use these
// functions, and C needs no Go for them. Widths and x are in bytes; height counts the rows of a slice.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hipicd/types.gen.h"

// Returns a * b + c, or SIZE_MAX if that overflows. No memory has that size.
static inline size_t hipicd_mul_add(size_t a, size_t b, size_t c) {
  size_t result;
  return __builtin_mul_overflow(a, b, &result) || __builtin_add_overflow(result, c, &result) ? SIZE_MAX : result;
}

// Tells whether count things from an offset end within a limit.
static inline bool hipicd_fits(size_t offset, size_t count, size_t limit) { return offset <= limit && count <= limit - offset; }

// Tells whether memory could have this address and size. A GPU's addresses may have their highest bit set, but no size has.
static inline bool hipicd_can_exist(uintptr_t address, size_t size) { return size <= PTRDIFF_MAX && size <= UINTPTR_MAX - address; }

static inline bool hipicd_is_empty(hipExtent extent) { return !extent.width || !extent.height || !extent.depth; }

static inline bool hipicd_box_within(hipPos at, hipExtent extent, hipExtent whole) {
  return hipicd_fits(at.x, extent.width, whole.width) && hipicd_fits(at.y, extent.height, whole.height) &&
         hipicd_fits(at.z, extent.depth, whole.depth);
}

// The distance from the start of the memory to a position.
static inline size_t hipicd_box_offset(size_t pitch, size_t height, hipPos at) {
  return hipicd_mul_add(hipicd_mul_add(at.z, height, at.y), pitch, at.x);
}

// The distance from the start of the memory to the end of a box that is not empty.
static inline size_t hipicd_box_end(size_t pitch, size_t height, hipPos at, hipExtent extent) {
  hipPos last = {hipicd_mul_add(1, at.x, extent.width), hipicd_mul_add(1, at.y, extent.height - 1),
                 hipicd_mul_add(1, at.z, extent.depth - 1)};
  return hipicd_box_offset(pitch, height, last);
}

struct hipicd_box_layout {
  size_t pitch, height;
  size_t offset, end;  // of the box, from the start of the memory
  bool valid;          // the box stays within its rows and slices, and within the address space
};

// Lays out a box that is not empty. A pitch or a height of 0 means no padding.
static inline struct hipicd_box_layout hipicd_box_lay_out(uintptr_t address, size_t pitch, size_t height, hipPos at,
                                                          hipExtent extent) {
  if (!pitch) pitch = hipicd_mul_add(1, at.x, extent.width);
  if (!height) height = hipicd_mul_add(1, at.y, extent.height);
  size_t end = hipicd_box_end(pitch, height, at, extent);
  bool valid = address && hipicd_fits(at.x, extent.width, pitch) &&
               (extent.depth == 1 || hipicd_fits(at.y, extent.height, height)) && hipicd_can_exist(address, end);
  return (struct hipicd_box_layout){pitch, height, hipicd_box_offset(pitch, height, at), end, valid};
}
