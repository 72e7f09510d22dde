// Device 0 is a real one, and device 1 is mock_rocm7.c's.
#include "rocm7.h"

#include <elf.h>
#include <hip/hiprtc.h>

#include <string>
#include <vector>

enum { REAL, MOCK };

static hipStream_t mockStream() {
  hipExecutionCtx_t context;
  hipStream_t stream;
  int device;
  CHECK_EQ(hipDeviceGetExecutionCtx(&context, REAL), hipErrorNotSupported);
  CHECK_OK(hipDeviceGetExecutionCtx(&context, MOCK));
  CHECK_OK(hipExecutionCtxGetDevice(&device, context));
  CHECK_EQ(device, MOCK);
  CHECK_OK(hipExecutionCtxStreamCreate(&stream, context, hipStreamNonBlocking, -1));
  CHECK_OK(hipExecutionCtxDestroy(context));
  CHECK_EQ(hipExecutionCtxGetDevice(&device, context), hipErrorInvalidValue);
  return stream;
}

static void tools() {
  hipRegisterTracerCallback([](int, unsigned operation, void* stream) {
    return printf("%s on %d\n", hipGetCmdName(operation), hipGetStreamDeviceId((hipStream_t)stream));
  });
  hipStream_t stream = mockStream();
  CHECK_OK(hipStreamSynchronize(stream));
  hipRegisterTracerCallback(nullptr);
  CHECK_OK(hipStreamSynchronize(stream));
  CHECK_OK(hipExtSetLoggingParams(1, 2, 3));
}

static void structs() {
  hipStream_t stream = mockStream();
  hipMemPool_t pool, same;
  hipMemLocation device = {hipMemLocationTypeDevice, MOCK}, node = {hipMemLocationTypeHostNuma, 5};
  CHECK_OK(hipMemGetMemPool(&pool, &device, hipMemAllocationTypePinned));

  char from[4] = "abc", to[4] = "";
  hipMemcpy3DBatchOp copy = {};
  copy.src.type = copy.dst.type = hipMemcpyOperandTypePointer;
  copy.src.op.ptr.ptr = from;
  copy.dst.op.ptr = {to, 0, 0, device};
  copy.extent = {sizeof to, 1, 1};
  CHECK_OK(hipMemcpy3DBatchAsync(1, &copy, nullptr, 0, stream));
  CHECK(!strcmp(to, from) && copy.dst.op.ptr.locHint.id == MOCK);
  CHECK_OK(hipMalloc(&copy.src.op.ptr.ptr, sizeof to));
  CHECK_EQ(hipMemcpy3DBatchAsync(1, &copy, nullptr, 0, stream), hipErrorNotSupported);

  hipLaunchAttribute unknown = {};  // to hipicd
  unknown.id = hipLaunchAttributeID(7);
  hipLaunchConfig_t config = {1, 1, 0, stream, &unknown, 1};
  CHECK_OK(hipLaunchKernelExC(&config, from, nullptr));

  CHECK_OK(hipSetDevice(MOCK));
  CHECK_OK(hipMemGetMemPool(&same, &node, hipMemAllocationTypePinned));
  CHECK(same == pool);
  hipExternalSemaphore_t semaphores[2];
  for (hipExternalSemaphoreHandleDesc file = {}; file.handle.fd < 2; file.handle.fd++) {
    CHECK_OK(hipImportExternalSemaphore(&semaphores[file.handle.fd], &file));
  }
  hipGraph_t graph;
  hipGraphNode_t wait;
  hipExternalSemaphoreWaitNodeParams given = {semaphores, nullptr, 2}, got;
  CHECK_OK(hipGraphCreate(&graph, 0));
  CHECK_OK(hipGraphAddExternalSemaphoresWaitNode(&wait, graph, nullptr, 0, &given));
  CHECK_OK(hipGraphExternalSemaphoresWaitNodeGetParams(wait, &got));
  CHECK(got.numExtSems == 2 && !memcmp(got.extSemArray, semaphores, sizeof semaphores));
}

static std::string compile(std::vector<const char*> options, bool bitcode = false) {
  const char *header = "#define ONE 1", *headerName = "one.h", *lowered;
  hiprtcProgram program;
  CHECK_OK(hiprtcCreateProgram(&program,
                               "#include \"one.h\"\n#warning careful\ntemplate <int N> __global__ void k(int* p) { *p = N + ONE; }",
                               "k.hip", 1, &header, &headerName));
  CHECK_OK(hiprtcAddNameExpression(program, "k<2>"));
  CHECK_OK(hiprtcCompileProgram(program, options.size(), options.data()));
  CHECK_OK(hiprtcGetLoweredName(program, "k<2>", &lowered));
  CHECK(!strcmp(lowered, "_Z1kILi2EEvPi"));
  size_t size;
  CHECK_OK(hiprtcGetProgramLogSize(program, &size));
  std::string log(size, 0);
  CHECK_OK(hiprtcGetProgramLog(program, log.data()));
  CHECK(log.find("careful") != std::string::npos);
  CHECK_OK((bitcode ? hiprtcGetBitcodeSize : hiprtcGetCodeSize)(program, &size));
  std::string code(size, 0);
  CHECK_OK((bitcode ? hiprtcGetBitcode : hiprtcGetCode)(program, code.data()));
  CHECK_OK(hiprtcDestroyProgram(&program));
  return code;
}

static bool isForGfx90a(const std::string& code) {
  auto* header = (const Elf64_Ehdr*)code.data();
  return !code.find(ELFMAG) && header->e_machine == EM_AMDGPU && code.find("gfx90a") != std::string::npos;
}

static bool isPortable(const std::string& code) { return code.find("--amdgcnspirv") != std::string::npos && code.find(ELFMAG); }

static void compilers() {
  CHECK(isForGfx90a(compile({"--gpu-architecture=gfx90a"})));
  CHECK(isPortable(compile({})));
  CHECK_OK(hipSetDevice(MOCK));
  CHECK(isPortable(compile({"--offload-arch=gfx1100"})));

  std::string bitcode = compile({"-fgpu-rdc"}, true);
  hiprtcLinkState link;
  void* image;
  size_t size;
  CHECK_OK(hiprtcLinkCreate(0, nullptr, nullptr, &link));
  CHECK_OK(hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, bitcode.data(), bitcode.size(), "k", 0, nullptr, nullptr));
  CHECK_OK(hiprtcLinkComplete(link, &image, &size));
  CHECK(isForGfx90a({(char*)image, size}));
  CHECK_OK(hiprtcLinkDestroy(link));
}

int main(int argc, char** argv) {
  const Case cases[] = {{"tools", tools}, {"structs", structs}, {"compilers", compilers}};
  return RUN_CASE(cases, argc, argv);
}
