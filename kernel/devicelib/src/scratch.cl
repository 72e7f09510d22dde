// Hands each thread, or each block, a slot of scratch memory for as long as it runs.
#include "hostcall.h"
#include "sync.h"

// clang's back end makes OpAtomicCompareExchange of this name.
uint __attribute__((overloadable)) __spirv_AtomicCompareExchange(volatile global uint*, int, int, int, uint, uint);

static global atomic_uint* lock(global ScratchTable* table, uint slot) { return &((global ScratchLock*)(table + 1))[slot].taken; }

// Waits for a free slot in a column, and takes it for some threads, each of which must leave it.
static uint take(global ScratchTable* table, uint column, uint holders) {
  for (uint row = get_group_id(0) + get_group_id(1) + get_group_id(2);; row++) {
    uint slot = row % table->rows * table->columns + column, nobody = 0;
    global atomic_uint* taken = lock(table, slot);
    if (!atomic_load_explicit(taken, memory_order_relaxed, memory_scope_device) &&
        __spirv_AtomicCompareExchange((global uint*)taken, SCOPE_DEVICE, SEMANTICS_SEQ_CST, SEMANTICS_RELAXED, holders, nobody) ==
            nobody) {
      return slot;
    }
  }
}

// The threads of a block take their slots in order, so blocks that must share a row cannot deadlock.
OUT_OF_LINE uint __hipicd_take_slot(global ScratchTable* table) {
  return take(table, table->columns > 1 ? __hipicd_thread() : 0, 1);
}

OUT_OF_LINE uint __hipicd_take_block_slot(global ScratchTable* table) { return take(table, 0, __hipicd_threads()); }

// All threads of a block call this, and get the same slot. It overwrites four bytes of shared memory, of any alignment.
uint __hipicd_share_slot(global ScratchTable* table, local uchar* borrowed) {
  if (__hipicd_thread() == 0) {
    uint slot = __hipicd_take_block_slot(table);
    borrowed[0] = slot, borrowed[1] = slot >> 8, borrowed[2] = slot >> 16, borrowed[3] = slot >> 24;
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  uint slot = borrowed[0] | borrowed[1] << 8 | borrowed[2] << 16 | (uint)borrowed[3] << 24;
  barrier(CLK_LOCAL_MEM_FENCE);
  return slot;
}

ulong __hipicd_slot_address(global ScratchTable* table, uint slot) { return table->slots + slot * table->stride; }

OUT_OF_LINE void __hipicd_leave_slot(global ScratchTable* table, uint slot) {
  atomic_fetch_sub_explicit(lock(table, slot), 1, memory_order_release, memory_scope_device);
}
