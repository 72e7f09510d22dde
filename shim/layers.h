// The chain of layers between the exports and the router.
#pragma once
#include "hipicd/layer.h"

// Returns the first table that a call passes. Where layers are asked for, this starts Go and loads them.
const struct hipicd_table* hipicd_layers_top(void);

// Where layers are asked for, sets HIPICD_RUN for the processes that this one starts. It needs no Go.
void hipicd_layers_name_run(void);

// Call the layers' `finish` and `end`.
void hipicd_layers_finish(void);
void hipicd_layers_end(void);

// All of a host but `next` and `run`.
extern const struct hipicd_layer_host hipicd_layer_services;
