#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

void hipicd_error(const char* format, ...) {
  const char* level = secure_getenv("HIPICD_LOG");
  if (level && !strcasecmp(level, "off")) return;
  char message[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  dprintf(STDERR_FILENO, "hipicd: error: %s\n", message);
}

void hipicd_log_unsupported(const char* what, bool* logged) {
  if (!__atomic_exchange_n(logged, true, __ATOMIC_RELAXED)) hipicd_error("hipErrorNotSupported: %s is not implemented", what);
}
