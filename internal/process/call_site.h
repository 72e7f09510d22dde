// Some things are unsafe while the dynamic loader's lock is held or the process is ending.
#pragma once

enum hipicd_call_site {
  HIPICD_SITE_UNKNOWN,
  HIPICD_SITE_ORDINARY,
  HIPICD_SITE_LOADER,  // in a constructor under dlopen, or a destructor under dlclose
  HIPICD_SITE_EXIT,
};

// Finds out where the calling thread is by walking its stack, which takes microseconds.
enum hipicd_call_site hipicd_call_site(void);

// Lets hipicd_call_site tell exit from dlclose in the static destructors of a library.
void hipicd_call_site_watch_for_exit(void);

// What a Go function returns, in place of a hipError_t, to be called again with the call site.
enum { HIPICD_NEED_CALL_SITE = -1 };
