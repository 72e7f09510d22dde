// What a third-party hipicd driver implements. docs/drivers.md explains it.
#pragma once
#include "table.gen.h"

// The version of this contract. Tables grow without it changing.
#define HIPICD_DRIVER_VERSION 1

#ifdef __cplusplus
extern "C" {
#endif

// The driver's one export. On entry *version is the newest that the loader knows. The driver stores
// the one that it speaks, which must not be newer, and a table that lasts as long as the process.
__attribute__((visibility("default"))) hipError_t hipicdGetDriver(unsigned* version, const struct hipicd_table** table);

#ifdef __cplusplus
}
#endif
