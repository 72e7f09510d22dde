// Accesses that no live allocation or shared variable holds: those to private memory, and the faults.
#include <errno.h>
#include <sys/uio.h>
#include <unistd.h>

#include "internal.h"

static const struct hipicd_check_variable* variable_of(const struct hipicd_checker* c, uint32_t number) {
  return &c->launch->kernel->variables[number - 1];
}

void hipicd_check_push_local(struct hipicd_checker* c, uint32_t thread, uint32_t variable, uintptr_t first) {
  struct warp* warp = &c->warps[thread / WARP_SIZE];
  if (warp->local_count == warp->local_capacity) {
    warp->local_capacity = 2 * warp->local_capacity + 8;
    warp->locals = must_have(reallocarray(warp->locals, warp->local_capacity, sizeof *warp->locals));
  }
  warp->locals[warp->local_count++] = (struct local){first, variable};
}

void hipicd_check_pop_locals(struct hipicd_checker* c, uint32_t thread, uint32_t count) {
  c->warps[thread / WARP_SIZE].local_count -= count;
}

// The lanes' copies of a variable lie side by side, so an overrun comes into another lane's and never into another variable.
static bool admit_private(struct hipicd_checker* c, uint32_t site, uint32_t thread, uintptr_t address, uint64_t size) {
  const struct warp* warp = &c->warps[thread / WARP_SIZE];
  struct hipicd_check_memory nearest = {.space = HIPICD_CHECK_PRIVATE};
  uint64_t least = UINT64_MAX;
  uint32_t known = c->sites[site].variable;
  for (uint32_t i = warp->local_count; i--;) {
    if (known && warp->locals[i].variable != known) continue;
    const struct hipicd_check_variable* variable = variable_of(c, warp->locals[i].variable);
    uintptr_t base = warp->locals[i].first + thread % WARP_SIZE * variable->stride, offset = address - base;
    if (offset < variable->size && size <= variable->size - offset) return true;
    uint64_t distance = address < base ? base - address : offset + size - variable->size;
    if (distance < least)
      least = distance, nearest.base = base, nearest.size = variable->size, nearest.name = warp->locals[i].variable;
    if (known) break;
  }
  report_access(c, HIPICD_CHECK_OUT_OF_BOUNDS, site, thread, address, size, nearest.name ? &nearest : NULL);
  return false;
}

static bool host_has(struct hipicd_checker* c, uintptr_t address) {
  enum { PAGE = 4096 };
  char byte;
  if (address / PAGE != c->probed_page) {
    c->probed_page = address / PAGE;
    c->is_host_page =
        process_vm_readv(getpid(), &(struct iovec){&byte, 1}, 1, &(struct iovec){(void*)address, 1}, 1, 0) == 1 || errno != EFAULT;
  }
  return c->is_host_page;
}

bool admit_stray(struct hipicd_checker* c, uint32_t site, uint32_t thread, struct target* target, uint64_t size) {
  const struct hipicd_check_kernel* kernel = c->launch->kernel;
  uintptr_t address = target->address, shared = (address - (uintptr_t)c->shared_memory) / HIPICD_CHECK_SHARED_STRIDE;
  uint32_t known = c->sites[site].variable;
  if (known > kernel->shared_count || (!known && address - c->room.stacks < c->room.stack_bytes)) {
    return target->is_private = admit_private(c, site, thread, address, size);
  }
  if (known || shared < kernel->shared_count) {
    report_access(c, HIPICD_CHECK_OUT_OF_BOUNDS, site, thread, address, size, &c->shared[known ? known - 1 : shared].memory);
    return false;
  }
  if (!c->sites[site].writes &&
      (address - kernel->image < kernel->image_size || address - c->room.arguments < c->room.argument_bytes))
    return true;
  struct object* o = object_at(address);
  if (!o && !is_reserved(address) && host_has(c, address) && host_has(c, address + size - 1)) {
    report_access(c, HIPICD_CHECK_HOST_POINTER, site, thread, address, size, NULL);
    return true;
  }
  enum hipicd_check_kind kind = o && !LOAD(o->live_size) ? HIPICD_CHECK_USE_AFTER_FREE : HIPICD_CHECK_OUT_OF_BOUNDS;
  if (!o) o = object_near(address);
  report_access(c, kind, site, thread, address, size, o ? &o->memory : NULL);
  return false;
}

// This is for a variable whose address has not escaped. The lanes give offsets, and the code keeps them within it.
uint64_t hipicd_check_private(struct hipicd_checker* c, uint32_t number, uint32_t thread, uint64_t lanes) {
  enum { THREAD_BITS = 10, OFFSET_BITS = 32 };
  const struct hipicd_check_site* site = &c->sites[number];
  struct hipicd_check_memory memory = {
      .space = HIPICD_CHECK_PRIVATE, .size = variable_of(c, site->variable)->size, .name = site->variable};
  uint64_t tainted = 0;
  EACH_LANE(lane, lanes) {
    uint64_t offset = c->lanes.addresses[lane];
    if (offset > memory.size - site->size) {
      report_access(c, HIPICD_CHECK_OUT_OF_BOUNDS, number, thread + lane, offset, site->size, &memory);
      continue;
    }
    if (offset % site->align) report_access(c, HIPICD_CHECK_MISALIGNED, number, thread + lane, offset, site->size, &memory);
    // The variable may be in registers, so its taints go by an address that nothing has.
    uint64_t name = 1ull << 63 | ((uint64_t)site->variable << THREAD_BITS | (thread + lane)) << OFFSET_BITS | offset;
    struct target target = {.is_private = true, .address = name};
    if (site->writes) {
      store_taint(c, number, thread + lane, target, site->size, lanes >> (WARP_SIZE + lane) & 1 ? c->lanes.taints[lane] : 0);
    } else if ((c->lanes.taints[lane] = load_taint(c, number, thread + lane, target, site->size))) {
      tainted |= 1u << lane;
    }
  }
  return tainted << WARP_SIZE;
}
