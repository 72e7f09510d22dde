// Barriers, fences and the votes of a whole block.
#include "sync.h"

void spirv_llvm_amdgcn_s_barrier(void) { __hipicd_barrier(); }
void spirv_llvm_amdgcn_wave_barrier(void) { __hipicd_converge(); }

// It waits for the warp's accesses to complete, which libraries use as a cheap fence for the device.
void spirv_llvm_amdgcn_s_waitcnt(uint counters) { __hipicd_fence(SCOPE_DEVICE); }

// HIP's scopes are work-item, work-group, device, all devices and sub-group, in that order.
void __atomic_work_item_fence(uint flags, uint order, uint scope) {
  __hipicd_fence(scope == 3 ? SCOPE_CROSS_DEVICE : scope == 2 ? SCOPE_DEVICE : SCOPE_WORKGROUP);
}

// The first barrier lets the readers of the previous vote finish.
#define BLOCK_VOTE(name, identity, combine)             \
  uint name(uint value) {                               \
    volatile local uint* total = __hipicd_block_word(); \
    __hipicd_barrier();                                 \
    *total = identity;                                  \
    __hipicd_barrier();                                 \
    if (value != identity) combine(total, value);       \
    __hipicd_barrier();                                 \
    return *(local uint*)total;                         \
  }

BLOCK_VOTE(__ockl_wgred_add_i32, 0, atomic_add)
BLOCK_VOTE(__ockl_wgred_and_i32, ~0u, atomic_and)
BLOCK_VOTE(__ockl_wgred_or_i32, 0, atomic_or)

// The back end replaces calls of these.
uint __hipicd_max_synchronised_blocks(void);
void __hipicd_grid_barrier(void);

void __hipicd_trap(uint failure);

int __ockl_grid_is_valid(void) {
  uint most = __hipicd_max_synchronised_blocks();
  return get_num_groups(0) * get_num_groups(1) <= most && get_num_groups(0) * get_num_groups(1) * get_num_groups(2) <= most;
}

void __hipicd_sync_grid(void) {
  if (__ockl_grid_is_valid()) {
    __hipicd_grid_barrier();
  } else {
    __hipicd_trap(FAILURE_TRAP);
  }
}

// Cooperative groups ask about the grids of a launch, and there is always one.
int __ockl_multi_grid_is_valid(void) { return 0; }
uint __ockl_multi_grid_num_grids(void) { return 1; }
uint __ockl_multi_grid_grid_rank(void) { return 0; }
uint __ockl_multi_grid_size(void) { return get_global_size(0) * get_global_size(1) * get_global_size(2); }

uint __ockl_multi_grid_thread_rank(void) {
  uint block = (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
  return block * __hipicd_threads() + __hipicd_thread();
}
