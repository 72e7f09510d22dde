// Compiles a kernel with hipRTC, and loads, launches and unloads it twice.
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

#include <cstdio>
#include <vector>

static const char source[] = R"(extern "C" __global__ void add(int* p, int n) {
  atomicAdd(p, n);
})";

extern "C" __attribute__((noinline)) void unloaded() { asm(""); }

int main() {
  hiprtcProgram program;
  const char* options[] = {"-g"};
  size_t size;
  if (hiprtcCreateProgram(&program, source, "made.hip", 0, nullptr, nullptr) || hiprtcCompileProgram(program, 1, options)) return 1;
  if (hiprtcGetCodeSize(program, &size)) return 1;
  std::vector<char> code(size);
  int* p;
  if (hiprtcGetCode(program, code.data()) || hipHostMalloc(&p, sizeof *p)) return 1;
  *p = 0;
  for (int n = 1; n <= 2; n++) {
    hipModule_t module;
    hipFunction_t add;
    void* args[] = {&p, &n};
    if (hipModuleLoadData(&module, code.data()) || hipModuleGetFunction(&add, module, "add")) return 1;
    if (hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, nullptr, args, nullptr) || hipDeviceSynchronize()) return 1;
    if (hipModuleUnload(module)) return 1;
    unloaded();
  }
  puts(*p == 3 ? "PASS" : "FAIL");
}
