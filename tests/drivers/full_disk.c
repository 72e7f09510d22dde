// When preloaded, fills the disk that holds the folder FULL_FOLDER: files can be made there, but take no bytes.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NEXT(function) ((__typeof__(function)*)dlsym(RTLD_NEXT, #function))

static bool is_full(int file) {
  char link[64], path[PATH_MAX] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", file);
  const char* folder = getenv("FULL_FOLDER");
  if (readlink(link, path, sizeof path - 1) < 0 || strncmp(path, folder, strlen(folder))) return false;
  errno = ENOSPC;
  return true;
}

ssize_t write(int file, const void* bytes, size_t size) { return is_full(file) ? -1 : NEXT(write)(file, bytes, size); }

// A linker writes through the C library's streams.
size_t fwrite(const void* items, size_t size, size_t count, FILE* to) {
  return is_full(fileno(to)) ? 0 : NEXT(fwrite)(items, size, count, to);
}

int fallocate(int file, int mode, off_t offset, off_t size) {
  return is_full(file) ? -1 : NEXT(fallocate)(file, mode, offset, size);
}
