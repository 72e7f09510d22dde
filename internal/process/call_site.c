#include "call_site.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <unwind.h>

#include "exit.h"

void __cxa_finalize(void* library);

static bool exiting;

static void note_exit(void* unused) {
  (void)unused;
  if (hipicd_call_site() == HIPICD_SITE_EXIT) __atomic_store_n(&exiting, true, __ATOMIC_RELAXED);
}

// exit runs the calling thread's own destructors first. Its other handlers run before the libraries'
// destructors only if they were registered once the program had started.
void hipicd_call_site_watch_for_exit(void) {
  __cxa_thread_atexit_impl(note_exit, NULL, &__dso_handle);
  __cxa_atexit(note_exit, NULL, &__dso_handle);
}

static _Unwind_Reason_Code visit(struct _Unwind_Context* frame, void* data) {
  enum hipicd_call_site* site = data;
  _Unwind_Ptr function = _Unwind_GetRegionStart(frame);
  if (function == (_Unwind_Ptr)dlopen || function == (_Unwind_Ptr)dlmopen || function == (_Unwind_Ptr)dlclose) {
    *site = HIPICD_SITE_LOADER;
  } else if (function == (_Unwind_Ptr)exit) {
    *site = HIPICD_SITE_EXIT;
  } else if (function == (_Unwind_Ptr)__cxa_finalize) {
    // It runs a library's static destructors, for exit or for dlclose. Its caller has no unwind table.
    *site = __atomic_load_n(&exiting, __ATOMIC_RELAXED) ? HIPICD_SITE_EXIT : HIPICD_SITE_LOADER;
  }
  return *site == HIPICD_SITE_ORDINARY ? _URC_NO_REASON : _URC_END_OF_STACK;
}

enum hipicd_call_site hipicd_call_site(void) {
  enum hipicd_call_site site = HIPICD_SITE_ORDINARY;
  _Unwind_Backtrace(visit, &site);
  return site;
}
