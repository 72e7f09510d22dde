#include "call_site.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <unwind.h>

static _Unwind_Reason_Code visit(struct _Unwind_Context* frame, void* data) {
  enum hipicd_call_site* site = data;
  _Unwind_Ptr function = _Unwind_GetRegionStart(frame);
  if (function == (_Unwind_Ptr)dlopen || function == (_Unwind_Ptr)dlmopen || function == (_Unwind_Ptr)dlclose) {
    *site = HIPICD_SITE_LOADER;
  } else if (function == (_Unwind_Ptr)exit) {
    *site = HIPICD_SITE_EXIT;
  }
  return *site == HIPICD_SITE_ORDINARY ? _URC_NO_REASON : _URC_END_OF_STACK;
}

enum hipicd_call_site hipicd_call_site(void) {
  enum hipicd_call_site site = HIPICD_SITE_ORDINARY;
  _Unwind_Backtrace(visit, &site);
  return site;
}
