// What a hipRTC source has without an #include: HIP's device API, and nothing of the C++ library,
// whose names such sources often declare themselves. Under __HIPCC_RTC__ HIP's headers do not include
// one another, so they come here in an order that works.
#pragma clang system_header

typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef long clock_t;
namespace std {
using ::clock_t;
using ::ptrdiff_t;
}  // namespace std

#pragma push_macro("CHAR_BIT")
#pragma push_macro("INT_MAX")
#define CHAR_BIT __CHAR_BIT__
#define INT_MAX __INT_MAX__

#include <hip/hip_runtime.h>
#include <hip/hip_version.h>

#if HIP_VERSION_MAJOR >= 6
#include <hip/amd_detail/amd_channel_descriptor.h>
#include <hip/amd_detail/amd_device_functions.h>
#include <hip/amd_detail/amd_hip_complex.h>
#include <hip/amd_detail/amd_hip_math_constants.h>
#include <hip/amd_detail/amd_warp_functions.h>
#include <hip/amd_detail/device_library_decls.h>
#include <hip/amd_detail/hip_assert.h>
#include <hip/amd_detail/math_fwd.h>
#include <hip/driver_types.h>
#include <hip/hip_bfloat16.h>
#include <hip/library_types.h>
#include <hip/surface_types.h>
#include <hip/texture_types.h>
#if __has_include(<hip/amd_detail/amd_warp_sync_functions.h>)
#include <hip/amd_detail/amd_warp_sync_functions.h>
#endif
#include <hip/amd_detail/amd_hip_atomic.h>
#include <hip/amd_detail/amd_hip_cooperative_groups.h>
#include <hip/amd_detail/amd_hip_fp16.h>
#include <hip/amd_detail/amd_hip_unsafe_atomics.h>
#include <hip/amd_detail/amd_math_functions.h>
#include <hip/amd_detail/hip_cooperative_groups_helper.h>
#include <hip/amd_detail/hip_fp16_math_fwd.h>
#else  // Its hip_bfloat16.h needs the C++ library.
#include <hip/amd_detail/amd_hip_fp16.h>
#include <hip/amd_detail/amd_warp_functions.h>
#endif

#pragma pop_macro("INT_MAX")
#pragma pop_macro("CHAR_BIT")

#if !defined(assert) && defined(NDEBUG)
#define assert(condition) ((void)0)
#elif !defined(assert)
#define assert(condition) ((condition) ? (void)0 : __assert_fail(#condition, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif
