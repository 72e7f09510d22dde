// Modules, kernels and launches. A native binary is a mark, the build flag and the SPIR-V.
#include <cstring>
#include <map>
#include <utility>

#include "driver.h"

struct _ze_module_build_log_handle_t : Object {
  ze_context_handle_t context;
  std::string text;
};

struct _ze_module_handle_t : Object {
  ze_context_handle_t context;
  std::string spirv;
  bool wideOffsets;
  cl_program program;
};

constexpr std::string_view nativeMark = "strict native";

static void readCode(ze_module_handle_t module, const ze_module_desc_t* desc) {
  std::string code((const char*)desc->pInputModule, desc->inputSize);
  if (desc->format == ZE_MODULE_FORMAT_IL_SPIRV) {
    module->spirv = code;
    module->wideOffsets = desc->pBuildFlags && strstr(desc->pBuildFlags, "-ze-opt-greater-than-4GB-buffer-required");
    return;
  }
  if (code.size() <= nativeMark.size() || code.compare(0, nativeMark.size(), nativeMark))
    throw ZE_RESULT_ERROR_INVALID_NATIVE_BINARY;
  module->wideOffsets = code[nativeMark.size()];
  module->spirv = code.substr(nativeMark.size() + 1);
}

// Returns why it failed, or nothing.
static std::string build(ze_module_handle_t module) {
  Unlocked unlocked;
  cl_int status;
  module->program = driver.cl->clCreateProgramWithIL(driver.context, module->spirv.data(), module->spirv.size(), &status);
  if (status != CL_SUCCESS) return "this is not SPIR-V that the device reads";
  if (driver.cl->clBuildProgram(module->program, 1, &driver.device, "", nullptr, nullptr) == CL_SUCCESS) return "";
  size_t size = 0;
  driver.cl->clGetProgramBuildInfo(module->program, driver.device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
  std::string text(size, 0);
  driver.cl->clGetProgramBuildInfo(module->program, driver.device, CL_PROGRAM_BUILD_LOG, size, text.data(), nullptr);
  return "the build failed: " + text;
}

static void createModule(ze_context_handle_t context, ze_device_handle_t, const ze_module_desc_t* desc, ze_module_handle_t* result,
                         ze_module_build_log_handle_t* log) {
  requireDevice();
  auto module = new _ze_module_handle_t{{}, context, {}, false, nullptr};
  readCode(module, desc);
  std::string failure = build(module);
  if (log) {
    *log = new _ze_module_build_log_handle_t{{}, context, failure};
    context->users++;
  }
  if (!failure.empty()) throw ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
  context->users++;
  *result = module;
}

static void destroyModule(ze_module_handle_t module) {
  module->destroy("a module is destroyed before its kernels");
  module->context->users--;
  driver.cl->clReleaseProgram(module->program);
  deleteLater(module);
}

static void getBinary(ze_module_handle_t module, size_t* size, uint8_t* binary) {
  std::string native = std::string(nativeMark) + char(module->wideOffsets) + module->spirv;
  enumerate(size, binary, {native.begin(), native.end()});
}

TABLE(Module, module) {
  table.pfnCreate = Entry<createModule>::call;
  table.pfnDestroy = Entry<destroyModule>::call;
  table.pfnGetNativeBinary = Entry<getBinary>::call;
}

static void getLog(ze_module_build_log_handle_t log, size_t* size, char* text) {
  enumerate(size, text, {log->text.c_str(), log->text.c_str() + log->text.size() + 1});
}

static void destroyLog(ze_module_build_log_handle_t log) {
  log->destroyed = true;
  log->context->users--;
}

TABLE(ModuleBuildLog, module_build_log) {
  table.pfnGetString = Entry<getLog>::call;
  table.pfnDestroy = Entry<destroyLog>::call;
}

// Level Zero has one call for all arguments, where OpenCL must be told which are pointers.
static std::vector<Argument> parametersOf(const std::string& spirv, const char* entry) {
  enum { header = 5, OpEntryPoint = 15, OpTypePointer = 32, OpFunction = 54, OpFunctionParameter = 55 };
  enum { Workgroup = 4, Function = 7 };
  std::vector<uint32_t> words(spirv.size() / 4);
  memcpy(words.data(), spirv.data(), words.size() * 4);
  std::map<uint32_t, Parameter> pointers;
  std::vector<Argument> arguments;
  uint32_t wanted = 0, current = 0;
  for (size_t at = header; at < words.size(); at += words[at] >> 16) {
    const uint32_t* w = &words[at];
    uint32_t op = w[0] & 0xffff;
    if (op == OpEntryPoint && !strcmp((const char*)&w[3], entry)) wanted = w[2];
    if (op == OpTypePointer && w[2] != Function) pointers[w[1]] = w[2] == Workgroup ? Parameter::shared : Parameter::pointer;
    if (op == OpFunction) current = w[2];
    if (op == OpFunctionParameter && current == wanted)
      arguments.push_back({pointers.count(w[1]) ? pointers[w[1]] : Parameter::value});
  }
  return arguments;
}

static void createKernel(ze_module_handle_t module, const ze_kernel_desc_t* desc, ze_kernel_handle_t* result) {
  requireDevice();
  auto kernel = new _ze_kernel_handle_t;
  cl_int status;
  kernel->kernel = driver.cl->clCreateKernel(module->program, desc->pKernelName, &status);
  if (status != CL_SUCCESS) throw ZE_RESULT_ERROR_INVALID_KERNEL_NAME;
  kernel->module = module;
  kernel->arguments = parametersOf(module->spirv, desc->pKernelName);
  module->users++;
  *result = kernel;
}

static void destroyKernel(ze_kernel_handle_t kernel) {
  kernel->destroy("a kernel is destroyed while a command needs it");
  kernel->module->users--;
  driver.cl->clReleaseKernel(kernel->kernel);
  deleteLater(kernel);
}

static void getProperties(ze_kernel_handle_t kernel, ze_kernel_properties_t* properties) {
  require(properties->stype == ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES, "a struct has the wrong stype");
  cl_ulong privateBytes;
  checkOpenCL(driver.cl->clGetKernelWorkGroupInfo(kernel->kernel, driver.device, CL_KERNEL_PRIVATE_MEM_SIZE, sizeof privateBytes,
                                                  &privateBytes, nullptr));
  properties->numKernelArgs = kernel->arguments.size();
  properties->maxSubgroupSize = properties->maxNumSubgroups = 32;
  properties->privateMemSize = privateBytes;
  properties->spillMemSize = 0;
}

static void setIndirectAccess(ze_kernel_handle_t kernel, ze_kernel_indirect_access_flags_t flags) { kernel->indirect = flags; }

static void setGroupSize(ze_kernel_handle_t kernel, uint32_t x, uint32_t y, uint32_t z) {
  double threads = double(x) * y * z;
  if (threads < 1 || threads > 1024) throw ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION;
  kernel->groupSize[0] = x, kernel->groupSize[1] = y, kernel->groupSize[2] = z;
}

static void* pointerAt(const void* value) {
  void* pointer;
  memcpy(&pointer, value, sizeof pointer);
  return pointer;
}

static void setArgument(ze_kernel_handle_t kernel, uint32_t index, size_t size, const void* value) {
  require(index < kernel->arguments.size(), "a kernel has no such argument", ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX);
  Argument& argument = kernel->arguments[index];
  const bool suits =
      argument.kind == Parameter::pointer ? size == sizeof(void*) : size > 0 && (argument.kind == Parameter::shared) == !value;
  require(suits, "an argument does not suit its parameter", ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
  require(argument.kind != Parameter::pointer || !value || pointerAt(value), "a null pointer is given as a value");
  argument.size = size;
  if (value) {
    argument.bytes.assign((const char*)value, size);
  } else if (argument.kind == Parameter::pointer) {
    argument.bytes.assign(size, 0);
  }
}

static void suggestGroupCount(ze_kernel_handle_t kernel, uint32_t* groups) {
  require(kernel->groupSize[0], "a kernel without a group size is asked for its count of groups");
  *groups = deviceInfo<cl_uint>(CL_DEVICE_MAX_COMPUTE_UNITS);
}

TABLE(Kernel, kernel) {
  table.pfnCreate = Entry<createKernel>::call;
  table.pfnDestroy = Entry<destroyKernel>::call;
  table.pfnGetProperties = Entry<getProperties>::call;
  table.pfnSetIndirectAccess = Entry<setIndirectAccess>::call;
  table.pfnSetGroupSize = Entry<setGroupSize>::call;
  table.pfnSetArgumentValue = Entry<setArgument>::call;
  table.pfnSuggestMaxCooperativeGroupCount = Entry<suggestGroupCount>::call;
}

static void* pointerIn(const Argument& argument) { return pointerAt(argument.bytes.data()); }

struct Launch {
  cl_command_queue queue;
  cl_kernel kernel;
  std::vector<Argument> arguments;
  size_t global[3] = {}, local[3] = {};

  void operator()() const {
    static uint64_t launches;
    if (++launches == setting("STRICT_ZE_LOSE_AT")) throw ZE_RESULT_ERROR_DEVICE_LOST;
    for (cl_uint i = 0; i < arguments.size(); i++) {
      const Argument& a = arguments[i];
      checkOpenCL(a.kind == Parameter::pointer
                      ? driver.cl->clSetKernelArgSVMPointer(kernel, i, pointerIn(a))
                      : driver.cl->clSetKernelArg(kernel, i, a.size, a.kind == Parameter::shared ? nullptr : a.bytes.data()));
    }
    checkOpenCL(driver.cl->clEnqueueNDRangeKernel(queue, kernel, 3, nullptr, global, local, 0, nullptr, nullptr));
    Unlocked unlocked;
    checkOpenCL(driver.cl->clFinish(queue));
  }
};

static Command launchCommand(ze_command_list_handle_t list, ze_kernel_handle_t kernel, const ze_group_count_t* groups) {
  require(kernel->groupSize[0], "a kernel is launched without a group size");
  Command command;
  command.uses.push_back(kernel);
  for (const Argument& argument : kernel->arguments) {
    require(argument.size, "a kernel is launched without one of its arguments");
    if (argument.kind == Parameter::pointer) command.use(pointerIn(argument), 1);
  }
  if (kernel->indirect & ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE) command.resident = deviceAllocations();
  for (Allocation* a : command.resident) {
    require(a->size <= fourGiB || kernel->module->wideOffsets, "a kernel that was built for 32-bit offsets gets over 4 GiB");
  }
  Launch launch{list->queue, kernel->kernel, kernel->arguments};
  const uint32_t grid[] = {groups->groupCountX, groups->groupCountY, groups->groupCountZ};
  for (int d = 0; d < 3; d++) launch.global[d] = grid[d] * (launch.local[d] = kernel->groupSize[d]);
  command.run = launch;
  return command;
}

void appendLaunch(ze_command_list_handle_t list, ze_kernel_handle_t kernel, const ze_group_count_t* groups,
                  ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits) {
  append(list, launchCommand(list, kernel, groups), signal, count, waits);
}

void appendCooperativeLaunch(ze_command_list_handle_t list, ze_kernel_handle_t kernel, const ze_group_count_t* groups,
                             ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits) {
  uint32_t most;
  suggestGroupCount(kernel, &most);
  require(double(groups->groupCountX) * groups->groupCountY * groups->groupCountZ <= most, "a cooperative launch is too large");
  Command command = launchCommand(list, kernel, groups);
  command.run = [launch = command.run] {
    static bool running;
    require(!std::exchange(running, true), "two cooperative kernels run at once");
    launch();
    running = false;
  };
  append(list, command, signal, count, waits);
}
