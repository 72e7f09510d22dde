// hipRTC from a program that has no device code of its own.
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <string>
#include <vector>

#include "check.h"

#if HIP_VERSION < 50300000
extern "C" {
typedef struct LinkState* hiprtcLinkState;
hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram, size_t*);
hiprtcResult hiprtcGetBitcode(hiprtcProgram, char*);
hiprtcResult hiprtcLinkCreate(unsigned, int*, void**, hiprtcLinkState*);
hiprtcResult hiprtcLinkAddData(hiprtcLinkState, int, void*, size_t, const char*, unsigned, int*, void**);
hiprtcResult hiprtcLinkAddFile(hiprtcLinkState, int, const char*, unsigned, int*, void**);
hiprtcResult hiprtcLinkComplete(hiprtcLinkState, void**, size_t*);
hiprtcResult hiprtcLinkDestroy(hiprtcLinkState);
}
#endif

using Texts = std::vector<const char*>;

struct Program {
  hiprtcProgram handle;
  explicit Program(const char* source, const char* name = nullptr, Texts headers = {}, Texts names = {}) {
    CHECK_OK(hiprtcCreateProgram(&handle, source, name, headers.size(), headers.data(), names.data()));
  }
  ~Program() { CHECK_OK(hiprtcDestroyProgram(&handle)); }
  hiprtcResult compile(Texts options = {}) {
    hiprtcResult result = hiprtcCompileProgram(handle, options.size(), options.data());
    fputs(log().c_str(), stdout);
    return result;
  }
  std::string get(decltype(hiprtcGetCodeSize) getSize, decltype(hiprtcGetCode) getContent) {
    size_t size;
    CHECK_OK(getSize(handle, &size));
    std::string content(size + 1, '#');
    CHECK_OK(getContent(handle, &content[0]));
    CHECK_EQ(content.back(), '#');
    return content.substr(0, size);
  }
  std::string log() { return get(hiprtcGetProgramLogSize, hiprtcGetProgramLog); }
  std::string code() { return get(hiprtcGetCodeSize, hiprtcGetCode); }
  bool logs(const char* text) { return log().find(text) != std::string::npos && log().back() == 0; }
  const char* lowered(const char* expression) {
    const char* name;
    CHECK_OK(hiprtcGetLoweredName(handle, expression, &name));
    return name;
  }
};

static hipModule_t load(const void* code) {
  hipModule_t module;
  CHECK_OK(hipModuleLoadData(&module, code));
  return module;
}

// Returns what a kernel stores through its one argument.
static int resultOf(hipModule_t module, const char* name) {
  hipFunction_t function;
  int *device, result;
  void* args[] = {&device};
  CHECK_OK(hipMalloc(&device, sizeof result));
  CHECK_OK(hipModuleGetFunction(&function, module, name));
  CHECK_OK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, args, nullptr));
  CHECK_OK(hipMemcpy(&result, device, sizeof result, hipMemcpyDeviceToHost));
  return result;
}

