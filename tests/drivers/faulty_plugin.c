// A third-party driver that breaks the contract in the way that -DFAULT=name picks.
#include <hipicd/driver.h>

enum Fault { tooNew, fails, noTable, shortTable };

static hipError_t count(int* devices) {
  *devices = 1;
  return hipSuccess;
}

hipError_t hipicdGetDriver(unsigned* version, const struct hipicd_table** table) {
  // Its size says that it ends before the one slot that it has.
  static const struct hipicd_table functions = {.size = offsetof(struct hipicd_table, hipGetDeviceCount),
                                                .hipGetDeviceCount = count};
  *version += FAULT == tooNew;
  if (FAULT != noTable) *table = &functions;
  return FAULT == fails ? hipErrorInsufficientDriver : hipSuccess;
}
