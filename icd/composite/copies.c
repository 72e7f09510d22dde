// Copies that are made of other calls: for a driver that lacks them, and where two drivers take part.
#include "handles/pointers/pointers.h"
#include "icd/across/boxes.h"

static bool on_current_device(const void* address) {
  struct hipicd_range range;
  return hipicd_ranges_find(&hipicd_pointers, (uintptr_t)address, &range) && range.ordinal == hipicd_self.device &&
         (range.kind == HIPICD_DEVICE_MEMORY || range.kind == HIPICD_MODULE_MEMORY);
}

// Waits for a copy on the default stream, unless it stays in the device's linear memory, which only later work can see.
static hipError_t finish_copy(hipError_t error, const void* dst, const void* src) {
  if (error != hipSuccess || (on_current_device(dst) && on_current_device(src))) return error;
  HIPICD_TRY(hipicd_across_finish(hipicd_self.device, hipicd_default_stream()));
  return hipicd_across_failure();
}

#define AND_WAIT(name, ...) finish_copy(hipicd_loader_##name(__VA_ARGS__, hipicd_default_stream()), NULL, NULL)

hipError_t hipicd_fallback_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height,
                                       hipMemcpyKind kind) {
  return finish_copy(hipicd_loader_hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, hipicd_default_stream()), dst,
                     src);
}

hipError_t hipicd_fallback_hipMemcpy3D(const hipMemcpy3DParms* p) {
  if (!p) return hipErrorInvalidValue;
  return finish_copy(hipicd_loader_hipMemcpy3DAsync(p, hipicd_default_stream()), p->dstPtr.ptr, p->srcPtr.ptr);
}

hipError_t hipicd_fallback_hipDrvMemcpy3D(const HIP_MEMCPY3D* p) {
  if (!p) return hipErrorInvalidValue;
  struct hipicd_copy copy = hipicd_copy_of(p);
  return finish_copy(hipicd_loader_hipDrvMemcpy3DAsync(p, hipicd_default_stream()), copy.to.address, copy.from.address);
}

hipError_t hipicd_fallback_hipMemcpyParam2D(const hip_Memcpy2D* p) {
  if (!p) return hipErrorInvalidValue;
  HIP_MEMCPY3D deep = hipicd_deepen(p);
  return hipicd_loader_hipDrvMemcpy3D(&deep);
}

hipError_t hipicd_fallback_hipMemcpyParam2DAsync(const hip_Memcpy2D* p, hipStream_t stream) {
  if (!p) return hipErrorInvalidValue;
  HIP_MEMCPY3D deep = hipicd_deepen(p);
  return hipicd_loader_hipDrvMemcpy3DAsync(&deep, stream);
}

static struct hipicd_end in_array(hipArray_const_t array, size_t x, size_t y) {
  return (struct hipicd_end){.array = (hipArray_t)array, .at = {x, y, 0}};
}

static struct hipicd_end in_memory(const void* address, size_t pitch) {
  struct hipicd_range range;
  bool on_device = hipicd_ranges_find(&hipicd_pointers, (uintptr_t)address, &range) && hipicd_on_device(&range);
  return (struct hipicd_end){.address = (char*)address, .pitch = pitch, .ordinal = on_device ? range.ordinal : HIPICD_ON_HOST};
}

static hipError_t copy_rectangle(struct hipicd_end to, struct hipicd_end from, size_t width, size_t height, hipStream_t stream) {
  HIP_MEMCPY3D p = hipicd_describe(&(struct hipicd_copy){to, from, {width, height, 1}});
  return hipicd_loader_hipDrvMemcpy3DAsync(&p, stream);
}

static hipError_t check_rectangle(hipArray_const_t array, const void* memory, size_t pitch, size_t width, hipMemcpyKind kind) {
  return !hipicd_is_direction(kind) ? hipErrorInvalidMemcpyDirection
         : !array                   ? hipErrorInvalidHandle
         : !memory                  ? hipErrorInvalidValue
         : !pitch || pitch < width  ? hipErrorInvalidPitchValue
                                    : hipSuccess;
}

hipError_t hipicd_fallback_hipMemcpy2DToArrayAsync(hipArray_t dst, size_t x, size_t y, const void* src, size_t pitch, size_t width,
                                                   size_t height, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(check_rectangle(dst, src, pitch, width, kind));
  return copy_rectangle(in_array(dst, x, y), in_memory(src, pitch), width, height, stream);
}

