// The barriers of a grid, for a device that has none of its own.
#include "hostcall.h"
#include "sync.h"

// This is for a device that runs one such grid at a time.
void __hipicd_meet_across_grid(void) {
  __hipicd_fence(SCOPE_DEVICE);
  __hipicd_barrier();
  if (__hipicd_thread() == 0) {
    global HostcallBuffer* buffer = __hipicd_hostcall;
    uint round = LOAD(&buffer->grid_round), blocks = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
    if (UPDATE(add, &buffer->grid_arrivals, 1) == blocks - 1) {
      STORE(&buffer->grid_arrivals, 0);
      STORE(&buffer->grid_round, round + 1);
    }
    while (LOAD(&buffer->grid_round) == round) {
    }
  }
  __hipicd_barrier();
  __hipicd_fence(SCOPE_DEVICE);
}

// Returns the word that NVIDIA's driver gives each cooperative launch for its barrier. The back end replaces calls of it.
global atomic_uint* __hipicd_grid_word(void);

// The blocks' arrivals add up to the word's top bit, so they flip that and leave the rest as the next launch expects it.
void __hipicd_meet_at_grid_word(void) {
  const uint top = 1u << 31;
  __hipicd_barrier();
  if (__hipicd_thread() == 0) {
    uint others = get_num_groups(0) * get_num_groups(1) * get_num_groups(2) - 1;
    bool is_first = (get_group_id(0) | get_group_id(1) | get_group_id(2)) == 0;
    uint before = UPDATE(add, __hipicd_grid_word(), is_first ? top - others : 1);
    while (((LOAD(__hipicd_grid_word()) ^ before) & top) == 0) {
    }
  }
  __hipicd_barrier();
}
