// `hipicd cc` includes this in every file of a build that names only GPUs with warps of 64 threads. wave64.go adds the
// calls of these functions.
#pragma once
#pragma GCC system_header

#ifdef __HIP_DEVICE_COMPILE__
extern "C" {

__attribute__((device, used, nodebug)) inline void __hipicd_refuse_wave64() {
  static int said;
  if (!__atomic_exchange_n(&said, 1, __ATOMIC_RELAXED)) {
    __builtin_printf("hipicd: a kernel counts on warps of 64 threads, and they have 32: configure the build for gfx1030\n");
  }
  __builtin_trap();
}

// Code that follows warpSize never spans more than 32 lanes, and does not reach into the upper half of 64.
__attribute__((device, used, nodebug)) inline void __hipicd_check_shift(int lanes, int width) {
  if (width > 32 || (width == 32 && lanes >= 32 && lanes < 64)) __hipicd_refuse_wave64();
}

// A source lane may have any value, because it wraps around.
__attribute__((device, used, nodebug)) inline void __hipicd_check_source(int, int width) {
  if (width > 32) __hipicd_refuse_wave64();
}
}
#endif