hipError_t hipicd_fallback_hipMemcpy2DFromArrayAsync(void* dst, size_t pitch, hipArray_const_t src, size_t x, size_t y,
                                                     size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  HIPICD_TRY(check_rectangle(src, dst, pitch, width, kind));
  return copy_rectangle(in_memory(dst, pitch), in_array(src, x, y), width, height, stream);
}

hipError_t hipicd_fallback_hipMemcpy2DToArray(hipArray_t dst, size_t x, size_t y, const void* src, size_t pitch, size_t width,
                                              size_t height, hipMemcpyKind kind) {
  return AND_WAIT(hipMemcpy2DToArrayAsync, dst, x, y, src, pitch, width, height, kind);
}

hipError_t hipicd_fallback_hipMemcpy2DFromArray(void* dst, size_t pitch, hipArray_const_t src, size_t x, size_t y, size_t width,
                                                size_t height, hipMemcpyKind kind) {
  return AND_WAIT(hipMemcpy2DFromArrayAsync, dst, pitch, src, x, y, width, height, kind);
}

hipError_t hipicd_fallback_hipMemcpy2DArrayToArray(hipArray_t dst, size_t dst_x, size_t dst_y, hipArray_const_t src, size_t src_x,
                                                   size_t src_y, size_t width, size_t height, hipMemcpyKind kind) {
  if (!hipicd_is_direction(kind)) return hipErrorInvalidMemcpyDirection;
  if (!dst || !src) return hipErrorInvalidHandle;
  hipError_t error =
      copy_rectangle(in_array(dst, dst_x, dst_y), in_array(src, src_x, src_y), width, height, hipicd_default_stream());
  return finish_copy(error, NULL, NULL);
}

// Copies within the first row of an array. Null is refused even if there is nothing to copy.
static hipError_t copy_row(struct hipicd_end to, struct hipicd_end from, size_t size, hipStream_t stream) {
  if ((!to.array && !to.address) || (!from.array && !from.address)) return hipErrorInvalidValue;
  return copy_rectangle(to, from, size, 1, stream);
}

hipError_t hipicd_fallback_hipMemcpyHtoAAsync(hipArray_t dst, size_t offset, const void* src, size_t size, hipStream_t stream) {
  return copy_row(in_array(dst, offset, 0), in_memory(src, 0), size, stream);
}

hipError_t hipicd_fallback_hipMemcpyAtoHAsync(void* dst, hipArray_t src, size_t offset, size_t size, hipStream_t stream) {
  return copy_row(in_memory(dst, 0), in_array(src, offset, 0), size, stream);
}

hipError_t hipicd_fallback_hipMemcpyHtoA(hipArray_t dst, size_t offset, const void* src, size_t size) {
  return AND_WAIT(hipMemcpyHtoAAsync, dst, offset, src, size);
}

hipError_t hipicd_fallback_hipMemcpyAtoH(void* dst, hipArray_t src, size_t offset, size_t size) {
  return AND_WAIT(hipMemcpyAtoHAsync, dst, src, offset, size);
}

hipError_t hipicd_fallback_hipMemcpyAtoA(hipArray_t dst, size_t dst_offset, hipArray_t src, size_t src_offset, size_t size) {
  return finish_copy(copy_row(in_array(dst, dst_offset, 0), in_array(src, src_offset, 0), size, hipicd_default_stream()), NULL,
                     NULL);
}

// Copies bytes that run on from the end of one of an array's rows to the start of the next.
static hipError_t copy_wrapped(struct hipicd_end array, const void* address, size_t size, hipMemcpyKind kind, bool to_array) {
  if (!hipicd_is_direction(kind)) return hipErrorInvalidMemcpyDirection;
  hipExtent whole;
  HIPICD_TRY(hipicd_measure_array(array.array, &whole, &(size_t){0}));
  if (!size) return hipSuccess;
  struct hipicd_end memory = in_memory(address, 0);
  HIPICD_TRY(hipicd_locate(&memory, (hipExtent){size, 1, 1}));
  if (array.at.x >= whole.width || array.at.y >= whole.height || size > (whole.height - array.at.y) * whole.width - array.at.x) {
    return hipErrorInvalidValue;
  }
  while (size) {  // the end of a row, whole rows, and the start of a row
    size_t room = whole.width - array.at.x, width = size < room ? size : room, height = width == whole.width ? size / width : 1;
    memory.pitch = width, memory.height = height;
    HIPICD_TRY(copy_rectangle(to_array ? array : memory, to_array ? memory : array, width, height, hipicd_default_stream()));
    array.at = (hipPos){0, array.at.y + height, 0};
    memory.address += width * height, size -= width * height;
  }
  return finish_copy(hipSuccess, NULL, NULL);
}

