// `hipicd cc` finds this before AMD's header of the same name. rocPRIM's config.hpp includes it just before it looks at
// the target, so this is where rocPRIM can be told what portable code can do, wherever its headers come from.
#pragma GCC system_header

#include_next <hip/hip_bfloat16.h>

#if defined(ROCPRIM_CONFIG_HPP_) && !defined(ROCPRIM_WARP_SIZE_32)

// These choose AMD's assembly.
#ifndef ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS
#define ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#endif
#ifndef ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS
#define ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS 0
#endif

#if HIP_VERSION_MAJOR == 6 && defined(__SPIRV__)
// So spelt, it keeps the rocPRIM of ROCm 6.4 from using its 128-bit atomics, which are assembly too.
#define ROCPRIM_TARGET_UKNOWN 1

// That release refuses a target that it does not know, so it is shown the one that hipicd's devices report. Other code
// would take the macro as leave to use assembly, so it goes again where rocPRIM first opens its namespace.
#ifdef __HIP_DEVICE_COMPILE__
#pragma push_macro("__gfx10_1_generic__")
#define __gfx10_1_generic__ 1
#pragma push_macro("BEGIN_ROCPRIM_NAMESPACE")
#undef BEGIN_ROCPRIM_NAMESPACE
#define BEGIN_ROCPRIM_NAMESPACE \
  _Pragma("pop_macro(\"__gfx10_1_generic__\")") _Pragma("pop_macro(\"BEGIN_ROCPRIM_NAMESPACE\")") BEGIN_ROCPRIM_NAMESPACE
#endif
#endif

#endif