static void run() {
  Program program(R"(
#include "a.h"
#include <deep/b.h>
#include "../c.h"
#include "/no/such/folder/d.h"
typedef unsigned long long uintmax_t;  // which <stdint.h> would contradict
namespace space { __device__ int variable = 5; }
template <int N, class T> __global__ void add(T* out) { *out = N + A + B + C + D + space::variable + blockDim.x; }
__global__ void twin(int* out) { *out = sizeof(TEXT); }
__global__ void twin(float*) {}
// a last line that ends in a backslash \)",
                  "dir/\"name\"\n.cu", {"#define A 10", "#define B 100", "#define C 1000", "#define D 10000"},
                  {"a.h", "deep/b.h", "../c.h", "/no/such/folder/d.h"});
  const char *twin = "static_cast<void (*)(int*)>(twin)", *name;
  for (const char* expression : {"add<1, int>", "&add<2, int>", "&space::variable", twin}) {
    CHECK_OK(hiprtcAddNameExpression(program.handle, expression));
  }
  CHECK_EQ(hiprtcGetLoweredName(program.handle, twin, &name), HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  CHECK_OK(program.compile({"--gpu-architecture=gfx90a", "-std=c++17", "-DTEXT=\"$(a b); `c`\""}));
  CHECK(program.log().empty());
  CHECK(access("/no", F_OK) != 0 && access("/c.h", F_OK) != 0);
  CHECK_EQ(hiprtcAddNameExpression(program.handle, "late"), HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  CHECK_EQ(hiprtcGetLoweredName(program.handle, "other", &name), HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);

  hipModule_t module = load(program.code().data());
  CHECK_EQ(resultOf(module, program.lowered("add<1, int>")), 11117);
  CHECK_EQ(resultOf(module, program.lowered(twin)), 12);
  void* variable;
  size_t size;
  int value = 50;
  CHECK_OK(hipModuleGetGlobal(&variable, &size, module, program.lowered("&space::variable")));
  CHECK_OK(hipMemcpy(variable, &value, size, hipMemcpyHostToDevice));
  CHECK_EQ(resultOf(module, program.lowered("&add<2, int>")), 11163);
}

static void includes() {
  Program hip("#include <hip/hip_runtime.h>\nextern \"C\" __global__ void k(int* p) { *p = __shfl(7, 0); }");
  CHECK_OK(hip.compile());
  CHECK_EQ(resultOf(load(hip.code().data()), "k"), 7);
  Program library("#include <type_traits>\nextern \"C\" __global__ void k(int* p) { *p = std::extent<int[9]>::value; }");
  CHECK_OK(library.compile());
  CHECK_EQ(resultOf(load(library.code().data()), "k"), 9);
}

static void halves() {
  const std::string kernel = R"(extern "C" __global__ void k(int* p) {
  const float one = blockDim.x;
  *p = __half2float(__hadd(hrcp(__float2half(one / 4)), __float2half_rd(one * 2.9999f))) * 256 +
       __high2float(h2rcp(__floats2half2_rn(one, one / 8192)));
})";
  for (const char* start : {"", "#include <hip/hip_fp16.h>\n", "#include <algorithm>\n#include <hip/hip_fp16.h>\n"}) {
    Program program((start + kernel).c_str());
    CHECK_OK(program.compile());
    CHECK_EQ(resultOf(load(program.code().data()), "k"), 7 * 256 + 8192);
  }
}

// Writes the code of the source in $SOURCE to a file, with the option in $OPTION. A compilation that fails writes none.
static void save() {
  if (getenv("IGNORE_CHILDREN")) signal(SIGCHLD, SIG_IGN);
  Program program(getenv("SOURCE"));
  if (program.compile({getenv("OPTION") ? getenv("OPTION") : ""}) != HIPRTC_SUCCESS) return;
  std::string code = program.code();
  FILE* file = fopen("code", "wb");
  CHECK(file && fwrite(code.data(), code.size(), 1, file) == 1 && fclose(file) == 0);
}

static void linking() {
  Program caller("__device__ int f(); extern \"C\" __global__ void k(int* p) { *p = f() + blockDim.x; }");
  Program callee("__device__ int f() { return 40 + blockDim.x; }");
  CHECK_OK(caller.compile({"-fgpu-rdc"}));
  CHECK_OK(callee.compile({"-fgpu-rdc"}));
  std::string first = caller.get(hiprtcGetBitcodeSize, hiprtcGetBitcode);
  std::string second = callee.get(hiprtcGetBitcodeSize, hiprtcGetBitcode);
  FILE* file = fopen("second.bc", "wb");
  CHECK(file && fwrite(second.data(), second.size(), 1, file) == 1 && fclose(file) == 0);

  enum { PTX = 1, BITCODE = 100, LINKING = 100 };
  hiprtcLinkState state;
  void* code;
  size_t size;
  CHECK_OK(hiprtcLinkCreate(0, nullptr, nullptr, &state));
  CHECK_EQ(hiprtcLinkAddFile(state, PTX, "second.bc", 0, nullptr, nullptr), HIPRTC_ERROR_INVALID_INPUT);
  CHECK_OK(hiprtcLinkAddData(state, BITCODE, &first[0], first.size(), "first", 0, nullptr, nullptr));
  CHECK_OK(hiprtcLinkAddFile(state, BITCODE, "second.bc", 0, nullptr, nullptr));
  CHECK_OK(hiprtcLinkComplete(state, &code, &size));
  CHECK_EQ(resultOf(load(code), "k"), 42);
  CHECK_OK(hiprtcLinkAddFile(state, BITCODE, "second.bc", 0, nullptr, nullptr));
  CHECK_EQ(hiprtcLinkComplete(state, &code, &size), LINKING);
  CHECK_OK(hiprtcLinkDestroy(state));
  CHECK_EQ(hiprtcLinkDestroy(state), HIPRTC_ERROR_INVALID_INPUT);
}

