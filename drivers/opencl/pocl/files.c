#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

struct hipicd_bytes hipicd_read_file(const char* path) {
  struct hipicd_bytes bytes = {0};
  int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);  // a FIFO must not block
  if (file < 0) return bytes;
  struct stat status;
  if (!fstat(file, &status) && S_ISREG(status.st_mode) && (status.st_uid == 0 || status.st_uid == geteuid())) {
    bytes = (struct hipicd_bytes){malloc(status.st_size + 1), status.st_size};
    if (bytes.data && TEMP_FAILURE_RETRY(read(file, bytes.data, bytes.size)) != status.st_size) {
      free(bytes.data);
      bytes.data = NULL;
    }
  }
  close(file);
  return bytes;
}

bool hipicd_write_all(int file, struct hipicd_bytes bytes) {
  struct rlimit allowed;
  if (!getrlimit(RLIMIT_FSIZE, &allowed) && bytes.size > allowed.rlim_cur) return false;
  return TEMP_FAILURE_RETRY(write(file, bytes.data, bytes.size)) == (ssize_t)bytes.size;
}

int hipicd_memory_file(void) { return memfd_create("pocl", MFD_CLOEXEC); }

// Descriptors are reused, and dlopen takes two files with one name for the same library. So the path also
// spells the bits of the file's inode number, in separators that change nothing.
void hipicd_descriptor_path(char path[HIPICD_DESCRIPTOR_PATH], int file) {
  struct stat status = {0};
  fstat(file, &status);
  char* end = stpcpy(path, "/proc/self/fd/");
  for (ino_t bits = status.st_ino; bits; bits /= 2) end = stpcpy(end, bits % 2 ? "./" : "/");
  sprintf(end, "%d", file);
}
