#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

#include "validate.h"

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* frame, void* data) {
  struct site* site = data;
  uintptr_t address = _Unwind_GetIP(frame);
  if (!address) return _URC_END_OF_STACK;
  site->frames[site->depth++] = address;
  return site->depth < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

struct site site_of(const struct call* call) {
  struct site site = {.call = call->function->name};
  _Unwind_Backtrace(add_frame, &site);
  return site;
}

// The first frame with an exported name is that of the HIP function: layers and the loader hide all others.
int site_caller(const struct site* site) {
  for (int i = 0; i < site->depth; i++) {
    Dl_info info;
    if (dladdr((void*)(site->frames[i] - 1), &info) && info.dli_sname && strstr(info.dli_sname, "hip")) return i + 1;
  }
  return 0;
}

static uint64_t hash_of(const struct finding* finding) {
  const uint64_t odd = 0x9e3779b97f4a7c15;
  uint64_t hash = (uintptr_t)finding->kind * odd;
  for (int i = 0; i < finding->site->depth; i++) hash = (hash ^ hash >> 32 ^ finding->site->frames[i]) * odd;
  return hash;
}

static bool is_repeat(uint64_t hash) {
  enum { BITS = 12 };
  static uint64_t seen[1 << BITS];
  return __atomic_exchange_n(&seen[hash >> (64 - BITS)], hash, __ATOMIC_RELAXED) == hash;
}

static void print_frames(FILE* out, const struct site* site) {
  for (int first = site_caller(site), i = first; i < site->depth; i++) {
    char place[1024];
    host->describe_code(site->frames[i] - 1, place, sizeof place);
    fprintf(out, "    #%d %s\n", i - first, place);
    if (!strncmp(place, "main ", strlen("main "))) break;
  }
}

static void print_history(FILE* out, const char* what, const struct site* site) {
  if (!site->call) return;
  fprintf(out, "  %s by %s\n", what, site->call);
  print_frames(out, site);
}

// It is written at once, so that threads and ranks do not mix their lines.
static void print(const struct finding* finding, const char* message) {
  char* text;
  size_t size;
  FILE* out = open_memstream(&text, &size);
  if (!out) return;
  fprintf(out, "hipicd: validate: %s: %s: %s\n", finding->kind, finding->site->call, message);
  print_frames(out, finding->site);
  if (finding->entry) {
    print_history(out, "freed", &finding->entry->freed);
    print_history(out, "allocated", &finding->entry->made);
  }
  if (fclose(out)) return;
  (void)!write(STDERR_FILENO, text, size);
  free(text);
}

void report(struct finding finding, const char* format, ...) {
  uint64_t hash = hash_of(&finding);
  if (!under_check() && is_repeat(hash)) return;
  char message[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  if (under_check()) {
    folder_leave(&finding, hash, message);
  } else {
    print(&finding, message);
  }
}
