// Linked after plugin.hip, whose kernels are therefore registered when this runs.
#include "check.h"

int tripleOnDevice(int value);

__attribute__((constructor)) static void launchEarly(void) {
  if (getenv("LAUNCH_IN_CONSTRUCTOR")) printf("constructor got %d\n", tripleOnDevice(5));
}
