// Files that are known to be whole. Each has a seal beside it, which is an empty file whose name holds a checksum
// of the content. A file and its seal therefore need not change in one step, and writers need no lock.
#pragma once
#include "files.h"

// Gives no data for a file that is missing, damaged or unsealed.
struct hipicd_bytes hipicd_read_sealed(const char* path);

bool hipicd_write_sealed(const char* path, struct hipicd_bytes content);

// Replaces a file in one step, and gives it no seal.
bool hipicd_replace_file(const char* path, struct hipicd_bytes content);
