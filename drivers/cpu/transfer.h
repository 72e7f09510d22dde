// Copies and fills, as tasks of the pool. Each function returns the command's position in the queue, or 0 if there is no memory.
#pragma once
#include "drivers/cpu/pool/pool.h"

struct hipicd_cpu_box {
  uintptr_t first;
  uint64_t pitch, slice_pitch;
};

struct hipicd_cpu_copy {
  struct hipicd_cpu_box dst, src;
  uint64_t width, height, depth;
  bool overlaps;  // some source and some destination may, so it must run in order
};

uint64_t hipicd_cpu_add_copy(struct hipicd_queue* queue, struct hipicd_cpu_copy copy);

// The pattern is repeated to fill its 8 bytes, and dst is aligned to its period.
uint64_t hipicd_cpu_add_fill(struct hipicd_queue* queue, uintptr_t dst, uint64_t pattern, uint64_t size);
