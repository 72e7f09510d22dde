// What drivers/core exports to C. Those that return an int return a hipError_t.
#pragma once
#include "handles/driver_ops.h"

typedef const struct hipicd_loader_callbacks* hipicd_callbacks;
typedef const struct hipicd_table* hipicd_table_pointer;

uintptr_t hipicd_go_core_attach(struct hipicd_new_device device, hipicd_table_pointer table, hipicd_callbacks loader);
bool hipicd_go_core_drain(void);
void hipicd_go_core_close(void);

int hipicd_go_core_call(int slot, void* frame, int ordinal, int abi, int site);
int hipicd_go_core_copy_from_other_domain(int ordinal, int abi, uintptr_t dst, uintptr_t src, size_t size, uintptr_t stream);
int hipicd_go_core_allocate_managed_variable(int ordinal, int abi, void** address, size_t size);

bool hipicd_go_core_is_spare(uintptr_t address);
void hipicd_go_core_time_graph(uintptr_t exec);
bool hipicd_go_core_take_graph_step(uintptr_t exec, struct hipicd_layer_step* step);
size_t hipicd_go_core_pointer_parameters(uintptr_t function, void** extra, struct hipicd_layer_pointer* pointers, size_t capacity);
