// Hands each thread a slot of scratch memory for as long as it runs. Only CPUs use it.
#include "hostcall.h"

static global atomic_uint* lock(global ScratchTable* table, uint slot) { return &((global ScratchLock*)(table + 1))[slot].taken; }

// The threads of a block take their slots in order, so blocks that must share a row cannot deadlock.
OUT_OF_LINE uint __hipicd_take_slot(global ScratchTable* table) {
  uint thread = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
  uint column = table->columns > 1 ? thread : 0;
  for (uint row = get_group_id(0) + get_group_id(1) + get_group_id(2);; row++) {
    uint slot = row % table->rows * table->columns + column;
    global atomic_uint* taken = lock(table, slot);
    if (!atomic_load_explicit(taken, memory_order_relaxed, memory_scope_device) &&
        !atomic_exchange_explicit(taken, 1, memory_order_acquire, memory_scope_device)) {
      return slot;
    }
  }
}

ulong __hipicd_slot_address(global ScratchTable* table, uint slot) { return table->slots + slot * table->stride; }

OUT_OF_LINE void __hipicd_leave_slot(global ScratchTable* table, uint slot) {
  atomic_store_explicit(lock(table, slot), 0, memory_order_release, memory_scope_device);
}