hipError_t hipicd_fallback_hipMemcpyToArray(hipArray_t dst, size_t x, size_t y, const void* src, size_t size, hipMemcpyKind kind) {
  return copy_wrapped(in_array(dst, x, y), src, size, kind, true);
}

hipError_t hipicd_fallback_hipMemcpyFromArray(void* dst, hipArray_const_t src, size_t x, size_t y, size_t size,
                                              hipMemcpyKind kind) {
  return copy_wrapped(in_array(src, x, y), dst, size, kind, false);
}

// The memory says which devices take part, so the ordinals are only checked.
static hipError_t without_devices(const hipMemcpy3DPeerParms* p, hipMemcpy3DParms* plain) {
  if (!p) return hipErrorInvalidValue;
  HIPICD_TRY(hipicd_check_device(p->dstDevice));
  HIPICD_TRY(hipicd_check_device(p->srcDevice));
  *plain =
      (hipMemcpy3DParms){p->srcArray, p->srcPos, p->srcPtr, p->dstArray, p->dstPos, p->dstPtr, p->extent, hipMemcpyDeviceToDevice};
  return hipSuccess;
}

hipError_t hipicd_loader_hipMemcpy3DPeer(hipMemcpy3DPeerParms* p) {
  hipMemcpy3DParms plain;
  HIPICD_TRY(without_devices(p, &plain));
  return hipicd_loader_hipMemcpy3D(&plain);
}

hipError_t hipicd_loader_hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms* p, hipStream_t stream) {
  hipMemcpy3DParms plain;
  HIPICD_TRY(without_devices(p, &plain));
  return hipicd_loader_hipMemcpy3DAsync(&plain, stream);
}

// Each set of attributes applies from its own first copy to the next set's. All but the order of access are hints.
static hipError_t check_attributes(const hipMemcpyAttributes* sets, const size_t* firsts, size_t count, size_t copies, bool* wait) {
  if (count && (!sets || !firsts || firsts[0] != 0)) return hipErrorInvalidValue;
  for (size_t i = 0; i < count; i++) {
    hipMemcpySrcAccessOrder order = sets[i].srcAccessOrder;
    if (firsts[i] >= copies || (i && firsts[i] <= firsts[i - 1]) || order < hipMemcpySrcAccessOrderStream ||
        order > hipMemcpySrcAccessOrderAny) {
      return hipErrorInvalidValue;
    }
    if (sets[i].flags & ~(hipMemcpyFlagPreferOverlapWithCompute | hipMemcpyFlagExtPreferCE)) {
      return HIPICD_REFUSE("hipMemcpyBatchAsync with a flag that is more than a hint");
    }
    *wait |= order == hipMemcpySrcAccessOrderDuringApiCall;
  }
  return hipSuccess;
}

hipError_t hipicd_fallback_hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count, hipMemcpyAttributes* attrs,
                                               size_t* attrsIdxs, size_t numAttrs, size_t* failIdx, hipStream_t stream) {
  size_t unwanted, *failed = failIdx ? failIdx : &unwanted;
  *failed = SIZE_MAX;
  if (!dsts || !srcs || !sizes || !count) return hipErrorInvalidValue;
  bool wait = false;
  HIPICD_TRY(check_attributes(attrs, attrsIdxs, numAttrs, count, &wait));
  for (*failed = 0; *failed < count; ++*failed) {
    hipExtent extent = {sizes[*failed], 1, 1};
    if (!extent.width) continue;
    HIPICD_TRY(hipicd_locate(&(struct hipicd_end){.address = dsts[*failed]}, extent));
    HIPICD_TRY(hipicd_locate(&(struct hipicd_end){.address = srcs[*failed]}, extent));
  }
  for (*failed = 0; *failed < count; ++*failed) {
    HIPICD_TRY(hipicd_loader_hipMemcpyAsync(dsts[*failed], srcs[*failed], sizes[*failed], hipMemcpyDefault, stream));
  }
  *failed = SIZE_MAX;
  return wait ? hipicd_loader_hipStreamSynchronize(stream) : hipSuccess;
}
