// What package forward exports to the C in wrappers/.
#pragma once
#include <stdbool.h>

#include "handles/driver_ops.h"

// A device as its own library knows it.
struct hipicd_native_device {
  const struct hipicd_table* table;  // has every slot; NULL after a failure
  int32_t abi, minor, ordinal;
};

void hipicd_go_forward_attach(struct hipicd_new_device device, struct hipicd_native_device* native);
int hipicd_go_forward_suits(int ordinal, uintptr_t image);
bool hipicd_go_forward_takes(int ordinal, uintptr_t image);
