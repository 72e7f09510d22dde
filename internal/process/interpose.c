#include "interpose.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <gnu/libc-version.h>
#include <signal.h>
#include <string.h>

#include "exit.h"
#include "internal/objects/objects.h"

// The library is linked with -Bsymbolic, so these addresses are its own.
static struct wrapped {
  const char* name;
  void* wrapper;
  void* next;
  bool bypassed;  // the program's calls go straight to `next`, in the C library
} functions[HIPICD_WRAPPED] = {
    [HIPICD_SIGACTION] = {.name = "sigaction", .wrapper = sigaction},
    [HIPICD_SIGNAL] = {.name = "signal", .wrapper = signal},
    [HIPICD_SYSV_SIGNAL] = {.name = "__sysv_signal", .wrapper = __sysv_signal},
    [HIPICD_CXA_ATEXIT] = {.name = "__cxa_atexit", .wrapper = __cxa_atexit},
};

static bool is_in_c_library(const void* function) {
  Dl_info given, known;
  return dladdr(function, &given) && dladdr(gnu_get_libc_version(), &known) && given.dli_fbase == known.dli_fbase;
}

// dlsym is not safe in a signal handler, and takes the dynamic loader's lock, so this runs early.
__attribute__((constructor)) static void find_next(void) {
  if (functions[HIPICD_WRAPPED - 1].next) return;
  void* program = dlopen(NULL, RTLD_LAZY);
  for (struct wrapped* f = functions; f < functions + HIPICD_WRAPPED; f++) {
    void *first = dlsym(program, f->name), *next = dlsym(RTLD_NEXT, f->name);
    f->bypassed = is_in_c_library(first);
    if (f->bypassed) next = first;
    // Only as a last resort: a sanitizer calls the wrappers before the C library is initialised, and opening that
    // library then initialises it without the environment.
    if (!next) next = dlsym(dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD), f->name);
    f->next = next;
  }
  dlerror();  // the program must not find a failure of ours there
}

void* hipicd_next_function(enum hipicd_wrapped function) {
  find_next();
  return functions[function].next;
}

// Makes the C library's symbol table name the wrapper, for the calls that are bound from now on.
static int redirect_symbol(struct dl_phdr_info* object, size_t size, void* data) {
  (void)size;
  const struct wrapped* f = data;
  const char* names = hipicd_object_table(object, DT_STRTAB);
  const ElfW(Dyn)* soname = hipicd_object_entry(object, DT_SONAME);
  if (!soname || strcmp(names + soname->d_un.d_val, LIBC_SO)) return 0;
  const ElfW(Sym)* symbol = hipicd_object_table(object, DT_SYMTAB);
  for (; (const char*)(symbol + 1) <= names; symbol++) {  // the names follow the symbols
    if (object->dlpi_addr + symbol->st_value == (uintptr_t)f->next && !strcmp(names + symbol->st_name, f->name)) {
      hipicd_object_patch(&symbol->st_value, (uintptr_t)f->wrapper - object->dlpi_addr);
    }
  }
  return 1;
}

static void rebind_table(const struct dl_phdr_info* object, ElfW(Sxword) table, ElfW(Sxword) size, const struct wrapped* f) {
  const ElfW(Rela)* relocations = hipicd_object_table(object, table);
  for (size_t i = 0; relocations && i < hipicd_object_entry(object, size)->d_un.d_val / sizeof *relocations; i++) {
    ElfW(Xword) type = ELF64_R_TYPE(relocations[i].r_info);
    void* const* slot = (void* const*)(object->dlpi_addr + relocations[i].r_offset);
    if ((type == R_X86_64_JUMP_SLOT || type == R_X86_64_GLOB_DAT) && *slot == f->next)
      hipicd_object_patch(slot, (uintptr_t)f->wrapper);
  }
}

// Changes the calls that are bound already.
static int rebind_calls(struct dl_phdr_info* object, size_t size, void* data) {
  (void)size;
  rebind_table(object, DT_JMPREL, DT_PLTRELSZ, data);
  rebind_table(object, DT_RELA, DT_RELASZ, data);
  return 0;
}

void hipicd_interpose(void) {
  find_next();
  for (struct wrapped* f = functions; f < functions + HIPICD_WRAPPED; f++) {
    if (!f->bypassed) continue;
    dl_iterate_phdr(redirect_symbol, f);
    dl_iterate_phdr(rebind_calls, f);
  }
}

bool hipicd_is_interposed(enum hipicd_wrapped function) {
  return dlsym(dlopen(NULL, RTLD_LAZY), functions[function].name) == functions[function].wrapper;
}
