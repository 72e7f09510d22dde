// Some things are unsafe while the dynamic loader's lock is held or the process is ending.
#pragma once

// drivers/core has the same values.
enum hipicd_place {
  HIPICD_PLACE_UNKNOWN,
  HIPICD_PLACE_ORDINARY,
  HIPICD_PLACE_LOADER,  // in a constructor under dlopen, or a destructor under dlclose
  HIPICD_PLACE_EXIT,
};

// Finds out where the calling thread is by walking its stack, which takes microseconds.
enum hipicd_place hipicd_place(void);
