// Memory calls that are made of other calls, for a driver that lacks them.
#include "fatbin.h"
#include "handles/pointers/pointers.h"
#include "icd/across/across.h"

// Device memory is filled on its own device's default stream, and host memory on the current one's.
static int filler_of(const void* dst) {
  hipicd_route_copy(dst, NULL);
  return hipicd_self.routed->ordinal;
}

// A fill of the current device's memory may return early. Any other is seen at once.
static hipError_t finish_fill(hipError_t error, const void* dst) {
  struct hipicd_range range;
  if (error != hipSuccess || !hipicd_ranges_find(&hipicd_pointers, (uintptr_t)dst, &range) ||
      (range.kind == HIPICD_DEVICE_MEMORY && range.ordinal == hipicd_self.device && !range.synchronous)) {
    return error;
  }
  return hipicd_across_finish(filler_of(dst), hipicd_default_stream());
}

#define FILL(name, dst, ...) \
  finish_fill(HIPICD_ON_DEVICE(filler_of(dst), hipicd_loader_##name(dst, __VA_ARGS__, hipicd_default_stream())), dst)

hipError_t hipicd_fallback_hipMemsetD8(hipDeviceptr_t dst, unsigned char value, size_t count) {
  return FILL(hipMemsetD8Async, dst, value, count);
}

hipError_t hipicd_fallback_hipMemsetD16(hipDeviceptr_t dst, unsigned short value, size_t count) {
  return FILL(hipMemsetD16Async, dst, value, count);
}

hipError_t hipicd_fallback_hipMemsetD32(hipDeviceptr_t dst, int value, size_t count) {
  return FILL(hipMemsetD32Async, dst, value, count);
}

hipError_t hipicd_fallback_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  return FILL(hipMemset2DAsync, dst, pitch, value, width, height);
}

hipError_t hipicd_fallback_hipMemsetD2D16(hipDeviceptr_t dst, size_t pitch, unsigned short value, size_t width, size_t height) {
  return FILL(hipMemsetD2D16Async, dst, pitch, value, width, height);
}

hipError_t hipicd_fallback_hipMemsetD2D32(hipDeviceptr_t dst, size_t pitch, unsigned value, size_t width, size_t height) {
  return FILL(hipMemsetD2D32Async, dst, pitch, value, width, height);
}

hipError_t hipicd_fallback_hipMemset3D(hipPitchedPtr dst, int value, hipExtent extent) {
  hipicd_route_copy(dst.ptr, NULL);
  HIPICD_TRY(hipicd_across_follow_current());
  return finish_fill(
      HIPICD_ON_DEVICE(filler_of(dst.ptr), hipicd_loader_hipMemset3DAsync(dst, value, extent, hipicd_default_stream())), dst.ptr);
}

hipChannelFormatDesc hipicd_loader_hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return (hipChannelFormatDesc){x, y, z, w, kind};
}

hipError_t hipicd_fallback_hipGetSymbolAddress(void** address, const void* symbol) {
  return address ? hipicd_fatbin_variable(symbol, address, &(size_t){0}) : hipErrorInvalidValue;
}

hipError_t hipicd_fallback_hipGetSymbolSize(size_t* size, const void* symbol) {
  return size ? hipicd_fatbin_variable(symbol, &(void*){NULL}, size) : hipErrorInvalidValue;
}

// Finds the part of a variable that a copy touches. with_host is the copy's direction if its other end is the host.
static hipError_t find_part(const void* symbol, size_t offset, size_t size, hipMemcpyKind kind, hipMemcpyKind with_host,
                            void** part) {
  if (kind != with_host && kind != hipMemcpyDeviceToDevice && kind != hipMemcpyDeviceToDeviceNoCU && kind != hipMemcpyDefault) {
    return hipErrorInvalidMemcpyDirection;
  }
  size_t whole;
  HIPICD_TRY(hipicd_fatbin_variable(symbol, part, &whole));
  if (offset > whole || size > whole - offset) return hipErrorInvalidValue;
  *part = (char*)*part + offset;
  return hipSuccess;
}

hipError_t hipicd_fallback_hipMemcpyToSymbol(const void* symbol, const void* src, size_t size, size_t offset, hipMemcpyKind kind) {
  void* dst;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyHostToDevice, &dst));
  return hipicd_loader_hipMemcpy(dst, src, size, kind);
}

hipError_t hipicd_fallback_hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t size, size_t offset,
                                                  hipMemcpyKind kind, hipStream_t stream) {
  void* dst;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyHostToDevice, &dst));
  return hipicd_loader_hipMemcpyAsync(dst, src, size, kind, stream);
}

hipError_t hipicd_fallback_hipMemcpyFromSymbol(void* dst, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind) {
  void* src;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyDeviceToHost, &src));
  return hipicd_loader_hipMemcpy(dst, src, size, kind);
}

hipError_t hipicd_fallback_hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind,
                                                    hipStream_t stream) {
  void* src;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyDeviceToHost, &src));
  return hipicd_loader_hipMemcpyAsync(dst, src, size, kind, stream);
}
