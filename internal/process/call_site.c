#include "call_site.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <unwind.h>

static _Unwind_Reason_Code visit(struct _Unwind_Context* frame, void* data) {
  enum hipicd_place* place = data;
  _Unwind_Ptr function = _Unwind_GetRegionStart(frame);
  if (function == (_Unwind_Ptr)dlopen || function == (_Unwind_Ptr)dlmopen || function == (_Unwind_Ptr)dlclose) {
    *place = HIPICD_PLACE_LOADER;
  } else if (function == (_Unwind_Ptr)exit) {
    *place = HIPICD_PLACE_EXIT;
  }
  return *place == HIPICD_PLACE_ORDINARY ? _URC_NO_REASON : _URC_END_OF_STACK;
}

enum hipicd_place hipicd_place(void) {
  enum hipicd_place place = HIPICD_PLACE_ORDINARY;
  _Unwind_Backtrace(visit, &place);
  return place;
}
