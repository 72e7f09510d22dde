#include "temporary.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cache.h"
#include "files.h"

struct temporary {
  struct temporary* next;
  int descriptor;  // keeps a file in memory alive, and PoCL's children inherit it; -1 for a file on disk
  char path[HIPICD_DESCRIPTOR_PATH];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct temporary* temporaries;

// The tools that read these kinds of file do not need the suffix.
static bool may_move(const char* suffix) {
  static const char* const suffixes[] = {".spirv", ".bc", ".o", ".so.o", ".so", ".temp"};
  const char* leave = getenv("POCL_LEAVE_KERNEL_COMPILER_TEMP_FILES");
  if (leave && *leave == '1' && strcmp(suffix, ".so") && strcmp(suffix, ".temp")) return false;
  for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
    if (!strcmp(suffix, suffixes[i])) return true;
  }
  return false;
}

// lld cannot write to a file in memory, so a linker gets a file on disk if the system's folder for those has room.
static int create_on_disk(struct temporary* t) {
  enum { ROOM = 16 << 20 };
  const char* folder = secure_getenv("TMPDIR");
  struct rlimit allowed;
  if (getrlimit(RLIMIT_FSIZE, &allowed) || allowed.rlim_cur < ROOM) return -1;
  int length = snprintf(t->path, sizeof t->path, "%s/hipicd-XXXXXX", folder && *folder == '/' ? folder : "/tmp");
  int file = length < (int)sizeof t->path ? mkostemp(t->path, O_CLOEXEC) : -1;
  if (file < 0 || (!fallocate(file, 0, 0, ROOM) && !ftruncate(file, 0))) return file;
  close(file);
  unlink(t->path);
  return -1;
}

static int create_in_memory(struct temporary* t) {
  int file = hipicd_memory_file();
  if (file < 0) return -1;
  t->descriptor = fcntl(file, F_DUPFD, STDERR_FILENO + 1);
  if (t->descriptor < 0) {
    close(file);
    return -1;
  }
  hipicd_descriptor_path(t->path, t->descriptor);
  return file;
}

int hipicd_pocl_mkostemps(char* pattern, int suffix_length, int flags) {
  const char* suffix = pattern + strlen(pattern) - suffix_length;
  if (!hipicd_pocl_in_folder(pattern) || !may_move(suffix)) return mkostemps(pattern, suffix_length, flags);
  struct temporary* t = malloc(sizeof *t);
  if (!t) return -1;
  t->descriptor = -1;
  int file = strcmp(suffix, ".so") ? -1 : create_on_disk(t);
  if (file < 0) file = create_in_memory(t);
  if (file < 0) {
    free(t);
    return -1;
  }
  strcpy(pattern, t->path);
  pthread_mutex_lock(&lock);
  t->next = temporaries;
  temporaries = t;
  pthread_mutex_unlock(&lock);
  return file;
}

// Returns the link that points to a file, or the last one. The caller holds the lock.
static struct temporary** link_to(const char* path) {
  struct temporary** link = &temporaries;
  while (*link && strcmp((*link)->path, path)) link = &(*link)->next;
  return link;
}

bool hipicd_pocl_is_temporary(const char* path) {
  pthread_mutex_lock(&lock);
  bool found = *link_to(path);
  pthread_mutex_unlock(&lock);
  return found;
}

int hipicd_pocl_remove(const char* path) {
  pthread_mutex_lock(&lock);
  struct temporary **link = link_to(path), *t = *link;
  if (t) *link = t->next;
  pthread_mutex_unlock(&lock);
  int result = t && t->descriptor >= 0 ? close(t->descriptor) : remove(path);
  free(t);
  return result;
}
