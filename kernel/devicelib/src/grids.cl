// The barrier of a grid, for a device that has none of its own. It runs one such grid at a time.
#include "hostcall.h"
#include "sync.h"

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
