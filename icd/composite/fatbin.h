// Brings registered binaries to the drivers that know only modules and functions.
#pragma once
#include "handles/fatbin/fatbin.h"

// Both look on the device that the router has picked, and load the binary there if need be.
hipError_t hipicd_fatbin_function(const void* kernel, hipFunction_t* function);
hipError_t hipicd_fatbin_variable(const void* symbol, void** address, size_t* size);

// Releases the binaries that were unregistered. dlclose cannot: a driver may need the dynamic loader's lock to
// finish their kernels.
void hipicd_fatbin_unload_retired(void);

// Fails unless the routed device can reach a managed variable.
hipError_t hipicd_fatbin_reach_managed(const struct hipicd_symbol* symbol);
