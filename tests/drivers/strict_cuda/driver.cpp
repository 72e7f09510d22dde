// Starting, handles and contexts.
#include "driver.h"

#include <pthread.h>
#include <time.h>

#include <map>

Driver& driver = *new Driver;

static auto& objects = *new std::map<uintptr_t, std::shared_ptr<Object>>;
static auto& contexts = *new std::deque<CUctx_st>;  // destroyed ones too
static auto& primaries = *new std::map<CUdevice, CUcontext>;

// These have no destructors, since calls come from exit handlers too.
constexpr int deepestStack = 64;
static thread_local CUcontext contextStack[deepestStack];
static thread_local int depth;
static thread_local const char* currentCall;

void report(const std::string& violation) {
  fprintf(stderr, "strict-cuda: %s%s%s\n", currentCall ? currentCall : "", currentCall ? ": " : "", violation.c_str());
}

void require(bool holds, const char* violation, CUresult result) {
  if (holds) return;
  report(violation);
  throw result;
}

uint64_t setting(const char* name, uint64_t otherwise) {
  const char* value = getenv(name);
  return value ? strtoull(value, nullptr, 0) : otherwise;
}

static bool failsAt(const char* step) { return getenv("STRICT_CUDA_FAIL") && !strcmp(getenv("STRICT_CUDA_FAIL"), step); }

uint64_t nanoseconds() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * uint64_t(1'000'000'000) + now.tv_nsec;
}

CUcontext currentContextIfAny() { return depth ? contextStack[depth - 1] : nullptr; }

CUcontext currentContext() {
  CUcontext context = currentContextIfAny();
  require(context, "the thread has no current context", CUDA_ERROR_INVALID_CONTEXT);
  require(context->references, "the current context is destroyed", CUDA_ERROR_CONTEXT_IS_DESTROYED);
  return context;
}

void requireHealthy(CUcontext context) {
  if (context->fault) throw context->fault;
}

CUresult enter(Needs needs, const char* name, const std::function<void()>& body) {
  if (driver.forked && needs != Needs::nothing) return CUDA_ERROR_NOT_INITIALIZED;
  std::unique_lock lock(driver.mutex, std::defer_lock);
  if (!driver.forked) lock.lock();
  currentCall = name;
  try {
    require(driver.started || needs == Needs::nothing, "cuInit has not succeeded", CUDA_ERROR_NOT_INITIALIZED);
    if (needs == Needs::context) currentContext();
    if (needs == Needs::health) requireHealthy(currentContext());
    body();
  } catch (CUresult failure) {
    return failure;
  }
  return CUDA_SUCCESS;
}

uintptr_t addObject(std::shared_ptr<Object> object) {
  static uintptr_t last = 0x5c0'0000'0000;
  objects[last += 16] = object;
  return last;
}

std::shared_ptr<Object> findObject(uintptr_t handle) {
  auto found = objects.find(handle);
  return found == objects.end() ? nullptr : found->second;
}

void removeObject(uintptr_t handle) { objects.erase(handle); }

// The list ends before its first entry that names no device.
static std::vector<int> visibleDevices() {
  int count = setting("STRICT_CUDA_DEVICES", 1);
  std::vector<int> visible;
  const char* list = getenv("CUDA_VISIBLE_DEVICES");
  for (int i = 0; !list && i < count; i++) visible.push_back(i);
  for (char* end; list; list = *end == ',' ? end + 1 : nullptr) {
    long number = strtol(list, &end, 10);
    if (end == list || number < 0 || number >= count) break;
    for (int earlier : visible) {
      if (earlier == number) throw CUDA_ERROR_INVALID_DEVICE;
    }
    visible.push_back(number);
  }
  return visible;
}

CUresult cuInit(unsigned flags) {
  CALL(nothing, {
    require(flags == 0, "the flags are not 0");
    if (driver.forked) throw CUDA_ERROR_NOT_INITIALIZED;
    if (failsAt("init")) throw CUDA_ERROR_SYSTEM_DRIVER_MISMATCH;
    if (driver.started) return;
    driver.visible = visibleDevices();
    if (driver.visible.empty()) throw CUDA_ERROR_NO_DEVICE;
    pthread_atfork(nullptr, nullptr, [] { driver.forked = true; });
    driver.started = true;
  });
}

CUresult cuDriverGetVersion(int* version) {
  CALL(nothing, { *version = setting("STRICT_CUDA_VERSION", CUDA_VERSION); });
}

