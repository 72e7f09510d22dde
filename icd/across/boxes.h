// Copies and fills in one to three dimensions, in the forms that the router works with.
#pragma once
#include "across.h"
#include "drivers/core/box/box.h"

enum { HIPICD_ON_HOST = -1 };

// One end of a copy: an array, or pitched memory. at.x is in bytes.
struct hipicd_end {
  hipArray_t array;
  char* address;
  size_t pitch, height;
  hipPos at;
  int ordinal;  // of the device that has the memory, or HIPICD_ON_HOST
  bool pageable;
};

struct hipicd_copy {
  struct hipicd_end to, from;
  hipExtent extent;  // its width is in bytes
};

static inline bool hipicd_is_direction(hipMemcpyKind kind) {
  return (unsigned)kind <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU;
}

// Checks a box that is not empty, and finds its device. A pitch or a height of 0 becomes that of no padding.
hipError_t hipicd_locate(struct hipicd_end* end, hipExtent extent);

// Asks an array's driver for its extent, with the width in bytes and 1 for a missing dimension.
hipError_t hipicd_measure_array(hipArray_const_t array, hipExtent* extent, size_t* element_size);

struct hipicd_copy hipicd_copy_of(const HIP_MEMCPY3D* given);

// The inverse of hipicd_copy_of. An end that has not been located must not be on the host.
HIP_MEMCPY3D hipicd_describe(const struct hipicd_copy* copy);

// These tell whether a part of an argument lies outside the routed device's domain.
bool hipicd_foreign_array(hipArray_const_t array);
bool hipicd_foreign_HIP_MEMCPY3D(const HIP_MEMCPY3D* copy);
bool hipicd_foreign_hip_Memcpy2D(const hip_Memcpy2D* copy);
bool hipicd_foreign_hipMemcpy3DParms(const hipMemcpy3DParms* copy);

HIP_MEMCPY3D hipicd_deepen(const hip_Memcpy2D* flat);
