// Fills of another driver's memory, and fills of rows for a driver that has only those of one row.
#include "boxes.h"
#include "handles/pointers/pointers.h"

struct fill {
  struct hipicd_end dst;
  hipExtent extent;  // its width is in elements
  size_t element_size;
  unsigned value;
};

static struct fill rectangle(void* dst, size_t pitch, unsigned value, size_t element_size, size_t width, size_t height) {
  return (struct fill){{.address = dst, .pitch = pitch}, {width, height, 1}, element_size, value};
}

static hipError_t check(struct fill* fill) {
  size_t unit = fill->element_size;
  hipExtent bytes = fill->extent;
  if (bytes.width > fill->dst.pitch / unit || ((uintptr_t)fill->dst.address | fill->dst.pitch) % unit ||
      (fill->dst.height && bytes.height > fill->dst.height)) {
    return hipErrorInvalidValue;
  }
  bytes.width *= unit;
  return hipicd_locate(&fill->dst, bytes);
}

static hipError_t start_fill(const void* data, hipStream_t stream) {
  const struct fill* fill = data;
  size_t count = fill->extent.width;
  for (size_t z = 0; z < fill->extent.depth; z++) {
    for (size_t y = 0; y < fill->extent.height; y++) {
      char* row = fill->dst.address + hipicd_box_offset(fill->dst.pitch, fill->dst.height, (hipPos){0, y, z});
      HIPICD_TRY(fill->element_size == 1   ? hipicd_loader_hipMemsetAsync(row, (int)fill->value, count, stream)
                 : fill->element_size == 2 ? hipicd_loader_hipMemsetD16Async(row, (unsigned short)fill->value, count, stream)
                                           : hipicd_loader_hipMemsetD32Async(row, (int)fill->value, count, stream));
    }
  }
  return hipSuccess;
}

static hipError_t run_fill(void* fill) {
  return hipicd_across_on_helper_stream(((struct fill*)fill)->dst.ordinal, start_fill, fill);
}

static hipError_t fill(struct fill work, hipStream_t stream) {
  int ordinal = hipicd_self.routed->ordinal;
  if (hipicd_is_empty(work.extent)) return hipSuccess;
  HIPICD_TRY(check(&work));
  struct hipicd_range range;
  if (!hipicd_ranges_find(&hipicd_pointers, (uintptr_t)work.dst.address, &range)) return hipErrorInvalidValue;
  if (!hipicd_foreign_memory(work.dst.address, true)) return start_fill(&work, stream);
  int owner = work.dst.ordinal = range.ordinal;
  if (hipicd_across_can_defer(ordinal, stream, owner)) return hipicd_across_enqueue(ordinal, stream, run_fill, &work, sizeof work);
  HIPICD_TRY(hipicd_across_finish(ordinal, stream));
  HIPICD_TRY(HIPICD_ON_DEVICE(owner, start_fill(&work, NULL)));
  return hipicd_across_finish(owner, NULL);
}

// A count whose size overflows exceeds the pitch, and so is refused.
static hipError_t fill_row(void* dst, unsigned value, size_t element_size, size_t count, hipStream_t stream) {
  return fill(rectangle(dst, count * element_size, value, element_size, count, 1), stream);
}

hipError_t hipicd_across_hipMemsetD8Async(hipDeviceptr_t dst, unsigned char value, size_t count, hipStream_t stream) {
  return fill_row(dst, value, sizeof value, count, stream);
}

hipError_t hipicd_across_hipMemsetD16Async(hipDeviceptr_t dst, unsigned short value, size_t count, hipStream_t stream) {
  return fill_row(dst, value, sizeof value, count, stream);
}

hipError_t hipicd_across_hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  return fill_row(dst, (unsigned)value, sizeof value, count, stream);
}

hipError_t hipicd_across_hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  return fill(rectangle(dst, pitch, (unsigned)value, 1, width, height), stream);
}

hipError_t hipicd_across_hipMemset3DAsync(hipPitchedPtr dst, int value, hipExtent extent, hipStream_t stream) {
  return fill((struct fill){{.address = dst.ptr, .pitch = dst.pitch, .height = dst.ysize}, extent, 1, (unsigned)value}, stream);
}

hipError_t hipicd_fallback_hipMemsetD2D16Async(hipDeviceptr_t dst, size_t pitch, unsigned short value, size_t width, size_t height,
                                               hipStream_t stream) {
  return fill(rectangle(dst, pitch, value, sizeof value, width, height), stream);
}

hipError_t hipicd_fallback_hipMemsetD2D32Async(hipDeviceptr_t dst, size_t pitch, unsigned value, size_t width, size_t height,
                                               hipStream_t stream) {
  return fill(rectangle(dst, pitch, value, sizeof value, width, height), stream);
}
