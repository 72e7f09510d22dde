// The table below all layers. Its entries are the router's, but for the few that the shim implements.
#pragma once
#include "dispatch/loader.gen.h"

extern const struct hipicd_table hipicd_loader_table;

// Runs a function of package rtc. frame holds the arguments.
hiprtcResult hipicd_rtc_call(int slot, void* frame);
