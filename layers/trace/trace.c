#include "trace.h"

#include <pthread.h>
#include <string.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

// What is kept from before a call until after it.
struct __attribute__((may_alias)) started {
  int64_t time;
  struct work* work;
};

static __thread pid_t thread;  // 0 until its track has been named
static bool wrote;

int64_t now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

void layer_before(struct call* call) {
  struct started* started = (struct started*)call->scratch;
  started->time = now();
  unsigned traits = call->function->traits;
  if (traits & (DOES_KERNEL | DOES_COPY | DOES_FILL | DOES_GRAPH)) started->work = work_begin(call);
  if (traits & DOES_RESET && call_device(call) >= 0) work_release(call_device(call));
}

static void name_thread(void) {
  char name[16] = "";
  prctl(PR_GET_NAME, name);
  write_track_name(thread = gettid(), name);
}

// What a pointer leads to is read only after a success, which shows that it can be.
static void write_call(const struct call* call, int64_t start, int64_t end, const char* kernel) {
  const struct function* function = call->function;
  bool succeeded = function->result->shape != SHAPE_ENUM || type_read(function->result, call->result) == 0;
  record_begin();
  wrote = true;
  if (!thread) name_thread();
  put_slice("call", function->name, thread, start, end);
  for (int i = 0; function->parameters[i].name; i++) {
    const struct parameter* parameter = &function->parameters[i];
    put_key(strcmp(parameter->name, "result") ? parameter->name : "result_");
    put_value(parameter->type, call->arguments[i], succeeded);
  }
  if (*kernel) {
    put_key("kernel_name");
    put_text(kernel);
  }
  put_key("result");
  put_value(function->result, call->result, false);
  write_record();
  record_end();
}

void layer_after(struct call* call) {
  const struct started* started = (struct started*)call->scratch;
  int64_t end = now();
  char kernel[MAX_NAME];
  *kernel = 0;
  if (call->function->traits & DOES_KERNEL) {
    struct hipicd_layer_launch launch = call_launch(call);
    host->kernel_name(&launch, kernel, sizeof kernel);
  }
  if (started->work) work_end(started->work, call, *kernel ? kernel : call->function->name);
  write_call(call, started->time, end, kernel);
  if (call->function->traits & DOES_WAIT) work_collect();
}

static void in_child(void) {
  thread = 0;
  wrote = false;
  record_reset_in_child();
  work_forget_in_child();
}

static void finish(void) { work_release(-1); }

static void end(void) {
  if (!wrote) return;
  record_begin();
  file_trim();
  record_end();
}

hipError_t hipicdGetLayer(unsigned* version, const struct hipicd_layer_host* given, const struct hipicd_layer** layer) {
  static const struct hipicd_layer trace = {sizeof trace, &calls_table, finish, end};
  hipError_t error = calls_connect(version, given);
  if (error != hipSuccess) return error;
  if (!file_open()) return hipErrorOperatingSystem;
  pthread_atfork(NULL, NULL, in_child);
  *layer = &trace;
  return hipSuccess;
}
