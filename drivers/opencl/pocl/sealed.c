#include "sealed.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// It is meant to find accidents. Each step is reversible, so a change to one word always changes the sum.
static uint64_t checksum(struct hipicd_bytes content) {
  uint64_t sum = content.size;
  for (size_t at = 0; at < content.size; at += sizeof sum) {
    uint64_t word = 0;
    memcpy(&word, content.data + at, content.size - at < sizeof word ? content.size - at : sizeof word);
    sum = (sum ^ word) * 0x9e3779b97f4a7c15;
    sum ^= sum >> 32;
  }
  return sum;
}

static void name_seal(char seal[PATH_MAX], const char* path, struct hipicd_bytes content) {
  snprintf(seal, PATH_MAX, "%s.%016" PRIx64 ".seal", path, checksum(content));
}

struct hipicd_bytes hipicd_read_sealed(const char* path) {
  struct hipicd_bytes content = hipicd_read_file(path);
  if (!content.data) return content;
  char seal[PATH_MAX];
  name_seal(seal, path, content);
  if (!access(seal, F_OK)) return content;
  free(content.data);
  return (struct hipicd_bytes){0};
}

// It does not sync: the checksum shows what a crash has cut.
bool hipicd_replace_file(const char* path, struct hipicd_bytes content) {
  char fresh[PATH_MAX];
  snprintf(fresh, sizeof fresh, "%s.XXXXXX", path);
  int file = mkostemp(fresh, O_CLOEXEC);
  if (file < 0) return false;
  bool written = hipicd_write_all(file, content);
  if (!close(file) && written && !rename(fresh, path)) return true;
  unlink(fresh);
  return false;
}

bool hipicd_write_sealed(const char* path, struct hipicd_bytes content) {
  char seal[PATH_MAX];
  name_seal(seal, path, content);
  int file = open(seal, O_RDONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
  return file >= 0 && !close(file) && hipicd_replace_file(path, content);
}
