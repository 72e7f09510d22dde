// Finds the bytes that a copy or fill touches, from each way that HIP has of describing one.
#include "calls.h"
#include "drivers/core/box/box.h"

// Part of pitched memory. The width and x are in bytes.
struct box {
  const void* base;
  size_t pitch, rows;  // of the whole, and of each of its slices
  hipPos position;
  hipExtent extent;
};

// The span starts at the box's base, so that it names the allocation even where the position lies outside.
static int add(struct span* span, const char* role, bool on_device, struct box b) {
  if (!b.base || hipicd_is_empty(b.extent)) return 0;
  *span = (struct span){role, (uintptr_t)b.base, hipicd_box_end(b.pitch, b.rows, b.position, b.extent), on_device};
  return 1;
}

static const char destination[] = "the destination", source[] = "the source";

static bool is_within_device(hipMemcpyKind kind) { return kind == hipMemcpyDeviceToDevice || kind == hipMemcpyDeviceToDeviceNoCU; }
static bool to_device(hipMemcpyKind kind) { return kind == hipMemcpyHostToDevice || is_within_device(kind); }
static bool from_device(hipMemcpyKind kind) { return kind == hipMemcpyDeviceToHost || is_within_device(kind); }

static struct box pitched(hipPitchedPtr memory, hipPos position, hipExtent extent) {
  return (struct box){memory.ptr, memory.pitch, memory.ysize, position, extent};
}

// With an array at one end, the width counts its elements, so it is at most the width in bytes.
static int of_3d(const hipMemcpy3DParms* p, struct span* spans) {
  int count = p->dstArray ? 0 : add(spans, destination, to_device(p->kind), pitched(p->dstPtr, p->dstPos, p->extent));
  return count + (p->srcArray ? 0 : add(spans + count, source, from_device(p->kind), pitched(p->srcPtr, p->srcPos, p->extent)));
}

static int of_peer_3d(const hipMemcpy3DPeerParms* p, struct span* spans) {
  hipMemcpy3DParms plain = {p->srcArray, p->srcPos, p->srcPtr, p->dstArray,
                            p->dstPos,   p->dstPtr, p->extent, hipMemcpyDeviceToDevice};
  return of_3d(&plain, spans);
}

static const void* pick(hipMemoryType type, const void* on_host, const void* on_device) {
  return type == hipMemoryTypeArray ? NULL : type == hipMemoryTypeHost ? on_host : on_device;
}

#define DRIVER_END(span, role, p, end, rows, z, depth)                     \
  add(span, role, p->end##MemoryType == hipMemoryTypeDevice,               \
      (struct box){pick(p->end##MemoryType, p->end##Host, p->end##Device), \
                   p->end##Pitch,                                          \
                   rows,                                                   \
                   {p->end##XInBytes, p->end##Y, z},                       \
                   {p->WidthInBytes, p->Height, depth}})

static int of_driver_2d(const hip_Memcpy2D* p, struct span* spans) {
  int count = DRIVER_END(spans, destination, p, dst, 0, 0, 1);
  return count + DRIVER_END(spans + count, source, p, src, 0, 0, 1);
}

static int of_driver_3d(const HIP_MEMCPY3D* p, struct span* spans) {
  int count = DRIVER_END(spans, destination, p, dst, p->dstHeight, p->dstZ, p->Depth);
  return count + DRIVER_END(spans + count, source, p, src, p->srcHeight, p->srcZ, p->Depth);
}

static int of_fill(const hipMemsetParams* p, struct span* spans) {
  return add(
      spans, destination, true,
      (struct box){.base = p->dst, .pitch = p->pitch, .extent = {hipicd_mul_add(p->width, p->elementSize, 0), p->height, 1}});
}

static int of_parameters(const struct call* call, struct span* spans) {
  unsigned traits = call->function->traits;
  hipMemcpyKind kind = call_find(call, MEANS_DIRECTION) ? call_number(call, MEANS_DIRECTION) : hipMemcpyDefault;
  hipExtent extent = {hipicd_mul_add(call_number(call, MEANS_WIDTH), call->function->element_size, 0),
                      call_find(call, MEANS_HEIGHT) ? call_number(call, MEANS_HEIGHT) : 1, 1};
  struct box to = {
      .base = call_pointer(call, MEANS_DESTINATION), .pitch = call_number(call, MEANS_DESTINATION_PITCH), .extent = extent};
  struct box from = {.base = call_pointer(call, MEANS_SOURCE), .pitch = call_number(call, MEANS_SOURCE_PITCH), .extent = extent};
  int count = add(spans, destination, traits & DOES_TO_DEVICE || to_device(kind), to);
  return count + add(spans + count, source, traits & DOES_FROM_DEVICE || from_device(kind), from);
}

int transfer_spans(const struct call* call, struct span spans[2]) {
  const void* p;
  if ((p = call_pointer(call, MEANS_hipMemcpy3DParms))) return of_3d(p, spans);
  if ((p = call_pointer(call, MEANS_hipMemcpy3DPeerParms))) return of_peer_3d(p, spans);
  if ((p = call_pointer(call, MEANS_hip_Memcpy2D))) return of_driver_2d(p, spans);
  if ((p = call_pointer(call, MEANS_HIP_MEMCPY3D))) return of_driver_3d(p, spans);
  if ((p = call_pointer(call, MEANS_hipMemsetParams))) return of_fill(p, spans);
  const hipGraphNodeParams* node = call_pointer(call, MEANS_hipGraphNodeParams);
  if (node && node->type == hipGraphNodeTypeMemcpy) return of_3d(&node->memcpy.copyParams, spans);
  if (node && node->type == hipGraphNodeTypeMemset) return of_fill(&node->memset, spans);
  const hipPitchedPtr* memory = call_find(call, MEANS_hipPitchedPtr);
  const hipExtent* extent = call_find(call, MEANS_hipExtent);
  if (memory && extent) return add(spans, destination, true, pitched(*memory, (hipPos){0}, *extent));
  return of_parameters(call, spans);
}
