// What package icd exports to the router.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// What implements HIP for a device: drivers/core over a device API, or a library of its own.
enum hipicd_driver_kind { HIPICD_CORE_DRIVER, HIPICD_FORWARD_DRIVER, HIPICD_DRIVER_KINDS };

struct hipicd_found {
  enum hipicd_driver_kind driver;
  uintptr_t device;  // a cgo.Handle, for that driver
  int32_t domain;    // the first ordinal among those that can share a call with it
  bool on_host;      // its memory is the host's
};

int hipicd_go_find_devices(struct hipicd_found* found, int capacity);
