// Calls into libcuda. Each function of functions.h is here under its own name, with a first parameter that says where to call it.
#pragma once
#include <stdint.h>

#include "functions.h"
#include "types.h"

#define CUDA_FUNCTIONS(X) CUDA_GLOBAL_FUNCTIONS(X) CUDA_CONTEXT_FUNCTIONS(X)
#define CUDA_LIST(...) __VA_ARGS__

#define CUDA_INDEX(name, parameters, arguments) index_of_##name,
enum { CUDA_FUNCTIONS(CUDA_INDEX) CUDA_FUNCTION_COUNT };

#define CUDA_NAME(name, parameters, arguments) #name,
static inline const char* cuda_function_name(int index) { return (const char*[]){CUDA_FUNCTIONS(CUDA_NAME)}[index]; }

// A library, and one of its contexts or 0. It holds integers, so that cgo need not search it for Go's pointers at each call.
typedef struct {
  uintptr_t functions[CUDA_FUNCTION_COUNT];
  uintptr_t context;
} cuda_api;

#define CUDA_CALL(name, parameters, arguments) ((CUresult(*) parameters)api->functions[index_of_##name]) arguments

#define CUDA_DEFINE_GLOBAL(name, parameters, arguments) \
  static inline CUresult name(const cuda_api* api, CUDA_LIST parameters) { return CUDA_CALL(name, parameters, arguments); }
CUDA_GLOBAL_FUNCTIONS(CUDA_DEFINE_GLOBAL)

// The current context belongs to a thread. Goroutines change threads between calls, and the program may use CUDA on its own
// threads, so each call makes the context current, and then restores what it found.
#define CUDA_DEFINE_IN_CONTEXT(name, parameters, arguments)                \
  static inline CUresult name(const cuda_api* api, CUDA_LIST parameters) { \
    CUcontext ours = (CUcontext)api->context;                              \
    CUresult result = cuCtxPushCurrent_v2(api, ours);                      \
    if (result != CUDA_SUCCESS) return result;                             \
    result = CUDA_CALL(name, parameters, arguments);                       \
    cuCtxPopCurrent_v2(api, &ours);                                        \
    return result;                                                         \
  }
CUDA_CONTEXT_FUNCTIONS(CUDA_DEFINE_IN_CONTEXT)
