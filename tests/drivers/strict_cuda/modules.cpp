// Loading PTX. A module has one kernel.
#include <algorithm>

#include "kernel.h"

constexpr size_t mostParameterBytes = 4096, mostLocalBytes = 512 << 10;

struct Options {
  uint32_t registers = mostRegisters;
  char* errorLog = nullptr;
  void** errorLogSize = nullptr;

  Options(unsigned count, const CUjit_option* options, void** values) {
    for (unsigned i = 0; i < count; i++) {
      switch (options[i]) {
        case CU_JIT_MAX_REGISTERS: registers = uintptr_t(values[i]); break;
        case CU_JIT_ERROR_LOG_BUFFER: errorLog = (char*)values[i]; break;
        case CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: errorLogSize = &values[i]; break;
        default: require(false, "the stand-in lacks an option");
      }
    }
  }

  // A program's own kernel can have these faults, so they are not reported.
  void refuseUnless(bool holds, const char* why) const {
    if (holds) return;
    if (errorLog && errorLogSize)
      *errorLogSize = (void*)intptr_t(snprintf(errorLog, uint32_t(uintptr_t(*errorLogSize)), "ptxas error   : %s", why));
    throw CUDA_ERROR_INVALID_PTX;
  }
};

struct Module : Object {
  uintptr_t kernel;
  const char* kind() const override { return "module"; }
};

struct Declaration {
  size_t size, alignment;
};

// Reads what follows a state space, such as " .align 8 .b8 name[16]" or " .u64 .ptr .align 1 name".
static Declaration declaration(const std::string& line) {
  size_t type = 0;
  while (type = line.find('.', type) + 1, type && !(strchr("bsuf", line[type]) && isdigit(line[type + 1]))) continue;
  size_t element = atoi(&line[type + 1]) / 8, align = line.find(".align "), count = line.find('[');
  return {count == line.npos ? element : element * atol(&line[count + 1]), align < type ? atol(&line[align + 7]) : element};
}

// The registers are a guess from how many virtual ones there are.
static std::shared_ptr<Kernel> parse(const std::string& ptx, const Options& options) {
  auto kernel = std::make_shared<Kernel>();
  uint32_t threads = 0, leastBlocks = 1, limit = options.registers, virtualRegisters = 0;
  bool inParameters = false;
  size_t end = 0;
  for (size_t at = 0, next; next = ptx.find('\n', at), next != ptx.npos; at = next + 1) {
    at = ptx.find_first_not_of(" \t", at);
    inParameters &= ptx[at] != ')';
    if (ptx[at] != '.') continue;
    std::string line = ptx.substr(at, next - at);
    auto starts = [&](const char* word) { return line.rfind(word, 0) == 0; };
    if (size_t entry = line.find(".entry "); entry != line.npos) {
      kernel->name = line.substr(entry + 7, line.find('(') - entry - 7);
      inParameters = line.back() == '(';
    } else if (inParameters) {
      Declaration parameter = declaration(line);
      kernel->parameters.push_back({roundUp(end, parameter.alignment), parameter.size});
      end = kernel->parameters.back().offset + parameter.size;
    } else if (starts(".shared ") || starts(".local ")) {
      uint32_t& bytes = starts(".shared ") ? kernel->staticShared : kernel->localBytes;
      bytes = roundUp(bytes, declaration(line).alignment) + declaration(line).size;
    } else if (starts(".reg ") && line.find('<') != line.npos) {
      virtualRegisters += atoi(&line[line.find('<') + 1]);
    } else if (uint32_t x, y = 1, z = 1; sscanf(line.c_str(), ".maxntid %u, %u, %u", &x, &y, &z) > 0) {
      threads = x * y * z;
    } else {
      sscanf(line.c_str(), ".maxnreg %u", &limit);
      sscanf(line.c_str(), ".minnctapersm %u", &leastBlocks);
    }
  }
  uint32_t mostShared = attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK);
  options.refuseUnless(attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) >= 7, "The target is later than the device");
  options.refuseUnless(!kernel->name.empty(), "Missing .entry");
  options.refuseUnless(end <= mostParameterBytes, "Entry function uses too much parameter space");
  options.refuseUnless(kernel->staticShared <= mostShared, "Entry function uses too much shared data");
  options.refuseUnless(kernel->localBytes <= mostLocalBytes, "Entry function uses too much local data");
  kernel->maxDynamicShared = mostShared - kernel->staticShared;
  kernel->registers =
      std::min<uint32_t>(setting("STRICT_CUDA_REGISTERS", 16 + virtualRegisters / 16), std::clamp(limit, 16u, mostRegisters));
  while (kernel->registers > 16 && warpsWith(kernel->registers) < roundUp(threads, warpSize) / warpSize * leastBlocks)
    kernel->registers--;
  kernel->maxThreads = std::min({threads ? threads : UINT32_MAX, warpsWith(kernel->registers) * warpSize,
                                 uint32_t(attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK))});
  return kernel;
}

// Loading and unloading wait for all the context's work.
CUresult cuModuleLoadDataEx(CUmodule* handle, const void* image, unsigned count, CUjit_option* given, void** values) {
  CALL(health, {
    std::string ptx = (const char*)image;
    if (ptx.find(".version ") == ptx.npos) throw CUDA_ERROR_INVALID_IMAGE;
    auto kernel = parse(ptx, Options(count, given, values));
    kernel->image = std::make_shared<Image>(ptx);
    drain(currentContext());
    requireHealthy(currentContext());
    auto module = std::make_shared<Module>();
    module->context = kernel->context = currentContext();
    module->kernel = addObject(kernel);
    *handle = CUmodule(addObject(module));
  });
}

CUresult cuModuleUnload(CUmodule handle) {
  CALL(health, {
    auto module = lookUp<Module>(handle);
    require(module->context == currentContext(), "the module is not of the current context");
    drain(module->context);
    requireHealthy(module->context);
    removeObject(module->kernel);
    removeObject(uintptr_t(handle));
  });
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule handle, const char* name) {
  CALL(health, {
    uintptr_t kernel = lookUp<Module>(handle)->kernel;
    if (lookUp<Kernel>(kernel)->name != name) throw CUDA_ERROR_NOT_FOUND;
    *function = CUfunction(kernel);
  });
}
