// Finds PoCL among the libraries that are loaded, and rebinds its imports.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// Takes the handle of PoCL, of an ICD loader, or of another OpenCL library, which is left as it is.
void hipicd_pocl_adopt(uintptr_t library);

// Looks for PoCL by its soname, and reports whether any PoCL has been adopted.
bool hipicd_pocl_adopt_loaded(void);
