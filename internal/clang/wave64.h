// `hipicd cc` includes this in every file of a build that may have fixed the width of a warp at 64. wave64.go adds the
// calls of these functions.
#pragma once
#pragma GCC system_header

#if defined(__HIP_DEVICE_COMPILE__) && !defined(HIPICD_NO_WARP_CHECKS)
extern "C" {

__attribute__((device, used, nodebug)) inline void __hipicd_refuse_wave64() {
  static int said;
  if (!__atomic_exchange_n(&said, 1, __ATOMIC_RELAXED)) {
    __builtin_printf(
        "hipicd: a kernel counts on warps of 64 threads, and they have 32: build it for that width, as for gfx1030 "
        "(if it is right for both, compile it with -DHIPICD_NO_WARP_CHECKS)\n");
  }
  __builtin_trap();
}

// A width of 64 does no harm in itself, so it counts only in a build that names a GPU with such warps.
#ifdef __HIPICD_SOME_WAVE64
__attribute__((device, used, nodebug)) inline void __hipicd_names_wave64() {}
#define __HIPICD_IS_TOO_WIDE(width) ((width) > 32)
#else
#define __HIPICD_IS_TOO_WIDE(width) ((void)(width), false)
#endif

// Code that follows warpSize never spans more than 32 lanes, and does not reach into the upper half of 64.
__attribute__((device, used, nodebug)) inline void __hipicd_check_shift(int lanes, int width) {
  if (__HIPICD_IS_TOO_WIDE(width) || (width >= 32 && lanes >= 32 && lanes < 64)) __hipicd_refuse_wave64();
}

// A common scan for warps of 32 ends with a shift by 32, whose result no lane uses.
__attribute__((device, used, nodebug)) inline void __hipicd_check_shift_up(int lanes, int width) {
#ifndef __HIPICD_ONLY_WAVE64
  if (lanes == 32) lanes = 0;
#endif
  __hipicd_check_shift(lanes, width);
}

// A source lane may have any value, because it wraps around.
__attribute__((device, used, nodebug)) inline void __hipicd_check_source(int, int width) {
  if (__HIPICD_IS_TOO_WIDE(width)) __hipicd_refuse_wave64();
}
}
#endif
