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

static bool is_repeat(const char* kind, const struct site* site) {
  enum { BITS = 12 };
  static uint64_t seen[1 << BITS];
  const uint64_t odd = 0x9e3779b97f4a7c15;
  uint64_t hash = (uintptr_t)kind * odd;
  for (int i = 0; i < site->depth; i++) hash = (hash ^ hash >> 32 ^ site->frames[i]) * odd;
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

// It is written at once, so that threads and ranks do not mix their lines.
void report(const char* kind, const struct site* site, const struct history* history, const char* format, ...) {
  char* text;
  size_t size;
  FILE* out = is_repeat(kind, site) ? NULL : open_memstream(&text, &size);
  if (!out) return;
  fprintf(out, "hipicd: validate: %s: %s: ", kind, site->call);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(out, format, arguments);
  va_end(arguments);
  fputc('\n', out);
  print_frames(out, site);
  for (int i = 0; history && i < 2; i++) {
    if (!history[i].what || !history[i].site.call) continue;
    fprintf(out, "  %s by %s\n", history[i].what, history[i].site.call);
    print_frames(out, &history[i].site);
  }
  if (fclose(out)) return;
  (void)!write(STDERR_FILENO, text, size);
  free(text);
}
