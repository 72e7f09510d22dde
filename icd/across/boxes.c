#include "boxes.h"

#include "drivers/core/format/format.h"
#include "handles/pointers/pointers.h"

hipError_t hipicd_measure_array(hipArray_const_t array, hipExtent* extent, size_t* element_size) {
  HIP_ARRAY3D_DESCRIPTOR shape;
  hipError_t error = hipicd_loader_hipArray3DGetDescriptor(&shape, (hipArray_t)array);
  if (error != hipSuccess) return error == hipErrorNotSupported ? error : hipErrorInvalidValue;
  *element_size = hipicd_element_size(hipicd_channel_format(shape.Format, shape.NumChannels));
  if (!*element_size) return hipErrorInvalidValue;
  *extent = (hipExtent){shape.Width * *element_size, shape.Height ? shape.Height : 1, shape.Depth ? shape.Depth : 1};
  return hipSuccess;
}

static hipError_t locate_in_array(struct hipicd_end* end, hipExtent extent) {
  hipExtent whole;
  HIPICD_TRY(hipicd_measure_array(end->array, &whole, &(size_t){0}));
  end->ordinal = hipicd_self.routed->ordinal;
  return hipicd_box_within(end->at, extent, whole) ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipicd_locate(struct hipicd_end* end, hipExtent extent) {
  if (end->array) return locate_in_array(end, extent);
  uintptr_t address = (uintptr_t)end->address;
  struct hipicd_box_layout box = hipicd_box_lay_out(address, end->pitch, end->height, end->at, extent);
  struct hipicd_range range;
  bool known = hipicd_ranges_find(&hipicd_pointers, address, &range);
  if (!box.valid || (known && !hipicd_fits(address, box.end, range.base + range.size))) return hipErrorInvalidValue;
  end->pitch = box.pitch;
  end->height = box.height;
  end->ordinal = known && hipicd_on_device(&range) ? range.ordinal : HIPICD_ON_HOST;
  end->pageable = !known;
  return hipSuccess;
}

// An end of an unknown type has neither an array nor an address.
static struct hipicd_end end_of(hipMemoryType type, const void* host, void* device, hipArray_t array, size_t pitch, size_t height,
                                hipPos at) {
  struct hipicd_end end = {.pitch = pitch, .height = height, .at = at};
  if (type == hipMemoryTypeArray) end.array = array;
  if (type == hipMemoryTypeHost) end.address = (char*)host;
  if (type == hipMemoryTypeDevice || type == hipMemoryTypeUnified || type == hipMemoryTypeManaged) end.address = device;
  return end;
}

struct hipicd_copy hipicd_copy_of(const HIP_MEMCPY3D* p) {
  return (struct hipicd_copy){end_of(p->dstMemoryType, p->dstHost, p->dstDevice, p->dstArray, p->dstPitch, p->dstHeight,
                                     (hipPos){p->dstXInBytes, p->dstY, p->dstZ}),
                              end_of(p->srcMemoryType, p->srcHost, p->srcDevice, p->srcArray, p->srcPitch, p->srcHeight,
                                     (hipPos){p->srcXInBytes, p->srcY, p->srcZ}),
                              {p->WidthInBytes, p->Height, p->Depth}};
}

static hipMemoryType type_of(const struct hipicd_end* end) {
  return end->array ? hipMemoryTypeArray : end->ordinal == HIPICD_ON_HOST ? hipMemoryTypeHost : hipMemoryTypeDevice;
}

HIP_MEMCPY3D hipicd_describe(const struct hipicd_copy* copy) {
  const struct hipicd_end *to = &copy->to, *from = &copy->from;
  return (HIP_MEMCPY3D){.dstMemoryType = type_of(to),
                        .dstHost = to->address,
                        .dstDevice = to->address,
                        .dstArray = to->array,
                        .dstXInBytes = to->at.x,
                        .dstY = to->at.y,
                        .dstZ = to->at.z,
                        .dstPitch = to->pitch,
                        .dstHeight = to->height,
                        .srcMemoryType = type_of(from),
                        .srcHost = from->address,
                        .srcDevice = from->address,
                        .srcArray = from->array,
                        .srcXInBytes = from->at.x,
                        .srcY = from->at.y,
                        .srcZ = from->at.z,
                        .srcPitch = from->pitch,
                        .srcHeight = from->height,
                        .WidthInBytes = copy->extent.width,
                        .Height = copy->extent.height,
                        .Depth = copy->extent.depth};
}

HIP_MEMCPY3D hipicd_deepen(const hip_Memcpy2D* p) {
  return (HIP_MEMCPY3D){.dstMemoryType = p->dstMemoryType,
                        .dstHost = p->dstHost,
                        .dstDevice = p->dstDevice,
                        .dstArray = p->dstArray,
                        .dstXInBytes = p->dstXInBytes,
                        .dstY = p->dstY,
                        .dstPitch = p->dstPitch,
                        .srcMemoryType = p->srcMemoryType,
                        .srcHost = p->srcHost,
                        .srcDevice = p->srcDevice,
                        .srcArray = p->srcArray,
                        .srcXInBytes = p->srcXInBytes,
                        .srcY = p->srcY,
                        .srcPitch = p->srcPitch,
                        .WidthInBytes = p->WidthInBytes,
                        .Height = p->Height,
                        .Depth = 1};
}

bool hipicd_foreign_array(hipArray_const_t array) {
  struct hipicd_range range;
  return hipicd_several_domains && hipicd_ranges_find(&hipicd_objects, (uintptr_t)array, &range) &&
         hipicd_foreign_device(range.ordinal);
}

static bool foreign_end(hipArray_const_t array, const void* address) {
  return hipicd_foreign_array(array) || hipicd_foreign_memory(address, false);
}

bool hipicd_foreign_HIP_MEMCPY3D(const HIP_MEMCPY3D* given) {
  if (!given || !hipicd_several_domains) return false;
  struct hipicd_copy copy = hipicd_copy_of(given);
  return foreign_end(copy.to.array, copy.to.address) || foreign_end(copy.from.array, copy.from.address);
}

bool hipicd_foreign_hip_Memcpy2D(const hip_Memcpy2D* flat) {
  if (!flat) return false;
  HIP_MEMCPY3D deep = hipicd_deepen(flat);
  return hipicd_foreign_HIP_MEMCPY3D(&deep);
}

bool hipicd_foreign_hipMemcpy3DParms(const hipMemcpy3DParms* p) {
  return p && (foreign_end(p->dstArray, p->dstPtr.ptr) || foreign_end(p->srcArray, p->srcPtr.ptr));
}
