// The forwarding driver, as the loader sees it.
#pragma once
#include "handles/driver_ops.h"

extern const struct hipicd_driver_ops hipicd_forward_ops;