CUresult cuGetErrorName(CUresult error, const char** name) {
  switch (error) {
    // clang-format off
#define NAME(x) case CUDA_##x: *name = "CUDA_" #x; return CUDA_SUCCESS;
    NAME(SUCCESS) NAME(ERROR_INVALID_VALUE) NAME(ERROR_OUT_OF_MEMORY) NAME(ERROR_NOT_INITIALIZED) NAME(ERROR_NO_DEVICE)
    NAME(ERROR_INVALID_DEVICE) NAME(ERROR_INVALID_IMAGE) NAME(ERROR_INVALID_CONTEXT)
    NAME(ERROR_PEER_ACCESS_UNSUPPORTED) NAME(ERROR_INVALID_PTX) NAME(ERROR_INVALID_HANDLE) NAME(ERROR_NOT_FOUND)
    NAME(ERROR_NOT_READY) NAME(ERROR_ILLEGAL_ADDRESS) NAME(ERROR_LAUNCH_OUT_OF_RESOURCES) NAME(ERROR_LAUNCH_TIMEOUT)
    NAME(ERROR_PEER_ACCESS_ALREADY_ENABLED) NAME(ERROR_CONTEXT_IS_DESTROYED) NAME(ERROR_HOST_MEMORY_ALREADY_REGISTERED)
    NAME(ERROR_HOST_MEMORY_NOT_REGISTERED) NAME(ERROR_ILLEGAL_INSTRUCTION) NAME(ERROR_MISALIGNED_ADDRESS)
    NAME(ERROR_INVALID_ADDRESS_SPACE) NAME(ERROR_LAUNCH_FAILED) NAME(ERROR_COOPERATIVE_LAUNCH_TOO_LARGE) NAME(ERROR_NOT_SUPPORTED)
    NAME(ERROR_SYSTEM_DRIVER_MISMATCH) NAME(ERROR_DEVICE_UNAVAILABLE) NAME(ERROR_OPERATING_SYSTEM)
        // clang-format on
        default : * name = nullptr;
    return CUDA_ERROR_INVALID_VALUE;
  }
}

static void requireContext(CUcontext context) {
  bool known = false;
  for (CUctx_st& other : contexts) known |= &other == context;
  require(known && context->references, "a context is destroyed or wild", CUDA_ERROR_INVALID_CONTEXT);
}

static CUcontext newContext(CUdevice device) {
  requireDevice(device);
  if (failsAt("context")) throw CUDA_ERROR_DEVICE_UNAVAILABLE;
  return &contexts.emplace_back(CUctx_st{device});
}

// After a fault nothing can be released, so nothing has leaked.
static void destroy(CUcontext context) {
  drain(context);
  std::map<std::string, int> leaks;
  for (auto at = objects.begin(); at != objects.end();) {
    bool owned = at->second->context == context;
    if (owned) leaks[at->second->kind()]++;
    at = owned ? objects.erase(at) : std::next(at);
  }
  if (int regions = freeMemoryOf(context)) leaks["allocation"] = regions;
  for (auto [kind, count] : leaks) {
    if (!context->fault) report("a context ends with leaks of the kind " + kind + ": " + std::to_string(count));
  }
  *context = {context->device};
}

static void push(CUcontext context) {
  requireContext(context);
  require(depth < deepestStack, "contexts are pushed and never popped");
  contextStack[depth++] = context;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice device) {
  CALL(driver, {
    if (!primaries[device]) primaries[device] = newContext(device);
    (*context = primaries[device])->references++;
  });
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
  CALL(driver, {
    CUcontext context = primaries[device];
    require(context && context->references, "the primary context is not retained", CUDA_ERROR_INVALID_CONTEXT);
    if (context->references == 1)
      destroy(context);
    else
      context->references--;
  });
}

CUresult cuCtxCreate(CUcontext* context, unsigned, CUdevice device) {
  CALL(driver, {
    (*context = newContext(device))->references = 1;
    push(*context);
  });
}

CUresult cuCtxDestroy(CUcontext context) {
  CALL(driver, {
    requireContext(context);
    require(context != primaries[context->device], "the context is a primary one", CUDA_ERROR_INVALID_CONTEXT);
    destroy(context);
    if (currentContextIfAny() == context) depth--;
  });
}

CUresult cuCtxPushCurrent(CUcontext context) {
  CALL(driver, { push(context); });
}

CUresult cuCtxPopCurrent(CUcontext* context) {
  CALL(driver, {
    require(depth, "the thread has no current context", CUDA_ERROR_INVALID_CONTEXT);
    depth--;
    if (context) *context = contextStack[depth];
  });
}

CUresult cuCtxSetCurrent(CUcontext context) {
  CALL(driver, {
    if (context) requireContext(context);
    if (depth) depth--;
    if (context) push(context);
  });
}

CUresult cuCtxGetCurrent(CUcontext* context) {
  CALL(driver, { *context = currentContextIfAny(); });
}

CUresult cuCtxSynchronize() {
  CALL(health, {
    drain(currentContext());
    requireHealthy(currentContext());
  });
}

CUresult cuCtxEnablePeerAccess(CUcontext peer, unsigned flags) {
  CALL(health, {
    CUcontext own = currentContext();
    requireContext(peer);
    require(flags == 0, "the flags are not 0");
    require(peer != own, "a context is its own peer", CUDA_ERROR_INVALID_CONTEXT);
    if (!canBePeers(own->device, peer->device)) throw CUDA_ERROR_PEER_ACCESS_UNSUPPORTED;
    if (own->peers >> peer->device & 1) throw CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED;
    own->peers |= 1 << peer->device;
  });
}
