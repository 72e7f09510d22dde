#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "trace.h"

// Slurm's comes last: an mpirun inside a job passes on the value that its own daemon got.
static const char* const rank_variables[] = {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID", NULL};

static const char* const job_variables[] = {
    "OMPI_COMM_WORLD_SIZE", "OMPI_MCA_ess_base_jobid", "PMIX_NAMESPACE", "PMI_SIZE", "PMI_JOBID", "PMI_KVSNAME",
    "SLURM_JOB_ID",         "SLURM_STEP_ID",           "SLURM_NTASKS",   NULL,
};

int identity_rank(void) {
  for (const char* const* name = rank_variables; *name; name++) {
    char *text = getenv(*name), *end;
    if (!text || !*text) continue;
    long rank = strtol(text, &end, 10);
    if (!*end && rank >= 0 && rank <= INT_MAX) return (int)rank;
  }
  return -1;
}

// FNV-1a, over the terminator too. It never gives 0.
static uint32_t hash(uint32_t sum, const char* text) {
  do sum = (sum ^ (unsigned char)*text) * 16777619;
  while (*text++);
  return sum ? sum : 1;
}

static const uint32_t hash_start = 2166136261;

uint32_t identity_run(void) { return hash(hash_start, host->run); }

uint32_t identity_job(void) {
  if (identity_rank() < 0) return 0;
  uint32_t sum = hash_start;
  for (const char* const* name = job_variables; *name; name++) sum = hash(sum, getenv(*name) ? getenv(*name) : "");
  return sum;
}

struct machine {
  char name[HOST_NAME_MAX + 1];
};

static struct machine machine(void) {
  struct machine m = {""};
  gethostname(m.name, sizeof m.name - 1);
  return m;
}

void identity_title(char* text, size_t size) {
  int rank = identity_rank(), used = rank < 0 ? 0 : snprintf(text, size, "rank %d: ", rank);
  snprintf(text + used, size - used, "%s on %s", program_invocation_short_name, machine().name);
}

bool identity_file(char* path, size_t size) {
  const char* pattern = getenv("HIPICD_TRACE_FILE");
  if (!pattern || !*pattern) pattern = "hipicd-trace.json";
  size_t used = 0;
  for (const char* at = pattern; *at && used < size; at++) {
    char code = *at == '%' ? at[1] : 0;
    if (code == 'h') {
      used += snprintf(path + used, size - used, "%s", machine().name);
    } else if (code == 'p' || code == 'r') {
      int number = code == 'p' ? getpid() : identity_rank();
      used += snprintf(path + used, size - used, "%d", number < 0 ? 0 : number);
    } else {
      used += snprintf(path + used, size - used, "%c", *at);
    }
    at += code == 'h' || code == 'p' || code == 'r' || code == '%';
  }
  return used < size;
}
