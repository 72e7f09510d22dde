// The file is a whole JSON array at nearly every instant. A process reserves room at its end, under
// a lock, by moving the closing bracket behind some blanks. It then overwrites those, one record at a
// time and without the lock. Nothing waits in a buffer, so a process that is killed loses nothing.
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "internal/process/log.h"
#include "trace.h"

// A fatal signal can cut a write short only between pages.
enum { PAGE = 4096, MAX_ROOM = 16 * PAGE };

// Locks on these bytes say that a process is changing the file's end, and that one has the file open.
enum { CHANGING, PRESENT };

// The first record holds hashes, by which a process tells its own run's file from an earlier one.
enum { HASH = 8, RANK_SLOTS = 64 };
static const char head[] = "[{\"ph\":\"M\",\"name\":\"hipicd_trace\",\"args\":{\"version\":1,\"owners\":\"";
static const char tail[] = "\n]\n";
enum { TAIL = sizeof tail - 1 };

struct header {
  char head[sizeof head - 1];
  char run[HASH], job[HASH];
  char ranks[RANK_SLOTS][HASH];  // the run of each rank that has come, and otherwise zeros
};

static char path[PATH_MAX];
static int file = -1;
static bool failed;
static off_t at, limit, room;  // the reserved blanks, and how many to reserve next

static bool fail(const char* why) {
  if (!failed) hipicd_error("cannot write the trace %s: %s", path, why);
  failed = true;
  return false;
}

// A file system without locks still serves one process.
static struct flock lock(int command, short type, off_t byte) {
  struct flock request = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
  while (fcntl(file, command, &request)) {
    if (errno != EINTR) return (struct flock){.l_type = F_UNLCK};
  }
  return request;
}

static bool put(const void* bytes, size_t size, off_t offset) {
  while (size > 0) {
    ssize_t written = pwrite(file, bytes, size, offset);
    if (written < 0 && errno == EINTR) continue;
    if (written <= 0) return fail(strerror(written ? errno : ENOSPC));
    bytes = (const char*)bytes + written, size -= written, offset += written;
  }
  return true;
}

static void store_hash(char* place, uint32_t hash) {
  char digits[HASH + 1];
  snprintf(digits, sizeof digits, "%08x", hash);
  memcpy(place, digits, HASH);
}

// Joins the file if it belongs to this run, and otherwise starts it afresh. Ranks need not overlap
// in time, and their launcher need not name the job, so a rank that comes twice means a new run.
static bool join(void) {
  struct header own, found;
  memset(&own, '0', sizeof own);
  memcpy(own.head, head, sizeof own.head);
  store_hash(own.run, identity_run());
  store_hash(own.job, identity_job());
  int rank = identity_rank(), slot = rank >= 0 && rank < RANK_SLOTS ? rank : -1;

  if (pread(file, &found, sizeof found, 0) == sizeof found && !memcmp(found.head, head, sizeof found.head)) {
    bool slot_is_free = slot < 0 || !memcmp(found.ranks[slot], own.ranks[slot], HASH);
    bool same_job = rank >= 0 && !memcmp(found.job, own.job, HASH) && (slot_is_free || !memcmp(found.ranks[slot], own.run, HASH));
    if (same_job || !memcmp(found.run, own.run, HASH) || lock(F_OFD_GETLK, F_WRLCK, PRESENT).l_type != F_UNLCK) {
      return slot < 0 || !slot_is_free || put(own.run, HASH, offsetof(struct header, ranks) + slot * HASH);
    }
  }
  if (slot >= 0) memcpy(own.ranks[slot], own.run, HASH);
  char start[sizeof own + 64];
  int size =
      snprintf(start, sizeof start, "%.*s\"},\"pid\":%d,\"tid\":%d}%s", (int)sizeof own, (char*)&own, getpid(), getpid(), tail);
  return ftruncate(file, 0) ? fail(strerror(errno)) : put(start, size, 0);
}

bool file_open(void) {
  if (!identity_file(path, sizeof path)) return fail("its name is too long");
  int opened = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, 0666);
  if (opened < 0) return fail(strerror(errno));
  // A program that closes descriptors that it does not know would reuse a low one for a file of its own.
  enum { HIGH = 900 };
  file = fcntl(opened, F_DUPFD_CLOEXEC, HIGH);
  if (file < 0) {
    file = opened;
  } else {
    close(opened);
  }
  struct stat status;
  if (fstat(file, &status) || !S_ISREG(status.st_mode)) return fail("it is not a regular file");
  lock(F_OFD_SETLKW, F_WRLCK, CHANGING);
  bool joined = join();
  lock(F_OFD_SETLK, F_RDLCK, PRESENT);
  lock(F_OFD_SETLK, F_UNLCK, CHANGING);
  return joined;
}

// Returns where the closing bracket is, or where it would be had its writer not been killed.
static off_t end_of_records(void) {
  off_t size = lseek(file, 0, SEEK_END);
  char last[TAIL];
  return pread(file, last, TAIL, size - TAIL) == TAIL && !memcmp(last, tail, TAIL) ? size - TAIL : size;
}

static void close_array_at(off_t end) {
  if (!ftruncate(file, end)) put(tail, TAIL, end);
}

static bool reserve(size_t needed) {
  static char blanks[PAGE];
  memset(blanks, ' ', sizeof blanks);
  room = room == 0 ? PAGE : room < MAX_ROOM ? 2 * room : room;
  lock(F_OFD_SETLKW, F_WRLCK, CHANGING);
  off_t start = end_of_records();
  if (start >= 0) {
    if (start != limit) at = start;
    limit = (start + (off_t)needed + room + PAGE) / PAGE * PAGE;
    for (off_t next = start; next < limit && put(blanks, PAGE - next % PAGE, next);) next += PAGE - next % PAGE;
    if (failed || !put(tail, TAIL, limit)) close_array_at(start);
  } else {
    fail(strerror(errno));
  }
  lock(F_OFD_SETLK, F_UNLCK, CHANGING);
  return !failed;
}

static off_t place_for(size_t size) {
  off_t left = PAGE - at % PAGE;
  return size <= PAGE && (off_t)size > left ? at + left : at;
}

void file_write(const char* record, size_t size) {
  if (failed || (file < 0 && !file_open())) return;
  if (place_for(size) + (off_t)size > limit && !reserve(size)) return;
  at = place_for(size);
  if (put(record, size, at)) at += size;
}

void file_trim(void) {
  if (failed || file < 0) return;
  lock(F_OFD_SETLKW, F_WRLCK, CHANGING);
  off_t end = end_of_records();
  if (end > 0) close_array_at(end == limit ? (limit = at) : end);
  lock(F_OFD_SETLK, F_UNLCK, CHANGING);
}

void file_forget(void) {
  if (file >= 0) close(file);
  file = -1;
  at = limit = room = 0;
}
