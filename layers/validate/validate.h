// The validate layer. It only reports: every call goes on as it would without it.
#pragma once
#include "layers/calls/calls.h"

enum { MAX_FRAMES = 24 };

// report.c

// A call, and where the program made it.
struct site {
  const char* call;  // NULL for none
  int depth;
  uintptr_t frames[MAX_FRAMES];  // return addresses, the layer's and the loader's first
};

struct site site_of(const struct call* call);

// The index of the program's first frame.
int site_caller(const struct site* site);

struct entry;

struct finding {
  const char* kind;
  const struct site* site;
  const struct entry* entry;  // what it concerns, or NULL
  uintptr_t address;          // within the entry
};

// Writes a finding, unless the same kind was found at that site before.
void report(struct finding finding, const char* format, ...) __attribute__((format(printf, 2, 3)));

// folder.c: under `hipicd check`, findings go to the command.

// Reads the environment.
void folder_open(void);
bool under_check(void);

// Leaves a finding for the command, or counts it if one with that hash has been left.
void folder_leave(const struct finding* finding, uint64_t hash, const char* message);

// ledger.c: what the program has allocated and freed.

enum entry_kind { ENTRY_MEMORY, ENTRY_ARRAY, ENTRY_HANDLE };

struct entry {
  enum entry_kind kind;
  uintptr_t base;
  size_t size;  // 1 for what is not memory
  enum hipicd_layer_memory_kind memory;
  hipDevice_t device;
  struct site made, freed;
};

// Notes that a range is in use again, but is not for the program to free.
void ledger_forget(uintptr_t base, size_t size);
void ledger_add(const struct entry* entry);

// Marks what starts at base as freed, and returns whether it was live. An unknown handle is entered.
bool ledger_free(enum entry_kind kind, uintptr_t base, const struct site* site);

// Takes that back, when the call has failed.
void ledger_revive(uintptr_t base);

// Marks all that a device has as freed, unless the loader still knows it.
void ledger_reset(hipDevice_t device, const struct site* site);

// Finds the live or freed entry that holds an address.
bool ledger_find(uintptr_t address, struct entry* found);

void ledger_report_leaks(void);

// uses.c: checks of what a call is about to use.

void check_uses(const struct call* call);

// For a call that has failed.
void check_objects(const struct call* call);

// Notes what a successful call does to devices' access to one another.
void note_access(const struct call* call);

// Notes that access was granted to some memory, after which peers are taken to have it to all.
void note_access_granted(void);

// errors.c

bool is_kernel_failure(hipError_t error);

// Follows what becomes of errors.
void errors_note(const struct call* call);
void errors_report_unread(void);

// result_use.c

// Whether the program's code, at a site that is still loaded, goes on to read the call's result.
bool result_is_used(const struct site* site);
