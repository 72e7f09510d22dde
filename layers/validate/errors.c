// An error is ignored if the program does not read the call's result, and the thread does not ask for
// the error, or for its name, before another takes its place or the process ends.
#include <pthread.h>
#include <stdlib.h>

#include "validate.h"

struct unread {
  struct unread* next;
  hipError_t error;  // hipSuccess once it has been dealt with
  struct site site;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct unread* all;  // one for each thread that has left an error unread
static __thread struct unread* own;

static void report_unread(const struct unread* unread) {
  if (unread->error == hipSuccess) return;
  report((struct finding){.kind = "ignored error", .site = &unread->site}, "it failed with %s, and the program never looked",
         host->loader->hipGetErrorName(unread->error));
}

// Returns what the place held.
static struct unread replace(struct unread* place, hipError_t error, const struct site* site) {
  pthread_mutex_lock(&lock);
  struct unread old = *place;
  place->error = error;
  if (site) place->site = *site;
  pthread_mutex_unlock(&lock);
  return old;
}

// These tell of a state that the caller was asking about, or wanted, and the last that the process is ending.
static bool is_harmless(hipError_t error) {
  return error == hipSuccess || error == hipErrorNotReady || error == hipErrorPeerAccessAlreadyEnabled ||
         error == hipErrorDeinitialized;
}

bool is_kernel_failure(hipError_t error) {
  return error == hipErrorLaunchFailure || error == hipErrorAssert || error == hipErrorIllegalAddress;
}

// The device's later kernels are skipped, so the run must not pass for a clean one. The driver has logged the cause.
static void report_failed_kernel(const struct call* call) {
  static bool reported;
  if (__atomic_exchange_n(&reported, true, __ATOMIC_RELAXED)) return;
  struct site site = site_of(call);
  report((struct finding){.kind = "failed kernel", .site = &site}, "it returned %s, so a kernel before it did not run to its end",
         host->loader->hipGetErrorName(call_error(call)));
}

void errors_note(const struct call* call) {
  hipError_t error = call_error(call);
  if (under_check() && is_kernel_failure(error)) return report_failed_kernel(call);
  if (call->function->traits & DOES_READ_ERROR || call_find(call, MEANS_ERROR)) {
    if (call_find(call, MEANS_ERROR)) error = (hipError_t)call_number(call, MEANS_ERROR);
    if (own && own->error == error) replace(own, hipSuccess, NULL);
    return;
  }
  if (is_harmless(error)) return;
  struct site site = site_of(call);
  if (result_is_used(&site)) {
    // A kernel's failure is returned again and again, and reading it once is enough.
    if (own && own->error == error && call->function->traits & (DOES_WAIT | DOES_COPY)) replace(own, hipSuccess, NULL);
    return;
  }
  if (!own) {
    if (!(own = calloc(1, sizeof *own))) return;
    pthread_mutex_lock(&lock);
    own->next = all;
    all = own;
    pthread_mutex_unlock(&lock);
  }
  struct unread old = replace(own, error, &site);
  report_unread(&old);
}

void errors_report_unread(void) {
  for (struct unread* unread = __atomic_load_n(&all, __ATOMIC_ACQUIRE); unread; unread = unread->next) {
    struct unread old = replace(unread, hipSuccess, NULL);
    report_unread(&old);
  }
}
