// Writes findings as package internal/findings reads them: a count of 64 bits, which stays mapped, and then JSON.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "internal/process/log.h"
#include "validate.h"

static char* folder;

// A finding that this process has left.
struct left {
  struct left* next;
  uint64_t hash;
  uint64_t* count;  // NULL if it could not be written
};

static struct left* all_left;

void folder_open(void) {
  const char *checks = secure_getenv("HIPICD_CHECK"), *path = secure_getenv("HIPICD_CHECK_FOLDER");
  if (checks && *checks && path && *path) folder = strdup(path);
}

bool under_check(void) { return folder; }

static void write_text(FILE* out, const char* key, const char* text) {
  fprintf(out, "\"%s\":\"", key);
  for (const unsigned char* c = (const unsigned char*)text; *c; c++)
    fprintf(out, *c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
  fputc('"', out);
}

// The name that an object was loaded by may be relative to a folder that the program has left.
static void write_object(FILE* out, uintptr_t address) {
  FILE* maps = fopen("/proc/self/maps", "re");
  if (!maps) return;
  char* line = NULL;
  for (size_t capacity, from, to; getline(&line, &capacity, maps) > 0;) {
    char* path = strchr(line, '/');
    if (!path || sscanf(line, "%zx-%zx", &from, &to) != 2 || address < from || address >= to) continue;
    write_text(out, "object", strsep(&path, "\n"));
    fputc(',', out);
    break;
  }
  free(line);
  fclose(maps);
}

static void write_stack(FILE* out, const char* key, const struct site* site) {
  fprintf(out, ",\"%s\":[", key);
  for (int i = 0; site->call && i < site->depth; i++) {
    uintptr_t address = site->frames[i] - 1;
    Dl_info info;
    struct link_map* object;
    fputs(i ? ",{" : "{", out);
    if (dladdr1((void*)address, &info, (void**)&object, RTLD_DL_LINKMAP)) {
      write_object(out, address);
      address -= object->l_addr;
    }
    fprintf(out, "\"address\":%zu}", address);
  }
  fputc(']', out);
}

static void write_memory(FILE* out, const struct entry* entry, uintptr_t address) {
  static const char* const spaces[] = {[HIPICD_LAYER_UNKNOWN_MEMORY] = "handle",
                                       [HIPICD_LAYER_DEVICE_MEMORY] = "device",
                                       [HIPICD_LAYER_PINNED_MEMORY] = "pinned",
                                       [HIPICD_LAYER_MANAGED_MEMORY] = "managed"};
  fprintf(out, ",\"memory\":{\"space\":\"%s\",\"size\":%zu,\"offset\":%zu", spaces[entry->memory],
          entry->kind == ENTRY_MEMORY ? entry->size : 0, address - entry->base);
  write_stack(out, "made", &entry->made);
  write_stack(out, "freed", &entry->freed);
  fputc('}', out);
}

static char* encode(const struct finding* finding, const char* message, size_t* size) {
  char* text;
  FILE* out = open_memstream(&text, size);
  if (!out) return NULL;
  fwrite(&(uint64_t){0}, sizeof(uint64_t), 1, out);
  fputs("{\"kind\":\"", out);
  for (const char* c = finding->kind; *c; c++) fputc(*c == ' ' ? '-' : *c, out);
  fprintf(out, "\",\"call\":\"%s\",", finding->site->call);
  write_text(out, "message", message);
  write_stack(out, "stack", finding->site);
  if (finding->entry) write_memory(out, finding->entry, finding->address);
  fputc('}', out);
  return fclose(out) ? NULL : text;
}

// Returns the memory of the count, or NULL.
static uint64_t* store(const char* text, size_t size) {
  char path[PATH_MAX], whole[sizeof path + sizeof ".finding"];
  snprintf(path, sizeof path, "%s/%d-XXXXXX", folder, getpid());
  int file = mkostemp(path, O_CLOEXEC);
  if (file < 0) return NULL;
  snprintf(whole, sizeof whole, "%s.finding", path);
  bool stored = write(file, text, size) == (ssize_t)size && !rename(path, whole);
  void* count = stored ? mmap(NULL, sizeof(uint64_t), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) : MAP_FAILED;
  close(file);
  return count == MAP_FAILED ? NULL : count;
}

// Two threads may both leave a new finding, and the command then merges them.
void folder_leave(const struct finding* finding, uint64_t hash, const char* message) {
  struct left* left = __atomic_load_n(&all_left, __ATOMIC_ACQUIRE);
  while (left && left->hash != hash) left = left->next;
  if (!left) {
    if (!(left = malloc(sizeof *left))) return;
    size_t size;
    char* text = encode(finding, message, &size);
    *left = (struct left){.hash = hash, .count = text ? store(text, size) : NULL};
    if (!left->count) hipicd_error("a finding is lost: %s: %s: %s: %s", folder, strerror(errno), finding->kind, message);
    free(text);
    while (!__atomic_compare_exchange_n(&all_left, &left->next, left, false, __ATOMIC_RELEASE, __ATOMIC_RELAXED)) continue;
  }
  if (left->count) __atomic_fetch_add(left->count, 1, __ATOMIC_RELAXED);
}
