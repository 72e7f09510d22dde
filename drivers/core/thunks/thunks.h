// The C face of drivers/core.
#pragma once
#include "hipicd/table.gen.h"

extern const struct hipicd_table hipicd_runtime_table;

// A flag of hipMallocManaged, for memory that hipDeviceReset keeps. runtime/memory.go has it too.
enum { HIPICD_MANAGED_FOR_LOADER = 1 << 30 };

// A kind of hipMemcpyAsync, whose source is another domain's memory that lies on the host. runtime/copy.go has it too.
enum { HIPICD_MEMCPY_FROM_OTHER_DOMAIN = 1 << 30 };

// Runs a slot's method on the device that the router picked. frame holds the arguments.
hipError_t hipicd_runtime_call(int slot, void* frame);
