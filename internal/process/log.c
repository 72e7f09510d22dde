#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// `quiet` holds the first letters of the levels that hide this kind of message.
static void say(const char* kind, const char* quiet, const char* format, va_list arguments) {
  const char* level = secure_getenv("HIPICD_LOG");
  if (level && *level && strchr(quiet, *level)) return;
  char message[1024];
  vsnprintf(message, sizeof message, format, arguments);
  for (char* c = message; *c; c++) {
    if ((unsigned char)*c < ' ' || *c == 0x7f) *c = '?';  // a user's text must not start a line or drive the terminal
  }
  dprintf(STDERR_FILENO, "hipicd: %s: %s\n", kind, message);
}

void hipicd_error(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say("error", "oO", format, arguments);
  va_end(arguments);
}

void hipicd_warning(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say("warning", "oOeE", format, arguments);
  va_end(arguments);
}

void hipicd_info(const char* format, ...) {
  const char* level = secure_getenv("HIPICD_LOG");
  if (!level || !*level) return;
  va_list arguments;
  va_start(arguments, format);
  say("info", "oOeEwW", format, arguments);
  va_end(arguments);
}

void hipicd_log_unsupported(const char* what, bool* logged) {
  if (!__atomic_exchange_n(logged, true, __ATOMIC_RELAXED)) hipicd_error("hipErrorNotSupported: %s is not implemented", what);
}
