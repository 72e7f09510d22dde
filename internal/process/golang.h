// The way from C into Go.
#pragma once
#include <stdbool.h>

#include "handles/handles.h"
#include "hipicd/layer.h"
#include "thread.h"

// Starts Go if it is not running, and makes the calling thread fit to run Go code.
void hipicd_go_prepare_thread(void);

// Called when such a thread ends.
void hipicd_go_forget_thread(void);

// Must come before any of Go's code runs.
void hipicd_go_relocate(void);

// Set in a child that was forked after Go's start. Go's threads are gone there.
extern bool hipicd_go_lost;

static inline void hipicd_go_enter(void) {
  if (__builtin_expect(!hipicd_self.ready_for_go, 0)) hipicd_go_prepare_thread();
}

// A device, as icd.Found describes it.
struct hipicd_found {
  const struct hipicd_handle* context;
  const struct hipicd_table* native;
  int32_t abi, ordinal, domain;
  bool on_host;
};

// A layer, as layers.Found describes it.
struct hipicd_found_layer {
  __typeof__(hipicdGetLayer)* factory;
  char name[64];
};

// Exported by goside, which documents them. Call hipicd_go_enter first.
void hipicd_go_ready(int threads);
int hipicd_go_load(const struct hipicd_table* table, struct hipicd_found* found, int capacity);
int hipicd_go_suits(int ordinal, const void* image);
int hipicd_go_call(int slot, void* frame, int ordinal, int abi, int place);
int hipicd_go_rtc(int slot, void* frame);
int hipicd_go_drain(void);
void hipicd_go_close(void);
int hipicd_go_open_layers(struct hipicd_found_layer* found, int capacity);
int hipicd_go_is_spare(uintptr_t address);
void hipicd_go_demangle(const char* name, char* text, size_t size);
int hipicd_go_kernel_pointers(const char* name, hipFunction_t function, void** arguments, void** extra,
                              struct hipicd_layer_pointer* pointers, size_t capacity);
void hipicd_go_describe_code(uintptr_t address, uintptr_t linked, char* text, size_t size);
void hipicd_go_time_graph(hipGraphExec_t exec);
int hipicd_go_take_graph_step(hipGraphExec_t exec, struct hipicd_layer_step* step);
