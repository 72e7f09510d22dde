// Gives one library its own versions of the functions that it imports. Other libraries keep the originals.
#pragma once
#include <stdbool.h>

struct hipicd_import {
  const char* name;
  void* replacement;
};

// Rebinds the imports of the library that holds an address, which must be completely loaded. The list ends
// with an entry that has no name. It returns false if there is no such library, or if that cannot be changed.
bool hipicd_rebind_imports(const void* address, const struct hipicd_import* imports);
