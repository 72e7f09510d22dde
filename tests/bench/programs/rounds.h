// What every benchmark program shares. `program CASE SIZE COUNT` sets a case up, and then, for each
// line on stdin, does COUNT operations, checks their result and prints one figure.
#ifndef HIPICD_BENCH_ROUNDS_H
#define HIPICD_BENCH_ROUNDS_H

#include <time.h>
#include <unistd.h>

#include <thread>
#include <vector>

#include "check.h"

static int size, count;

static inline double nanoseconds() {
  static const clockid_t clock = getenv("BENCH_CPU_TIME") ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC;
  timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

static inline void report(double figure) {
  printf("%.3f\n", figure);
  fflush(stdout);
}

static inline double residentBytes() {
  FILE* file = fopen("/proc/self/smaps_rollup", "r");
  long kilobytes;
  CHECK(file && fscanf(file, "%*[^\n] Rss: %ld", &kilobytes) == 1);
  fclose(file);
  return kilobytes * 1024.0;
}

// Reports the time of one of the `count` operations that `timed` does. `check` is not timed.
template <class Timed, class Check>
void timeRounds(Timed timed, Check check) {
  while (getchar() != EOF) {
    double start = nanoseconds();
    timed();
    double spent = nanoseconds() - start;
    check();
    report(spent / count);
  }
}

// As timeRounds, with a pause that is not timed before each operation.
template <class Timed, class Check>
void timeSpaced(Timed timed, Check check) {
  while (getchar() != EOF) {
    double spent = 0;
    for (int i = 0; i < count; i++) {
      double start = nanoseconds() + 20e3;
      for (double until = start; (start = nanoseconds()) < until;) {
      }
      timed(i);
      spent += nanoseconds() - start;
    }
    check();
    report(spent / count);
  }
}

// Reports the resident memory after each round.
template <class Round>
void weighRounds(Round round) {
  while (getchar() != EOF) {
    round();
    report(residentBytes());
  }
}

// Runs work(0) to work(size - 1), each on a thread.
template <class Work>
void onThreads(Work work) {
  std::vector<std::thread> threads;
  for (int t = 0; t < size; t++) threads.emplace_back(work, t);
  for (auto& thread : threads) thread.join();
}

// What a counter gains from adding 0 to n - 1.
static inline unsigned sumBelow(int n) { return unsigned(n * (n - 1LL) / 2); }

// A long run of launches waits after this many, so that the queue itself stays small.
enum { launchesInFlight = 1000 };

template <size_t N>
int runBenchmark(const Case (&cases)[N], int argc, char** argv) {
  CHECK(argc == 4);
  size = atoi(argv[2]);
  count = atoi(argv[3]);
  return runCase(cases, N, argv[1]);
}

#endif
