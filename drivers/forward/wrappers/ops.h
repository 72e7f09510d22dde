// The forwarding driver, as the loader sees it.
#pragma once
#include "handles/driver_ops.h"

extern const struct hipicd_driver_ops hipicd_forward_ops;

// If the current device is a forwarded library's, this makes it that library's current device too.
void hipicd_forward_select_current(void);
