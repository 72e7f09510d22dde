// An OpenCL vendor library that misbehaves in the way that -DFAULT=name picks.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum Fault { crashes, aborts, isKilled, exits, hangs, chatters, reportsError };
static const enum Fault fault = FAULT;

enum { outOfHostMemory = -6, platformNotFound = -1001 };

int clIcdGetPlatformIDsKHR(unsigned capacity, void** platforms, unsigned* count) {
  (void)capacity;
  (void)platforms;
  switch (fault) {
    case crashes: {
      volatile int* volatile nowhere = NULL;
      return *nowhere;
    }
    case aborts: fputs("the firmware is \033[31mmissing\n", stderr); abort();
    case isKilled: return raise(SIGKILL);
    case exits: exit(0);
    case hangs:
      for (;;) pause();
    case chatters:
      for (int i = 0; i < 20000; i++) puts("{\"Error\": \"chatter\"}");
      fflush(stdout);
      if (count) *count = 0;
      return platformNotFound;
    case reportsError: break;
  }
  return outOfHostMemory;
}

void* clGetExtensionFunctionAddress(const char* name) {
  return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? (void*)clIcdGetPlatformIDsKHR : NULL;
}
