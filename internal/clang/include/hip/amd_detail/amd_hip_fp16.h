// `hipicd cc` and hipRTC find this before AMD's header of the same name. It mends the one of ROCm 5.2, which Debian 12
// ships, and leaves the others as they are.
#pragma once
#pragma GCC system_header

#include <hip/hip_version.h>

#if HIP_VERSION_MAJOR != 5 || HIP_VERSION_MINOR != 2 || !defined(__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__)
#include_next <hip/amd_detail/amd_hip_fp16.h>
#else

// The header counts on clang to declare these two, which it no longer does.
__attribute__((device)) inline _Float16 __llvm_amdgcn_rcp_f16(_Float16 x) { return 1 / x; }
__attribute__((device)) inline __2f16 __llvm_amdgcn_rcp_2f16(__2f16 x) { return {1 / x.x, 1 / x.y}; }

// Its directed conversions all round to the nearest, so they are put aside.
#define __float2half_rz __hipicd_unused_rz
#define __float2half_rd __hipicd_unused_rd
#define __float2half_ru __hipicd_unused_ru
#include_next <hip/amd_detail/amd_hip_fp16.h>
#undef __float2half_rz
#undef __float2half_rd
#undef __float2half_ru

// Returns the half that is nearest to x on the side that is asked for.
__attribute__((host, device)) inline __half __hipicd_float2half(float x, bool up) {
  __half_raw half{static_cast<_Float16>(x)};
  const float nearest = half.data;
  const bool negative = half.x >> 15;
  if (up ? nearest < x : nearest > x) half.x += up == negative ? -1 : 1;
  return half;
}

__attribute__((host, device)) inline __half __float2half_rz(float x) { return __hipicd_float2half(x, x < 0); }
__attribute__((host, device)) inline __half __float2half_rd(float x) { return __hipicd_float2half(x, false); }
__attribute__((host, device)) inline __half __float2half_ru(float x) { return __hipicd_float2half(x, true); }

#endif
