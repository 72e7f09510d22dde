// What package layers exports to C.
#pragma once
#include "hipicd/layer.h"
#include "internal/process/entry/exports.h"

// A layer whose library is open.
struct hipicd_found_layer {
  uintptr_t factory;  // its hipicdGetLayer
  char name[64];
};

int hipicd_go_open_layers(struct hipicd_found_layer* found, int capacity);
void hipicd_go_demangle(hipicd_text name, char* text, size_t size);
size_t hipicd_go_mangled_pointers(hipicd_text name, struct hipicd_layer_pointer* pointers, size_t capacity);
void hipicd_go_describe_code(uintptr_t address, uintptr_t linked, char* text, size_t size);
