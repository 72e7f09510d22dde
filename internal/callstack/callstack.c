#include "callstack.h"

#include <link.h>
#include <stddef.h>
#include <unwind.h>

bool hipicd_keeps_call_stacks;
__thread const struct hipicd_call_stack* hipicd_call_stack;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* frame, void* data) {
  struct hipicd_call_stack* stack = data;
  uintptr_t address = _Unwind_GetIP(frame);
  if (address) stack->frames[stack->depth++] = address;
  return address && stack->depth < HIPICD_MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void hipicd_capture_call_stack(struct hipicd_call_stack* stack) {
  stack->depth = 0;
  _Unwind_Backtrace(add_frame, stack);
}

static int find_place(struct dl_phdr_info* object, size_t size, void* data) {
  struct hipicd_code_place* place = data;
  (void)size;
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    if (segment->p_type != PT_LOAD || place->address - object->dlpi_addr - segment->p_vaddr >= segment->p_memsz) continue;
    *place = (struct hipicd_code_place){object->dlpi_name, place->address - object->dlpi_addr};
    return true;
  }
  return false;
}

struct hipicd_code_place hipicd_place_of(uintptr_t address) {
  struct hipicd_code_place place = {NULL, address};
  dl_iterate_phdr(find_place, &place);
  return place;
}
