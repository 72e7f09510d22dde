// Whole files, on disk and in memory.
#pragma once
#include <stdbool.h>
#include <stddef.h>

struct hipicd_bytes {
  char* data;  // from malloc; NULL for a file that cannot be read
  size_t size;
};

// Reads a regular file, if it belongs to the caller or to root: it holds code that the process will run.
struct hipicd_bytes hipicd_read_file(const char* path);

// Writes all of the bytes to an empty file, and never raises SIGXFSZ.
bool hipicd_write_all(int file, struct hipicd_bytes bytes);

// Returns a new file in memory, or -1.
int hipicd_memory_file(void);

enum { HIPICD_DESCRIPTOR_PATH = 256 };

// Writes a path that opens an open file, and that no other file in memory has had.
void hipicd_descriptor_path(char path[HIPICD_DESCRIPTOR_PATH], int file);
