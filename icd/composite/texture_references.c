// Texture references, for every driver. A reference is a variable that holds a texture object, so
// binding makes an object and copies the reference to the current device.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "drivers/core/format/format.h"
#include "icd/router/router.h"

// A reference that hipModuleGetTexRef made. The program may keep it for ever.
struct module_reference {
  textureReference reference;
  struct module_reference* next;
  hipModule_t module;
  char name[];
};

// The object to which a reference is bound on one device.
struct binding {
  struct binding* next;
  const textureReference* reference;
  int ordinal;
  hipTextureObject_t object;
  size_t offset;  // in bytes, from the texture's start to the address that the program gave
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct module_reference* module_references;
static struct binding* bindings;

static hipError_t module_variable(void** address, hipModule_t module, const char* name) {
  size_t size;
  HIPICD_TRY(hipicd_loader_hipModuleGetGlobal(address, &size, module, name));
  return size == sizeof(textureReference) ? hipSuccess : hipErrorNotFound;
}

hipError_t hipicd_loader_hipModuleGetTexRef(textureReference** result, hipModule_t module, const char* name) {
  if (!result || !name || !*name) return hipErrorInvalidValue;
  HIPICD_TRY(module_variable(&(void*){NULL}, module, name));
  pthread_mutex_lock(&lock);
  struct module_reference* r = module_references;
  while (r && (r->module != module || strcmp(r->name, name) != 0)) r = r->next;
  if (!r && (r = malloc(sizeof *r + strlen(name) + 1))) {
    *r = (struct module_reference){
        {.readMode = hipReadModeNormalizedFloat, .format = HIP_AD_FORMAT_FLOAT, .numChannels = 1}, module_references, module};
    strcpy(r->name, name);
    module_references = r;
  }
  pthread_mutex_unlock(&lock);
  if (!r) return hipErrorOutOfMemory;
  *result = &r->reference;
  return hipSuccess;
}

// Finds the copy of a reference that kernels read.
static hipError_t device_copy(void** address, const textureReference* reference) {
  if (!reference) return hipErrorInvalidValue;
  pthread_mutex_lock(&lock);
  const struct module_reference* r = module_references;
  while (r && &r->reference != reference) r = r->next;
  pthread_mutex_unlock(&lock);
  if (r) return module_variable(address, r->module, r->name);
  size_t size;
  HIPICD_TRY(hipicd_loader_hipGetSymbolSize(&size, reference));
  return size == sizeof *reference ? hipicd_loader_hipGetSymbolAddress(address, reference) : hipErrorInvalidSymbol;
}

// Returns the current device's binding of a reference, or NULL. The caller holds the lock.
static struct binding* binding_of(const textureReference* reference) {
  struct binding* b = bindings;
  while (b && (b->reference != reference || b->ordinal != hipicd_self.device)) b = b->next;
  return b;
}

// Binds a reference to an object, or to none, and destroys the one that this leaves unused.
static hipError_t install(const textureReference* reference, void* copy, hipTextureObject_t object, size_t offset) {
  textureReference bound = *reference;
  bound.textureObject = object;
  hipError_t result = hipicd_loader_hipMemcpy(copy, &bound, sizeof bound, hipMemcpyHostToDevice);
  pthread_mutex_lock(&lock);
  struct binding* b = binding_of(reference);
  if (!b && (b = malloc(sizeof *b))) {
    *b = (struct binding){bindings, reference, hipicd_self.device, NULL, 0};
    bindings = b;
  }
  hipTextureObject_t unused = object;
  if (b && result == hipSuccess) {
    unused = b->object;
    b->object = ((textureReference*)reference)->textureObject = object;
    b->offset = offset;
  }
  pthread_mutex_unlock(&lock);
  if (unused) HIPICD_TRY(hipicd_loader_hipDestroyTextureObject(unused));
  return b ? result : hipErrorOutOfMemory;
}

hipError_t hipicd_forget_texture_bindings(void) {
  pthread_mutex_lock(&lock);
  for (struct binding* b = bindings; b; b = b->next) {
    if (b->ordinal == hipicd_self.routed->ordinal) b->object = NULL;
  }
  pthread_mutex_unlock(&lock);
  return hipSuccess;
}

static hipError_t bind_to(const textureReference* r, const hipResourceDesc* resource, const hipResourceViewDesc* view,
                          size_t offset) {
  void* copy;
  HIPICD_TRY(device_copy(&copy, r));
  hipTextureDesc sampler = {
      .addressMode = {r->addressMode[0], r->addressMode[1], r->addressMode[2]},
      .filterMode = r->filterMode,
      .readMode = r->readMode,
      .sRGB = r->sRGB,
      .normalizedCoords = r->normalized,
      .maxAnisotropy = r->maxAnisotropy,
      .mipmapFilterMode = r->mipmapFilterMode,
      .mipmapLevelBias = r->mipmapLevelBias,
      .minMipmapLevelClamp = r->minMipmapLevelClamp,
      .maxMipmapLevelClamp = r->maxMipmapLevelClamp,
  };
  hipTextureObject_t object;
  HIPICD_TRY(hipicd_loader_hipCreateTextureObject(&object, resource, &sampler, view));
  return install(r, copy, object, offset);
}

hipError_t hipicd_loader_hipUnbindTexture(const textureReference* reference) {
  void* copy;
  HIPICD_TRY(device_copy(&copy, reference));
  return install(reference, copy, NULL, 0);
}

// Tells how far an address lies past one at which a texture can start. The program must ask, unless it is 0.
static hipError_t misalignment(size_t* bytes, size_t* asked, const void* address) {
  int alignment;
  HIPICD_TRY(hipicd_loader_hipDeviceGetAttribute(&alignment, hipDeviceAttributeTextureAlignment, hipicd_self.device));
  *bytes = alignment > 0 ? (uintptr_t)address % alignment : 0;
  if (asked) *asked = *bytes;
  return address && (asked || !*bytes) ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipicd_loader_hipBindTexture(size_t* offset, const textureReference* reference, const void* address,
                                        const hipChannelFormatDesc* format, size_t size) {
  size_t before, allocated;
  void* base;
  HIPICD_TRY(misalignment(&before, offset, address));
  if (!format || hipicd_loader_hipMemGetAddressRange(&base, &allocated, (void*)address)) return hipErrorInvalidValue;
  // The size that HIP's headers give by default is UINT_MAX.
  size_t rest = allocated - ((const char*)address - (const char*)base);
  hipResourceDesc resource = {hipResourceTypeLinear,
                              .res.linear = {(char*)address - before, *format, before + (size < rest ? size : rest)}};
  return bind_to(reference, &resource, NULL, before);
}

hipError_t hipicd_loader_hipBindTexture2D(size_t* offset, const textureReference* reference, const void* address,
                                          const hipChannelFormatDesc* format, size_t width, size_t height, size_t pitch) {
  size_t before;
  HIPICD_TRY(misalignment(&before, offset, address));
  size_t texel = format ? hipicd_element_size(*format) : 0;
  if (!texel || before % texel) return hipErrorInvalidValue;
  hipResourceDesc resource = {hipResourceTypePitch2D,
                              .res.pitch2D = {(char*)address - before, *format, width + before / texel, height, pitch}};
  return bind_to(reference, &resource, NULL, before);
}

static hipError_t bind_as(const textureReference* reference, hipResourceDesc resource, const hipChannelFormatDesc* format) {
  for (int i = 0; format && i < HIPICD_PLAIN_VIEWS; i++) {
    struct hipicd_element_format candidate = hipicd_element_format_at(i);
    if (memcmp(&candidate.desc, format, sizeof *format) == 0) {
      return bind_to(reference, &resource, &(hipResourceViewDesc){.format = candidate.view}, 0);
    }
  }
  return hipErrorInvalidValue;
}

static hipResourceDesc array_resource(hipArray_const_t array) {
  return (hipResourceDesc){hipResourceTypeArray, .res.array.array = (hipArray_t)array};
}

static hipResourceDesc mipmap_resource(hipMipmappedArray_const_t mipmap) {
  return (hipResourceDesc){hipResourceTypeMipmappedArray, .res.mipmap.mipmap = (hipMipmappedArray_t)mipmap};
}

hipError_t hipicd_loader_hipBindTextureToArray(const textureReference* reference, hipArray_const_t array,
                                               const hipChannelFormatDesc* format) {
  return bind_as(reference, array_resource(array), format);
}

hipError_t hipicd_loader_hipBindTextureToMipmappedArray(const textureReference* reference, hipMipmappedArray_const_t mipmap,
                                                        const hipChannelFormatDesc* format) {
  return bind_as(reference, mipmap_resource(mipmap), format);
}

static hipError_t bind_in_own_format(textureReference* reference, hipResourceDesc resource, unsigned flags) {
  return flags == HIP_TRSA_OVERRIDE_FORMAT ? bind_to(reference, &resource, NULL, 0) : hipErrorInvalidValue;
}

hipError_t hipicd_loader_hipTexRefSetArray(textureReference* reference, hipArray_const_t array, unsigned flags) {
  return bind_in_own_format(reference, array_resource(array), flags);
}

hipError_t hipicd_loader_hipTexRefSetMipmappedArray(textureReference* reference, hipMipmappedArray_t mipmap, unsigned flags) {
  return bind_in_own_format(reference, mipmap_resource(mipmap), flags);
}

hipError_t hipicd_loader_hipTexRefSetAddress(size_t* offset, textureReference* reference, hipDeviceptr_t address, size_t size) {
  if (!reference) return hipErrorInvalidValue;
  hipChannelFormatDesc format = hipicd_channel_format(reference->format, reference->numChannels);
  return hipicd_loader_hipBindTexture(offset, reference, address, &format, size);
}

hipError_t hipicd_loader_hipTexRefSetAddress2D(textureReference* reference, const HIP_ARRAY_DESCRIPTOR* shape,
                                               hipDeviceptr_t address, size_t pitch) {
  if (!shape) return hipErrorInvalidValue;
  hipChannelFormatDesc format = hipicd_channel_format(shape->Format, shape->NumChannels);
  return hipicd_loader_hipBindTexture2D(NULL, reference, address, &format, shape->Width, shape->Height, pitch);
}

static struct binding current_binding(const textureReference* reference) {
  pthread_mutex_lock(&lock);
  const struct binding* b = binding_of(reference);
  struct binding copy = b ? *b : (struct binding){0};
  pthread_mutex_unlock(&lock);
  return copy;
}

hipError_t hipicd_loader_hipGetTextureAlignmentOffset(size_t* offset, const textureReference* reference) {
  if (!offset || !reference) return hipErrorInvalidValue;
  *offset = current_binding(reference).offset;
  return hipSuccess;
}

static hipError_t bound_resource(hipResourceDesc* resource, const textureReference* reference) {
  hipTextureObject_t object = current_binding(reference).object;
  return object ? hipicd_loader_hipGetTextureObjectResourceDesc(resource, object) : hipErrorInvalidValue;
}

hipError_t hipicd_loader_hipTexRefGetArray(hipArray_t* array, const textureReference* reference) {
  hipResourceDesc resource;
  HIPICD_TRY(bound_resource(&resource, reference));
  if (!array || resource.resType != hipResourceTypeArray) return hipErrorInvalidValue;
  *array = resource.res.array.array;
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefGetMipMappedArray(hipMipmappedArray_t* mipmap, const textureReference* reference) {
  hipResourceDesc resource;
  HIPICD_TRY(bound_resource(&resource, reference));
  if (!mipmap || resource.resType != hipResourceTypeMipmappedArray) return hipErrorInvalidValue;
  *mipmap = resource.res.mipmap.mipmap;
  return hipSuccess;
}

hipError_t hipicd_loader_hipTexRefGetAddress(hipDeviceptr_t* address, const textureReference* reference) {
  hipResourceDesc resource;
  HIPICD_TRY(bound_resource(&resource, reference));
  if (!address || (resource.resType != hipResourceTypeLinear && resource.resType != hipResourceTypePitch2D)) {
    return hipErrorInvalidValue;
  }
  *address = resource.res.linear.devPtr;  // both start with it
  return hipSuccess;
}
