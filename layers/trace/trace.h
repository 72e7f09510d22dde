// The trace layer. docs/layers.md describes what it writes.
#pragma once
#include <sys/types.h>

#include "layers/calls/calls.h"

enum { MAX_NAME = 2048 };

// Nanoseconds, on a clock that a machine's processes share.
int64_t now(void);

// identity.c: who this process is.

// Its rank in a parallel job, or -1.
int identity_rank(void);

// Hashes of HIPICD_RUN, and of what a launcher says about its job. The second is 0 without a rank.
uint32_t identity_run(void);
uint32_t identity_job(void);

// The name of its track.
void identity_title(char* text, size_t size);

// Fails if the name of its trace does not fit.
bool identity_file(char* path, size_t size);

// file.c: the file, which other processes may be writing too. The caller is between record_begin and
// record_end, or the only thread.

// Says why if it fails.
bool file_open(void);

// Opens the file if need be. After a failure, which it reports, it does nothing.
void file_write(const char* record, size_t size);

// Gives back the room that this process has not used.
void file_trim(void);

// For a forked child.
void file_forget(void);

// record.c: JSON. One thread at a time is between record_begin and record_end.

void record_begin(void);
void record_end(void);
void record_reset_in_child(void);

// Starts a slice, and leaves its `args` open. write_record closes and writes it.
void put_slice(const char* category, const char* name, int track, int64_t start, int64_t end);
void put_key(const char* key);
void put_text(const char* text);
void put_number(int64_t number);
void put_value(const struct type* type, const void* value, bool follow_pointer);
void write_record(void);

void write_track_name(int track, const char* name);

// device.c: the time that work takes on a device.

// Marks the start of a call's work on its stream. Returns NULL if it is not to be timed.
struct work* work_begin(const struct call* call);

// Marks its end, unless the call failed.
void work_end(struct work* work, const struct call* call, const char* name);

// Writes all work that has finished.
void work_collect(void);

// Waits a while for the work of a device, or of all for -1, and then destroys the layer's events there.
void work_release(hipDevice_t device);

void work_forget_in_child(void);
