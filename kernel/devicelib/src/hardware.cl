// Questions about the GPU: the time, and where things are.

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

// The back end replaces calls of these, with the device's counters if it has any.
ulong __hipicd_clock(void);
ulong __hipicd_wall_clock(void);

// Elsewhere time passes by being read, at about the cost of the read.
global atomic_ulong __hipicd_ticks;
ulong __hipicd_count_reading(void) { return atomic_fetch_add_explicit(&__hipicd_ticks, 32ul, memory_order_relaxed); }

ulong spirv_llvm_amdgcn_s_memtime(void) { return __hipicd_clock(); }
ulong spirv_llvm_amdgcn_s_memrealtime(void) { return __hipicd_wall_clock(); }
ulong spirv_llvm_readcyclecounter(void) { return __hipicd_clock(); }
ulong spirv_llvm_readsteadycounter(void) { return __hipicd_wall_clock(); }
ulong __ockl_steadyctr_u64(void) { return __hipicd_wall_clock(); }

// __smid reads the number of its compute unit from a register. OpenCL has no such number, and HIP lets
// any blocks share a unit, so all are on the first.
uint spirv_llvm_amdgcn_s_getreg(uint field) { return 0; }
