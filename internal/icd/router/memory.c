// Memory calls that are made of other calls.
#include "icd/pointers/ranges.h"
#include "router.h"
#include "shim/fatbin.h"

// A fill of device memory may return early, but the host must see one of its own memory at once.
static hipError_t finish_fill(hipError_t error, const void* dst) {
  struct hipicd_range range;
  if (error != hipSuccess || !hipicd_ranges_find(&hipicd_pointers, (uintptr_t)dst, &range) ||
      range.kind == HIPICD_DEVICE_MEMORY) {
    return error;
  }
  return hipicd_loader_hipStreamSynchronize(hipicd_default_stream());
}

hipError_t hipicd_loader_hipMemsetD8(hipDeviceptr_t dst, unsigned char value, size_t count) {
  return finish_fill(hipicd_loader_hipMemsetD8Async(dst, value, count, hipicd_default_stream()), dst);
}

hipError_t hipicd_loader_hipMemsetD16(hipDeviceptr_t dst, unsigned short value, size_t count) {
  return finish_fill(hipicd_loader_hipMemsetD16Async(dst, value, count, hipicd_default_stream()), dst);
}

hipError_t hipicd_loader_hipMemsetD32(hipDeviceptr_t dst, int value, size_t count) {
  return finish_fill(hipicd_loader_hipMemsetD32Async(dst, value, count, hipicd_default_stream()), dst);
}

hipError_t hipicd_loader_hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  return finish_fill(hipicd_loader_hipMemset2DAsync(dst, pitch, value, width, height, hipicd_default_stream()), dst);
}

hipError_t hipicd_loader_hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                                     size_t height, hipMemcpyKind kind) {
  HIPICD_TRY(hipicd_loader_hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, hipicd_default_stream()));
  return hipicd_loader_hipStreamSynchronize(hipicd_default_stream());
}

hipChannelFormatDesc hipicd_loader_hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return (hipChannelFormatDesc){x, y, z, w, kind};
}

// Finds a variable on the device of a stream.
static hipError_t find_variable(const void* symbol, hipStream_t stream, void** address, size_t* size) {
  HIPICD_TRY(hipicd_need_devices());
  HIPICD_TRY(hipicd_route_stream(&stream, hipErrorContextIsDestroyed));
  return hipicd_fatbin_variable(symbol, address, size);
}

hipError_t hipicd_loader_hipGetSymbolAddress(void** address, const void* symbol) {
  return address ? find_variable(symbol, NULL, address, &(size_t){0}) : hipErrorInvalidValue;
}

hipError_t hipicd_loader_hipGetSymbolSize(size_t* size, const void* symbol) {
  return size ? find_variable(symbol, NULL, &(void*){NULL}, size) : hipErrorInvalidValue;
}

// Finds the part of a variable that a copy touches. with_host is the copy's direction if its other end is the host.
static hipError_t find_part(const void* symbol, size_t offset, size_t size, hipMemcpyKind kind, hipMemcpyKind with_host,
                            hipStream_t stream, void** part) {
  if (kind != with_host && kind != hipMemcpyDeviceToDevice && kind != hipMemcpyDeviceToDeviceNoCU &&
      kind != hipMemcpyDefault) {
    return hipErrorInvalidMemcpyDirection;
  }
  size_t whole;
  HIPICD_TRY(find_variable(symbol, stream, part, &whole));
  if (offset > whole || size > whole - offset) return hipErrorInvalidValue;
  *part = (char*)*part + offset;
  return hipSuccess;
}

hipError_t hipicd_loader_hipMemcpyToSymbol(const void* symbol, const void* src, size_t size, size_t offset,
                                           hipMemcpyKind kind) {
  void* dst;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyHostToDevice, NULL, &dst));
  return hipicd_loader_hipMemcpy(dst, src, size, kind);
}

hipError_t hipicd_loader_hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t size, size_t offset,
                                                hipMemcpyKind kind, hipStream_t stream) {
  void* dst;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyHostToDevice, stream, &dst));
  return hipicd_loader_hipMemcpyAsync(dst, src, size, kind, stream);
}

hipError_t hipicd_loader_hipMemcpyFromSymbol(void* dst, const void* symbol, size_t size, size_t offset,
                                             hipMemcpyKind kind) {
  void* src;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyDeviceToHost, NULL, &src));
  return hipicd_loader_hipMemcpy(dst, src, size, kind);
}

hipError_t hipicd_loader_hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t size, size_t offset,
                                                  hipMemcpyKind kind, hipStream_t stream) {
  void* src;
  HIPICD_TRY(find_part(symbol, offset, size, kind, hipMemcpyDeviceToHost, stream, &src));
  return hipicd_loader_hipMemcpyAsync(dst, src, size, kind, stream);
}
