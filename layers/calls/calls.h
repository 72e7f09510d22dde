// Turns every HIP call into one call of layer_before and one of layer_after, with a description of
// its parameters. calls.gen.c is linked into each shipped layer, which defines those two.
#pragma once
#include "handles/devices.h"
#include "hipicd/layer.h"

enum shape { SHAPE_OPAQUE, SHAPE_SIGNED, SHAPE_UNSIGNED, SHAPE_FLOAT, SHAPE_POINTER, SHAPE_TEXT, SHAPE_ENUM, SHAPE_STRUCT };

// A value of an enum, or a field of a struct.
struct member {
  const char* name;
  int value;                // a field's offset
  const struct type* type;  // a field's
};

struct type {
  enum shape shape;
  unsigned size;
  const struct member* members;  // ended by one without a name
  const struct type* pointee;    // for a pointer to one value that a call reads or writes
};

// What a parameter is for, where a layer cares. One that is `out` or a struct's is a pointer to that.
enum meaning {
  MEANS_NOTHING,
  MEANS_STREAM,
  MEANS_SYMBOL,  // a kernel or a variable
  MEANS_FUNCTION,
  MEANS_ARGUMENTS,
  MEANS_EXTRA,
  MEANS_DEVICE,
  MEANS_ERROR,
  MEANS_ADDRESS,  // of memory, and none of the next four
  MEANS_DESTINATION,
  MEANS_SOURCE,
  MEANS_ALLOCATED,
  MEANS_FREED,
  MEANS_DESTINATION_PITCH,
  MEANS_SOURCE_PITCH,
  MEANS_WIDTH,  // or the whole count, where there is no height
  MEANS_HEIGHT,
  MEANS_OFFSET,
  MEANS_DIRECTION,
  MEANS_OBJECT,  // a handle or an array, and none of the others
  MEANS_OBJECT_MADE,
  MEANS_OBJECT_DESTROYED,
  MEANS_ARRAY_ALLOCATED,
  // These are named after their types.
  MEANS_hipExtent,
  MEANS_hipPitchedPtr,
  MEANS_hipMemcpy3DParms,
  MEANS_hipMemcpy3DPeerParms,
  MEANS_hip_Memcpy2D,
  MEANS_HIP_MEMCPY3D,
  MEANS_hipMemsetParams,
  MEANS_hipKernelNodeParams,
  MEANS_hipMemAllocNodeParams,
  MEANS_hipGraphNodeParams,
  MEANS_hipLaunchConfig_t,
  MEANS_HIP_LAUNCH_CONFIG,
};

struct parameter {
  const char* name;
  const struct type* type;
  enum meaning meaning;
};

enum trait {
  DOES_KERNEL = 1 << 0,  // this and the next three put work on a stream
  DOES_COPY = 1 << 1,
  DOES_FILL = 1 << 2,
  DOES_GRAPH = 1 << 3,
  DOES_WAIT = 1 << 4,   // work may be known to have finished afterwards
  DOES_RESET = 1 << 5,  // it may destroy all that a device has
  DOES_BEGIN_CAPTURE = 1 << 6,
  DOES_EDIT_GRAPH = 1 << 7,
  DOES_GRANT_ACCESS = 1 << 8,
  DOES_IMPORT = 1 << 9,        // the memory that it makes known or forgets is not an allocation of the program's
  DOES_READ_ERROR = 1 << 10,   // its result is an earlier call's
  DOES_TO_DEVICE = 1 << 11,    // its name says that the destination is not pageable memory
  DOES_FROM_DEVICE = 1 << 12,  // and the source
};

struct function {
  const char* name;
  unsigned slot;  // an offset in struct hipicd_table
  unsigned traits;
  unsigned element_size;  // the unit of MEANS_WIDTH
  const struct type* result;
  const struct parameter* parameters;  // ended by one without a name
};

struct call {
  const struct function* function;
  const void* const* arguments;   // the address of each
  const void* result;             // for layer_after
  _Alignas(8) char scratch[128];  // the layer's own
};

extern const struct hipicd_layer_host* host;
extern const struct hipicd_table calls_table;
extern const struct type type_hipError_t;

void layer_before(struct call* call);
void layer_after(struct call* call);

// These keep errno from the layer's own work.
void call_begin(struct call* call, const struct function* function, const void* const* arguments);
void call_end(struct call* call, const void* result);

// Does what every hipicdGetLayer must. It fails if the library is in a chain already.
hipError_t calls_connect(unsigned* version, const struct hipicd_layer_host* given);

#define CALL_IS(call, name) ((call)->function->slot == offsetof(struct hipicd_table, name))

// The address of the first argument that has a meaning, or NULL.
const void* call_find(const struct call* call, enum meaning meaning);

// The value of such an argument, or 0.
uint64_t call_number(const struct call* call, enum meaning meaning);
static inline void* call_pointer(const struct call* call, enum meaning meaning) { return (void*)call_number(call, meaning); }

// hipSuccess for a function whose result is of another type.
hipError_t call_error(const struct call* call);

// The stream that the call's work goes to, which may be a special one.
hipStream_t call_stream(const struct call* call);

// The device that the call names, else the current one, or -1 if there is none.
hipDevice_t call_device(const struct call* call);

struct hipicd_layer_launch call_launch(const struct call* call);

// One end of a copy, or a fill.
struct span {
  const char* role;
  uintptr_t address;
  size_t size;
  bool on_device;  // the call says that it is not pageable memory
};

// Stores the ends that are addresses, the destination first, and returns how many there are.
int transfer_spans(const struct call* call, struct span spans[2]);

// Whether work on a stream would be captured, or would spoil a capture, instead of running.
bool stream_is_capturing(hipStream_t stream);

// Reads an integer, an enum or a pointer.
uint64_t type_read(const struct type* type, const void* value);

// NULL for a value that has none.
const char* type_enumerator(const struct type* type, int value);
