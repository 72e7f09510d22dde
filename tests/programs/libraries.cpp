// The calls for libraries, their kernels and linking. CODE_OBJECT and DEFINITIONS name builds of library_kernels.hip.
#include <fstream>
#include <iterator>
#include <vector>

#include "rocm7.h"

static hipJitOption* const noOptions = nullptr;

static std::vector<char> contentOf(const char* variable) {
  std::ifstream file(getenv(variable), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

static hipLibrary_t load(const void* code) {
  hipLibrary_t library;
  CHECK_OK(hipLibraryLoadData(&library, code, noOptions, nullptr, 0, nullptr, nullptr, 0));
  return library;
}

// Launches a kernel whose last parameter is where it stores its result.
template <typename... T>
static int run(hipLibrary_t library, const char* name, T... values) {
  hipKernel_t kernel;
  int *out, result;
  CHECK_OK(hipLibraryGetKernel(&kernel, library, name));
  CHECK_OK(hipMalloc(&out, sizeof *out));
  void* arguments[] = {&values..., &out};
  CHECK_OK(hipLaunchKernel(kernel, 1, 1, arguments, 0, nullptr));
  CHECK_OK(hipMemcpy(&result, out, sizeof result, hipMemcpyDeviceToHost));
  CHECK_OK(hipFree(out));
  return result;
}

static void variables() {
  hipLibrary_t library = load(contentOf("CODE_OBJECT").data());
  int *counter, *total, two = 2;
  size_t size;
  CHECK_EQ(run(library, "add", char(4), 0.5), 39);
  CHECK_OK(hipLibraryGetGlobal((void**)&counter, &size, library, "counter"));
  CHECK_EQ(size, sizeof *counter);
  CHECK_OK(hipMemcpy(counter, &two, size, hipMemcpyHostToDevice));
  CHECK_OK(hipLibraryGetManaged((void**)&total, &size, library, "total"));
  CHECK(size == sizeof *total && *total == 39);
  *total = 1000;
  CHECK_EQ(run(library, "add", char(1), 3.0), 1005);
  CHECK_EQ(hipLibraryGetManaged((void**)&total, &size, library, "counter"), hipErrorNotFound);
  CHECK_EQ(hipLibraryGetGlobal(nullptr, nullptr, library, "counter"), hipErrorInvalidValue);
  CHECK_OK(hipLibraryUnload(library));
}

static void kernels() {
  hipLibrary_t library, owner;
  CHECK_EQ(hipLibraryLoadFromFile(&library, "/no/such/file", noOptions, nullptr, 0, nullptr, nullptr, 0), hipErrorInvalidValue);
  CHECK_OK(hipLibraryLoadFromFile(&library, getenv("CODE_OBJECT"), noOptions, nullptr, 0, nullptr, nullptr, 0));
  unsigned count;
  hipKernel_t add, all[3] = {nullptr, nullptr, (hipKernel_t)&count};
  CHECK_OK(hipLibraryGetKernelCount(&count, library));
  CHECK_EQ(count, 2);
  CHECK_OK(hipLibraryGetKernel(&add, library, "add"));
  CHECK_EQ(hipLibraryGetKernel(all, library, "absent"), hipErrorNotFound);
  CHECK_OK(hipLibraryEnumerateKernels(all, 3, library));
  CHECK((all[0] == add) != (all[1] == add) && all[0] && all[1] && all[2] == (hipKernel_t)&count);

  const char* name;
  size_t offset, size;
  hipModule_t module;
  hipFunction_t function, same;
  CHECK_OK(hipKernelGetName(&name, add));
  CHECK(!strcmp(name, "add"));
  CHECK_OK(hipKernelGetLibrary(&owner, add));
  CHECK(owner == library);
  CHECK_OK(hipKernelGetParamInfo(add, 2, &offset, &size));
  CHECK(offset == 16 && size == 8);
  CHECK_EQ(hipKernelGetParamInfo(add, 3, &offset, &size), hipErrorInvalidValue);
  CHECK_OK(hipLibraryGetModule(&module, library));
  CHECK_OK(hipModuleGetFunction(&same, module, "add"));
  CHECK_OK(hipKernelGetFunction(&function, add));
  CHECK(function == same);

  const auto dynamic = HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
  int most;
  CHECK_OK(hipKernelGetAttribute(&most, dynamic, add, 0));
  CHECK_OK(hipKernelSetAttribute(dynamic, most, add, 0));
  CHECK_EQ(hipKernelSetAttribute(dynamic, most + 1, add, 0), hipErrorInvalidValue);
  CHECK_EQ(hipKernelGetAttribute(&most, dynamic, add, 99), hipErrorInvalidDevice);

  CHECK_OK(hipLibraryUnload(library));
  CHECK_EQ(hipLibraryUnload(library), hipErrorInvalidHandle);
  CHECK_EQ(hipKernelGetName(&name, add), hipErrorInvalidValue);
  CHECK_EQ(hipModuleGetFunction(&same, module, "add"), hipErrorInvalidHandle);
}

static void linking() {
  hipLinkState_t state;
  std::vector<char> code = contentOf("CODE_OBJECT");
  void* image;
  size_t size;
  CHECK_OK(hipLinkCreate(0, nullptr, nullptr, &state));
  CHECK_EQ(hipLinkComplete(state, &image, &size), hipErrorInvalidConfiguration);
  CHECK_EQ(hipLinkAddData(state, hipJitInputPtx, code.data(), code.size(), "", 0, nullptr, nullptr), hipErrorInvalidValue);
  CHECK_EQ(hipLinkAddData(state, hipJitInputSpirv, code.data(), code.size() / 2, "", 0, nullptr, nullptr),
           hipErrorInvalidConfiguration);
  for (int twice = 0; twice < 2; twice++) {
    CHECK_OK(hipLinkAddData(state, hipJitInputSpirv, code.data(), code.size(), "", 0, nullptr, nullptr));
  }
  CHECK_OK(hipLinkAddFile(state, hipJitInputSpirv, getenv("DEFINITIONS"), 0, nullptr, nullptr));
  CHECK_OK(hipLinkComplete(state, &image, &size));
  hipLibrary_t library = load(image);
  CHECK_OK(hipLinkDestroy(state));
  CHECK_EQ(hipLinkDestroy(state), hipErrorInvalidValue);

  unsigned count;
  CHECK_OK(hipLibraryGetKernelCount(&count, library));
  CHECK_EQ(count, 3);
  CHECK_EQ(run(library, "linked", 1ll), 100 + 101);
  CHECK_EQ(run(library, "reset"), 5);
  CHECK_EQ(run(library, "linked", 1ll << 40), 200 + 5);
  CHECK_EQ(run(library, "add", char(1), 1.0), 38);
}

int main(int argc, char** argv) {
  const Case cases[] = {{"variables", variables}, {"kernels", kernels}, {"linking", linking}};
  return RUN_CASE(cases, argc, argv);
}
