// The C face of drivers/runtime.
#pragma once
#include "hipicd/table.gen.h"

extern const struct hipicd_table hipicd_runtime_table;

// Runs a slot's method on the device that the router picked. frame holds the arguments.
hipError_t hipicd_runtime_call(int slot, void* frame);
