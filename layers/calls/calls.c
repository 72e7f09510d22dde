#include "calls.h"

#include <errno.h>
#include <string.h>

const struct hipicd_layer_host* host;

// Until then no driver is asked about capture, which it may not have.
static bool any_capture;

hipError_t calls_connect(unsigned* version, const struct hipicd_layer_host* given) {
  if (host) return hipErrorAlreadyAcquired;
  if (given->size < sizeof *given || given->next->size < sizeof *given->next) return hipErrorInsufficientDriver;
  *version = HIPICD_LAYER_VERSION;
  host = given;
  return hipSuccess;
}

void call_begin(struct call* call, const struct function* function, const void* const* arguments) {
  int saved = errno;
  *call = (struct call){.function = function, .arguments = arguments};
  if (function->traits & DOES_BEGIN_CAPTURE) __atomic_store_n(&any_capture, true, __ATOMIC_SEQ_CST);
  layer_before(call);
  errno = saved;
}

void call_end(struct call* call, const void* result) {
  int saved = errno;
  call->result = result;
  layer_after(call);
  errno = saved;
}

static int index_of(const struct call* call, enum meaning meaning) {
  for (int i = 0; call->function->parameters[i].name; i++) {
    if (call->function->parameters[i].meaning == meaning) return i;
  }
  return -1;
}

const void* call_find(const struct call* call, enum meaning meaning) {
  int i = index_of(call, meaning);
  return i < 0 ? NULL : call->arguments[i];
}

uint64_t call_number(const struct call* call, enum meaning meaning) {
  int i = index_of(call, meaning);
  return i < 0 ? 0 : type_read(call->function->parameters[i].type, call->arguments[i]);
}

hipError_t call_error(const struct call* call) {
  return call->function->result == &type_hipError_t ? *(const hipError_t*)call->result : hipSuccess;
}

// The configuration is a stack, so the way to read its top is to pop it and push it again.
static hipStream_t configured_stream(void) {
  dim3 grid, block;
  size_t shared;
  hipStream_t stream;
  if (host->loader->__hipPopCallConfiguration(&grid, &block, &shared, &stream) == hipSuccess) {
    host->loader->__hipPushCallConfiguration(grid, block, shared, stream);
  }
  return stream;
}

hipStream_t call_stream(const struct call* call) {
  const hipLaunchConfig_t* config = call_pointer(call, MEANS_hipLaunchConfig_t);
  const HIP_LAUNCH_CONFIG* driver_config = call_pointer(call, MEANS_HIP_LAUNCH_CONFIG);
  if (config) return config->stream;
  if (driver_config) return driver_config->hStream;
  if (CALL_IS(call, hipLaunchByPtr)) return configured_stream();
  return call_find(call, MEANS_STREAM) ? call_pointer(call, MEANS_STREAM) : host->default_stream();
}

hipDevice_t call_device(const struct call* call) {
  return call_find(call, MEANS_DEVICE) ? (hipDevice_t)call_number(call, MEANS_DEVICE) : host->resolve_stream(&(hipStream_t){NULL});
}

struct hipicd_layer_launch call_launch(const struct call* call) {
  return (struct hipicd_layer_launch){call_pointer(call, MEANS_SYMBOL), call_pointer(call, MEANS_FUNCTION),
                                      call_pointer(call, MEANS_ARGUMENTS), call_pointer(call, MEANS_EXTRA)};
}

bool stream_is_capturing(hipStream_t stream) {
  if (!__atomic_load_n(&any_capture, __ATOMIC_SEQ_CST)) return false;
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  return host->loader->hipStreamIsCapturing(stream, &status) == hipErrorStreamCaptureImplicit ||
         status != hipStreamCaptureStatusNone;
}

uint64_t type_read(const struct type* type, const void* value) {
  _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a narrow value is the start of a wide one");
  uint64_t bits = 0;
  memcpy(&bits, value, type->size);
  unsigned spare = 64 - 8 * type->size;
  return type->shape == SHAPE_SIGNED || type->shape == SHAPE_ENUM ? (uint64_t)((int64_t)(bits << spare) >> spare) : bits;
}

const char* type_enumerator(const struct type* type, int value) {
  const struct member* member = type->members;
  while (member->name && member->value != value) member++;
  return member->name;
}
