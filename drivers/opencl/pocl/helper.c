#include "helper.h"

#include <string.h>
#include <unistd.h>

static __thread bool no_constants;

void hipicd_pocl_promise_no_constants(bool promised) { no_constants = promised; }

int hipicd_pocl_execv(const char* path, char* const arguments[]) {
  static const char none[] = "Number of scalar specialization constants in the module = 0\n";
  if (no_constants && arguments[1] && !strcmp(arguments[1], "--spec-const-info")) _exit(write(1, none, sizeof none - 1) < 0);
  return execv(path, arguments);
}
