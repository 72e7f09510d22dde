// Messages from the code that runs without Go. Package internal/log is its counterpart.
#pragma once

// Says why a call failed, unless HIPICD_LOG is "off".
void hipicd_error(const char* format, ...) __attribute__((format(printf, 1, 2)));
