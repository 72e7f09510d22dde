// PoCL runs llvm-spirv to list the specialization constants of each module, even of one that is in its cache.
#pragma once
#include <stdbool.h>

// Says whether the modules that the calling thread creates are known to have none.
void hipicd_pocl_promise_no_constants(bool promised);

// PoCL calls this in a child of that thread.
int hipicd_pocl_execv(const char* path, char* const arguments[]);
