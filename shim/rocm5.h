// The releases of ROCm 5 share a soname and not all their types. These find the minor version that some code was built
// for, and log it. They give 0, and log why, when HIPICD_ROCM_VERSION has a bad value. They start neither Go nor a thread.
#pragma once
#include "hipicd/abi5.gen.h"

int hipicd_rocm5_of_program(void);

// Each object is judged on its own, so a program and its plug-ins may be built for different releases.
int hipicd_rocm5_of_code(const void* code);

// In an export, the release of the code that called it.
#define HIPICD_ROCM5_OF_CALLER ((struct hipicd_rocm5){.find = hipicd_rocm5_of_code, .code = __builtin_return_address(0)})
