// Messages from the code that runs without Go. Package internal/log is its counterpart.
#pragma once
#include <stdbool.h>

// Says why a call failed, unless HIPICD_LOG is "off".
void hipicd_error(const char* format, ...) __attribute__((format(printf, 1, 2)));

void hipicd_warning(const char* format, ...) __attribute__((format(printf, 1, 2)));

void hipicd_info(const char* format, ...) __attribute__((format(printf, 1, 2)));

void hipicd_log_unsupported(const char* what, bool* logged);

// Is hipErrorNotSupported, and says what is not the first time.
#define HIPICD_REFUSE(what)                 \
  __extension__({                           \
    static bool logged_;                    \
    hipicd_log_unsupported(what, &logged_); \
    hipErrorNotSupported;                   \
  })