static void ignoringChildren() {
  signal(SIGCHLD, SIG_IGN);
  Program bad("\n__global__ void k() { missing; }", "my \"file\".cu");
  CHECK_EQ(bad.compile(), HIPRTC_ERROR_COMPILATION);
  CHECK(bad.logs("my \"file\".cu:2:23: error: use of undeclared identifier 'missing'"));
  size_t size;
  CHECK_EQ(hiprtcGetCodeSize(bad.handle, &size), HIPRTC_ERROR_INVALID_PROGRAM);
  CHECK_OK(bad.compile({"-Dmissing=int unused", "-Wall", "-g"}));
  CHECK(bad.logs("warning: unused variable"));
  std::string code = bad.code();
  CHECK(code.rfind("__CLANG_OFFLOAD_BUNDLE__", 0) == 0);
  CHECK_OK(bad.compile({"-Dmissing=int unused", "-Wall", "-g"}));
  CHECK(bad.code() == code && !bad.logs("error"));
}

static void misuse() {
  int major, minor;
  CHECK_OK(hiprtcVersion(&major, &minor));
  CHECK(major == 9 && minor == 0);
  CHECK_EQ(hiprtcVersion(&major, nullptr), HIPRTC_ERROR_INVALID_INPUT);
  CHECK(!strcmp(hiprtcGetErrorString(HIPRTC_ERROR_COMPILATION), "HIPRTC_ERROR_COMPILATION"));
  hiprtcProgram handle;
  const char* none[] = {nullptr};
  CHECK_EQ(hiprtcCreateProgram(nullptr, "x", "x", 0, nullptr, nullptr), HIPRTC_ERROR_INVALID_PROGRAM);
  CHECK_EQ(hiprtcCreateProgram(&handle, nullptr, "x", 0, nullptr, nullptr), HIPRTC_ERROR_INVALID_INPUT);
  CHECK_EQ(hiprtcCreateProgram(&handle, "x", "x", -1, nullptr, nullptr), HIPRTC_ERROR_INVALID_INPUT);
  CHECK_EQ(hiprtcCreateProgram(&handle, "x", "x", 1, none, none), HIPRTC_ERROR_INVALID_INPUT);
  {
    Program program("int x;");
    handle = program.handle;
    CHECK_EQ(program.compile({"other.hip"}), HIPRTC_ERROR_INVALID_OPTION);
    CHECK(program.logs("other.hip"));
    CHECK_EQ(program.compile({"--no-such-option"}), HIPRTC_ERROR_COMPILATION);
    CHECK(program.logs("--no-such-option"));
    CHECK_OK(hiprtcAddNameExpression(handle, "absent"));
    CHECK_EQ(program.compile(), HIPRTC_ERROR_COMPILATION);
    CHECK(program.logs("name expression absent"));
  }
  CHECK_EQ(hiprtcCompileProgram(handle, 0, nullptr), HIPRTC_ERROR_INVALID_PROGRAM);
  CHECK_EQ(hiprtcDestroyProgram(&handle), HIPRTC_ERROR_INVALID_PROGRAM);

  fflush(stdout);
  if (fork() == 0) {
    _exit(hiprtcVersion(&major, &minor) != HIPRTC_ERROR_INTERNAL_ERROR || hipInit(0) != hipErrorNotInitialized);
  }
  int status;
  CHECK(wait(&status) > 0 && status == 0);
}

static void failing() { CHECK_EQ(Program("int x;").compile(), HIPRTC_ERROR_COMPILATION); }

int main(int argc, char** argv) {
  static const Case cases[] = {
      {"run", run},   {"includes", includes}, {"linking", linking}, {"halves", halves},
      {"save", save}, {"misuse", misuse},     {"failing", failing}, {"ignoringChildren", ignoringChildren}};
  return RUN_CASE(cases, argc, argv);
}
