#include "cache.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"
#include "sealed.h"
#include "temporary.h"

char* hipicd_pocl_folder;

bool hipicd_pocl_in_folder(const char* path) {
  size_t length = strlen(hipicd_pocl_folder);
  return path && !strncmp(path, hipicd_pocl_folder, length) && path[length] == '/';
}

// Reports whether a path names a module's bitcode or a compiled kernel.
static bool is_code(const char* path) {
  if (!hipicd_pocl_in_folder(path)) return false;
  const char *name = strrchr(path, '/'), *suffix = strrchr(name, '.');
  return !strcmp(name, "/program.bc") || (suffix && !strcmp(suffix, ".so"));
}

// A file that PoCL has been told exists. Those on disk are held only for a while, in case they are deleted before it reads them.
struct held {
  struct held* next;
  struct hipicd_bytes content;
  bool on_disk;
  char path[];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;  // guards the list, which starts with the newest
static struct held* held;

static void forget_old(void) {
  enum { RECENT = 8 };
  int on_disk = 0;
  for (struct held **link = &held, *file; (file = *link);) {
    if (file->on_disk && ++on_disk > RECENT) {
      *link = file->next;
      free(file->content.data);
      free(file);
    } else {
      link = &file->next;
    }
  }
}

// Takes over the content, and returns NULL if there is none. The caller holds the lock.
static struct held* hold(const char* path, struct hipicd_bytes content, bool on_disk) {
  struct held* file = content.data ? malloc(sizeof *file + strlen(path) + 1) : NULL;
  if (!file) {
    free(content.data);
    return NULL;
  }
  *file = (struct held){held, content, on_disk};
  strcpy(file->path, path);
  held = file;
  forget_old();
  return file;
}

// The caller holds the lock.
static struct held* find(const char* path) {
  for (struct held **link = &held, *file; (file = *link); link = &file->next) {
    if (strcmp(file->path, path)) continue;
    *link = file->next;
    file->next = held;
    return held = file;
  }
  return hold(path, hipicd_read_sealed(path), true);
}

// Returns a copy of a file's content.
static struct hipicd_bytes content_of(const char* path) {
  struct hipicd_bytes copy = {0};
  pthread_mutex_lock(&lock);
  const struct held* file = find(path);
  if (file) copy = (struct hipicd_bytes){malloc(file->content.size + 1), file->content.size};
  if (copy.data) memcpy(copy.data, file->content.data, copy.size);
  pthread_mutex_unlock(&lock);
  if (!file) errno = ENOENT;
  return copy;
}

// A folder that cannot be made shows only in that its files stay in memory.
int hipicd_pocl_mkdir(const char* path, mode_t mode) {
  mkdir(path, mode);
  return 0;
}

// With POCL_KERNEL_CACHE=0, each module has a folder whose name tells it from the others.
char* hipicd_pocl_mkdtemp(char* pattern) {
  static unsigned count;
  if (!mkdtemp(pattern)) sprintf(pattern + strlen(pattern) - 6, "-%05x", __atomic_fetch_add(&count, 1, __ATOMIC_RELAXED) & 0xfffff);
  return pattern;
}

// PoCL writes each file under a temporary name first.
int hipicd_pocl_rename(const char* from, const char* to) {
  if (!hipicd_pocl_is_temporary(from)) return rename(from, to);
  struct hipicd_bytes content = hipicd_read_file(from);
  hipicd_pocl_remove(from);
  if (!content.data) return -1;
  if (!is_code(to)) {
    bool written = hipicd_replace_file(to, content);
    free(content.data);
    return written ? 0 : -1;
  }
  bool on_disk = hipicd_write_sealed(to, content);
  pthread_mutex_lock(&lock);
  bool kept = hold(to, content, on_disk);
  pthread_mutex_unlock(&lock);
  return kept ? 0 : -1;
}

int hipicd_pocl_access(const char* path, int mode) {
  if (!is_code(path)) return access(path, mode);
  pthread_mutex_lock(&lock);
  bool found = find(path);
  pthread_mutex_unlock(&lock);
  if (!found) errno = ENOENT;
  return found ? 0 : -1;
}

FILE* hipicd_pocl_fopen(const char* path, const char* mode) {
  if (*mode != 'r' || !is_code(path)) return fopen(path, mode);
  struct hipicd_bytes content = content_of(path);
  FILE* stream = content.data ? fmemopen(NULL, content.size + 1, "w+") : NULL;
  if (stream) {
    fwrite(content.data, 1, content.size, stream);
    rewind(stream);
  }
  free(content.data);
  return stream;
}

static void* load_from_memory(struct hipicd_bytes content, int flags) {
  int file = hipicd_memory_file();
  if (file < 0) return NULL;
  char path[HIPICD_DESCRIPTOR_PATH];
  hipicd_descriptor_path(path, file);
  void* library = hipicd_write_all(file, content) ? dlopen(path, flags) : NULL;
  close(file);
  return library;
}

// Debuggers and profilers need the file on disk, so that comes first. Its file system may forbid running it.
void* hipicd_pocl_dlopen(const char* path, int flags) {
  if (!is_code(path)) return dlopen(path, flags);
  struct hipicd_bytes content = content_of(path), on_disk = hipicd_read_sealed(path);
  void* library = on_disk.data ? dlopen(path, flags) : NULL;
  if (!library && content.data) library = load_from_memory(content, flags);
  free(content.data);
  free(on_disk.data);
  return library;
}
