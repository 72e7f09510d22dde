// PoCL passes code to llvm-spirv and to the linker in temporary files, which it makes in its cache's folder.
// These functions keep them elsewhere, so that it can compile when that folder is full or read-only.
#pragma once
#include <stdbool.h>

// Replaces the pattern, which is in a buffer of PoCL's longest path, with the name of the file.
int hipicd_pocl_mkostemps(char* pattern, int suffix_length, int flags);

int hipicd_pocl_remove(const char* path);

// Reports whether hipicd_pocl_mkostemps has put a file elsewhere.
bool hipicd_pocl_is_temporary(const char* path);
