// A read of unwritten memory gives a taint, which the kernel's code carries along with the value. It is reported if that is used.
#include "internal.h"

static uint32_t new_taint(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target from, uint64_t size) {
  if (!c->reads) c->reads = must_have(calloc(UNWRITTEN_READS, sizeof *c->reads));
  uint32_t taint = c->last_taint = c->last_taint % (QUIET - 1) + 1;
  c->reads[taint % UNWRITTEN_READS] = (struct unwritten_read){taint, site, thread, false, from.address, size, from.object};
  return taint;
}

// Counts the bytes that hold a tainted value, and gives the taint of one.
static uint64_t count_stored(struct hipicd_checker* c, uintptr_t address, uint64_t size, uint32_t* taint) {
  uint64_t count = 0;
  for (uint64_t i = 0; c->taints.count && i < size; i++) {
    union cell* stored = table_find(&c->taints, address + i);
    if (stored && stored->number) count++, *taint = stored->number;
  }
  return count;
}

uint32_t load_taint(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target from, uint64_t size) {
  uint32_t taint = 0;
  uint64_t bytes = from.object       ? count_unwritten(from.object, from.address, size)
                   : from.is_private ? count_stored(c, from.address, size, &taint)
                                     : 0;
  if (!bytes || (bytes < size && !c->sites[site].whole)) return 0;
  if (from.object && is_shared(from.object)) count_stored(c, from.address, size, &taint);
  return taint ? taint : new_taint(c, site, thread, from, size);
}

void store_taint(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target to, uint64_t size, uint32_t taint) {
  bool stays_in_block = to.is_private || (to.object && is_shared(to.object));
  if (!(taint & ~QUIET)) {
    for (uint64_t i = 0; to.is_private && c->lanes.has_private_taints && i < size; i++) {
      union cell* stored = table_find(&c->taints, to.address + i);
      if (stored) stored->number = 0;
    }
    return;
  }
  if (!stays_in_block && !(taint & QUIET)) return use_taint(c, site, thread, taint);
  if (to.object) set_written(to.object, to.address, size, false);
  for (uint64_t i = 0; stays_in_block && i < size; i++) table_add(&c->taints, to.address + i)->number = taint & ~QUIET;
  c->lanes.has_private_taints |= to.is_private;
}

void use_taint(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint32_t taint) {
  struct hipicd_check_fault fault = {
      .kind = HIPICD_CHECK_UNINITIALISED, .own = {site, thread, 0}, .other = {site, thread, c->block}};
  struct unwritten_read* read = &c->reads[taint % UNWRITTEN_READS];
  if (read->taint == taint) {  // else so many have followed that only the use is known
    if (read->reported) return;
    read->reported = true;
    fault.own = (struct hipicd_check_side){read->site, read->thread, 0};
    fault.address = read->address, fault.size = read->size, fault.memory = &read->object->memory;
  }
  report_fault(c, fault, 1);
}

void hipicd_check_use(struct hipicd_checker* c, uint32_t site, uint32_t thread, uint64_t lanes) {
  EACH_LANE(lane, lanes & lanes >> WARP_SIZE) use_taint(c, site, thread + lane, c->lanes.taints[lane]);
}
