// Checks for test programs in C, C++ and HIP. A program stops with status 1 at the first check
// that fails, and ends main with `return passed();`.
#ifndef HIPICD_TESTS_CHECK_H
#define HIPICD_TESTS_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

// CHECK(condition)
#define CHECK(...) checkTrue(!!(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
// CHECK_EQ(got, want) compares integers or enumerators, and shows both.
#define CHECK_EQ(got, want) checkEqual((long long)(got), (long long)(want), #got, __FILE__, __LINE__)
// CHECK_OK(call) wants hipSuccess.
#define CHECK_OK(...) requireEqual((long long)(__VA_ARGS__), 0, #__VA_ARGS__, __FILE__, __LINE__)

// A simulated GPU takes commands and runs none, so there only CHECK_OK counts.
static inline int ignoresResults(void) { return getenv("CHECK_ONLY_CALLS") != NULL; }

// It skips exit handlers, which could hide the failure behind a crash or a hang.
static inline void stopFailed(void) {
  fflush(stdout);
  _Exit(1);
}

static inline void checkTrue(int holds, const char* text, const char* file, int line) {
  if (holds || ignoresResults()) return;
  printf("%s:%d: not true: %s\n", file, line, text);
  stopFailed();
}

static inline void requireEqual(long long got, long long want, const char* text, const char* file, int line) {
  if (got == want) return;
  printf("%s:%d: %s is %lld, not %lld\n", file, line, text, got, want);
  stopFailed();
}

static inline void checkEqual(long long got, long long want, const char* text, const char* file, int line) {
  if (got != want && !ignoresResults()) requireEqual(got, want, text, file, line);
}

static inline int passed(void) {
  puts("PASS");
  return fflush(stdout) != 0;
}

// A Case lets one program, and so one compile, hold several tests.
typedef struct {
  const char* name;
  void (*run)(void);
} Case;

// RUN_CASE(cases, argc, argv) runs the one of an array of cases that the first argument names,
// and gives main's result.
#define RUN_CASE(cases, argc, argv) runCase(cases, sizeof(cases) / sizeof(Case), (argc) > 1 ? (argv)[1] : "")

static inline int runCase(const Case* cases, size_t count, const char* name) {
  for (size_t i = 0; i < count; i++) {
    if (strcmp(cases[i].name, name) == 0) {
      cases[i].run();
      return passed();
    }
  }
  printf("no case is named \"%s\"\n", name);
  return 1;
}

#endif
