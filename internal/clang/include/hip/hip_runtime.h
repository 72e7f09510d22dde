// `hipicd cc` finds this before AMD's header of the same name. Kokkos takes the width of a warp from its configuration,
// which it has read by the time that it includes this.
#pragma GCC system_header

#if defined(KOKKOS_ENABLE_HIP) &&                                                                                 \
    (defined(KOKKOS_ARCH_AMD_GFX906) || defined(KOKKOS_ARCH_AMD_GFX908) || defined(KOKKOS_ARCH_AMD_GFX90A) ||     \
     defined(KOKKOS_ARCH_AMD_GFX940) || defined(KOKKOS_ARCH_AMD_GFX942) || defined(KOKKOS_ARCH_AMD_GFX942_APU) || \
     defined(KOKKOS_ARCH_AMD_GFX950) || defined(KOKKOS_ARCH_VEGA906) || defined(KOKKOS_ARCH_VEGA908) ||           \
     defined(KOKKOS_ARCH_VEGA90A))
#error \
    "Kokkos is configured for warps of 64 threads, and hipicd's have 32: configure it with Kokkos_ARCH_AMD_GFX1030=ON, or with no Kokkos_ARCH of AMD's"
#endif

#include_next <hip/hip_runtime.h>
