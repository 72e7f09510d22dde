// The C face of drivers/core.
#pragma once
#include "handles/driver_ops.h"

extern const struct hipicd_driver_ops hipicd_core_ops;

// What follows is shared with table.gen.c.

extern const struct hipicd_table hipicd_core_table;

// Runs a slot's method on the device that the router picked. frame holds the arguments.
hipError_t hipicd_core_call(int slot, void* frame);
