#include <hip/hip_runtime.h>

extern "C" __global__ void count(int lines) {
  for (int i = 0; i < lines; i++) printf("line %d of %d\n", i, lines);
}

extern "C" __global__ void trap(int) { __builtin_trap(); }

#ifdef WITH_MAIN
int main() { return 0; }
#endif
