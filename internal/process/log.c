#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum level { LEVEL_OFF, LEVEL_ERROR, LEVEL_WARNING, LEVEL_INFO };
static const char* const names[] = {"off", "error", "warning", "info"};

// Reads HIPICD_LOG by the rules of internal/log, which cannot be asked before Go has started.
static bool is_shown(enum level level) {
  const char* setting = secure_getenv("HIPICD_LOG");
  if (!setting || !*setting) return level <= LEVEL_WARNING;
  for (enum level named = LEVEL_OFF; named < level; named++) {
    if (!strncasecmp(names[named], setting, strlen(setting))) return false;
  }
  return true;
}

static void say(enum level level, const char* format, va_list arguments) {
  if (!is_shown(level)) return;
  char message[1024];
  vsnprintf(message, sizeof message, format, arguments);
  for (char* c = message; *c; c++) {
    if ((unsigned char)*c < ' ' || *c == 0x7f) *c = '?';  // a user's text must not start a line or drive the terminal
  }
  dprintf(STDERR_FILENO, "hipicd: %s: %s\n", names[level], message);
}

void hipicd_error(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(LEVEL_ERROR, format, arguments);
  va_end(arguments);
}

void hipicd_warning(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(LEVEL_WARNING, format, arguments);
  va_end(arguments);
}

void hipicd_info(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(LEVEL_INFO, format, arguments);
  va_end(arguments);
}

void hipicd_log_unsupported(const char* what, bool* logged) {
  if (!__atomic_exchange_n(logged, true, __ATOMIC_RELAXED)) hipicd_error("hipErrorNotSupported: %s is not implemented", what);
}
