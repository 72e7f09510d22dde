// Starting, properties and contexts.
#include "driver.h"

#include <dlfcn.h>

#include <array>
#include <chrono>
#include <cstring>

Driver& driver = *new Driver;

struct _ze_driver_handle_t {
} theDriver;
struct _ze_device_handle_t {
} theDevice;

void require(bool holds, const char* violation, ze_result_t result) {
  if (holds) return;
  fprintf(stderr, "strict-ze: %s\n", violation);
  throw result;
}

void requireDevice() {
  if (driver.lost) throw ZE_RESULT_ERROR_DEVICE_LOST;
}

void checkOpenCL(cl_int status) {
  if (status != CL_SUCCESS) require(false, ("OpenCL error " + std::to_string(status)).c_str(), ZE_RESULT_ERROR_UNKNOWN);
}

uint64_t setting(const char* name, uint64_t otherwise) {
  const char* value = getenv(name);
  return value ? strtoull(value, nullptr, 0) : otherwise;
}

static bool failsAt(const char* step) { return getenv("STRICT_ZE_FAIL") && !strcmp(getenv("STRICT_ZE_FAIL"), step); }

constexpr uint64_t clockHz = 19'200'000;

static uint32_t clockBits() { return setting("STRICT_ZE_CLOCK_BITS", 32); }

// The clock first wraps 50 ms after its first reading.
uint64_t timestamp() {
  auto now = std::chrono::steady_clock::now();
  static const auto start = now;
  std::chrono::duration<double> passed = now - start;
  return (uint64_t(passed.count() * clockHz) - clockHz / 20) & (UINT64_MAX >> (64 - clockBits()));
}

static void init(ze_init_flags_t) {
  if (failsAt("init")) throw ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE;
  if (driver.context) return;
  // PoCL 7.1 miscompiles kernels with these on; docs/compiler.md#pocls-faults says how.
  for (const char* name : {"POCL_PREGION_VALUE_REMAT", "POCL_FORCE_PARALLEL_OUTER_LOOP"}) setenv(name, "0", 1);
  const char* path = getenv("STRICT_ZE_OPENCL");
  void* library = path ? dlopen(path, RTLD_NOW) : nullptr;
  require(library, "STRICT_ZE_OPENCL names no library");
  auto getExtension = (void* (*)(const char*))dlsym(library, "clGetExtensionFunctionAddress");
  cl_platform_id platform;
  checkOpenCL(((cl_api_clGetPlatformIDs)getExtension("clIcdGetPlatformIDsKHR"))(1, &platform, nullptr));
  driver.cl = *(cl_icd_dispatch**)platform;
  checkOpenCL(driver.cl->clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &driver.device, nullptr));
  cl_int status;
  driver.context = driver.cl->clCreateContext(nullptr, 1, &driver.device, nullptr, nullptr, &status);
  checkOpenCL(status);
}

static void getDrivers(uint32_t* count, ze_driver_handle_t* drivers) { enumerate(count, drivers, {&theDriver}); }

static void initDrivers(uint32_t* count, ze_driver_handle_t* drivers, ze_init_driver_type_desc_t* desc) {
  require(desc->stype == ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC, "a struct has the wrong stype");
  init(0);
  getDrivers(count, drivers);
}

TABLE(Global, global) {
  table.pfnInit = Entry<init>::call;
  if (version >= ZE_API_VERSION_1_10 && !setting("STRICT_ZE_OLD")) setLaterSlot(table.pfnInit, 1, Entry<initDrivers>::call);
}

// Clears a struct of properties, all but its head.
template <class T>
static T& answer(T* properties, ze_structure_type_t type) {
  require(properties->stype == type, "a struct has the wrong stype");
  void* next = properties->pNext;
  *properties = {};
  properties->stype = type;
  properties->pNext = next;
  return *properties;
}

// Answers a call that enumerates structs of properties.
template <class T, class Fill>
static void answerEach(uint32_t* count, T* items, ze_structure_type_t type, uint32_t all, Fill fill) {
  bool wanted = *count && items;
  if (!wanted || *count > all) *count = all;
  for (uint32_t i = 0; wanted && i < *count; i++) fill(answer(&items[i], type), i);
}

static void getVersion(ze_driver_handle_t, ze_api_version_t* version) {
  *version = setting("STRICT_ZE_OLD") ? ZE_API_VERSION_1_3 : ze_api_version_t(ZE_API_VERSION_1_15);
}

static void getDriverProperties(ze_driver_handle_t, ze_driver_properties_t* properties) {
  answer(properties, ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES).driverVersion = 0x1020304;
}

static void getExtensions(ze_driver_handle_t, uint32_t* count, ze_driver_extension_properties_t* extensions) {
  enumerate(count, extensions,
            {{ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME, ZE_MAKE_VERSION(1, 0)},
             {ZE_PCI_PROPERTIES_EXT_NAME, ZE_MAKE_VERSION(1, 0)},
             {ZE_RELAXED_ALLOCATION_LIMITS_EXP_NAME, ZE_MAKE_VERSION(1, 0)}});
}

static void getIPC(ze_driver_handle_t, ze_driver_ipc_properties_t* properties) {
  answer(properties, ZE_STRUCTURE_TYPE_DRIVER_IPC_PROPERTIES).flags = setting("STRICT_ZE_OLD") ? 0 : ZE_IPC_PROPERTY_FLAG_MEMORY;
}

TABLE(Driver, driver) {
  table.pfnGetIpcProperties = Entry<getIPC>::call;
  table.pfnGet = Entry<getDrivers>::call;
  table.pfnGetApiVersion = Entry<getVersion>::call;
  table.pfnGetProperties = Entry<getDriverProperties>::call;
  table.pfnGetExtensionProperties = Entry<getExtensions>::call;
}

static std::string deviceText(cl_device_info what) { return deviceInfo<std::array<char, 8192>>(what).data(); }

static void getDevices(ze_driver_handle_t, uint32_t* count, ze_device_handle_t* devices) {
  enumerate(count, devices, {&theDevice});
}

static void getProperties(ze_device_handle_t, ze_device_properties_t* properties) {
  bool inHertz = properties->stype == ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2;
  auto& p = answer(properties, inHertz ? properties->stype : ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES);
  p.type = setting("STRICT_ZE_GPU") ? ZE_DEVICE_TYPE_GPU : ZE_DEVICE_TYPE_CPU;
  p.flags = ZE_DEVICE_PROPERTY_FLAG_ECC | (setting("STRICT_ZE_PAGING") ? ZE_DEVICE_PROPERTY_FLAG_ONDEMANDPAGING : 0);
  p.coreClockRate = deviceInfo<cl_uint>(CL_DEVICE_MAX_CLOCK_FREQUENCY);
  p.maxMemAllocSize = fourGiB;
  p.maxCommandQueuePriority = 1;
  p.numSlices = 1;
  p.numSubslicesPerSlice = deviceInfo<cl_uint>(CL_DEVICE_MAX_COMPUTE_UNITS);
  p.numEUsPerSubslice = 8;
  p.timerResolution = inHertz ? clockHz : 1'000'000'000 / clockHz;
  p.timestampValidBits = p.kernelTimestampValidBits = clockBits();
  memcpy(p.uuid.id, "strict level 0 #", sizeof p.uuid.id);
  snprintf(p.name, sizeof p.name, "strict %.200s", deviceText(CL_DEVICE_NAME).c_str());
}

static void getCompute(ze_device_handle_t, ze_device_compute_properties_t* properties) {
  auto& p = answer(properties, ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES);
  p.maxTotalGroupSize = p.maxGroupSizeX = p.maxGroupSizeY = p.maxGroupSizeZ = 1024;
  p.maxGroupCountX = p.maxGroupCountY = p.maxGroupCountZ = UINT32_MAX;
  p.maxSharedLocalMemory = deviceInfo<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE);
  p.numSubGroupSizes = 1;
  p.subGroupSizes[0] = deviceInfo<cl_uint>(CL_DEVICE_VENDOR_ID) == 0x8086 ? 32 : 1;  // only Intel's runtime has true ones
}

// These are OpenCL's own, so that modules are lowered as for it, and found in its cache.
static void getModule(ze_device_handle_t, ze_device_module_properties_t* properties) {
  auto& p = answer(properties, ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES);
  std::string versions = deviceText(CL_DEVICE_IL_VERSION), extensions = deviceText(CL_DEVICE_EXTENSIONS);
  for (int minor = 0; minor < 10; minor++) {
    if (versions.find("SPIR-V_1." + std::to_string(minor)) != versions.npos) p.spirvVersionSupported = ZE_MAKE_VERSION(1, minor);
  }
  if (extensions.find("cl_khr_fp16") != extensions.npos) p.flags |= ZE_DEVICE_MODULE_FLAG_FP16;
  if (extensions.find("cl_khr_fp64") != extensions.npos) p.flags |= ZE_DEVICE_MODULE_FLAG_FP64;
  if (extensions.find("cl_khr_int64_extended_atomics") != extensions.npos) p.flags |= ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS;
  p.fp32flags = ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT;
  p.maxArgumentsSize = deviceInfo<size_t>(CL_DEVICE_MAX_PARAMETER_SIZE);
}

// The first group only copies.
static void getGroups(ze_device_handle_t, uint32_t* count, ze_command_queue_group_properties_t* groups) {
  answerEach(count, groups, ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES, 2, [](auto& p, uint32_t i) {
    p.flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY;
    if (i == computeGroup)
      p.flags |= ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE | ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS;
    p.maxMemoryFillPatternSize = widestPattern;
    p.numQueues = queuesInGroup();
  });
}

static void getMemories(ze_device_handle_t, uint32_t* count, ze_device_memory_properties_t* memories) {
  answerEach(count, memories, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES, 1, [](auto& p, uint32_t) { p.totalSize = memorySize; });
}

static void getCaches(ze_device_handle_t, uint32_t* count, ze_device_cache_properties_t* caches) {
  answerEach(count, caches, ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES, 1, [](auto& p, uint32_t) { p.cacheSize = 3 << 20; });
}

static void getAccess(ze_device_handle_t, ze_device_memory_access_properties_t* properties) {
  auto& p = answer(properties, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES);
  p.deviceAllocCapabilities = ZE_MEMORY_ACCESS_CAP_FLAG_RW | ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC;
  p.hostAllocCapabilities = p.sharedSingleDeviceAllocCapabilities =
      p.deviceAllocCapabilities | ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT | ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC;
  if (setting("STRICT_ZE_NARROW")) p.hostAllocCapabilities = ZE_MEMORY_ACCESS_CAP_FLAG_RW;
}

static void getPCI(ze_device_handle_t, ze_pci_ext_properties_t* properties) {
  answer(properties, ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES).address = {1, 0x4d, 2, 0};
}

static void getTimestamps(ze_device_handle_t, uint64_t* host, uint64_t* device) {
  requireDevice();
  *host = std::chrono::steady_clock::now().time_since_epoch().count();
  *device = timestamp();
}

static void getExternal(ze_device_handle_t, ze_device_external_memory_properties_t* properties) {
  auto& p = answer(properties, ZE_STRUCTURE_TYPE_DEVICE_EXTERNAL_MEMORY_PROPERTIES);
  if (!setting("STRICT_ZE_OLD"))
    p.memoryAllocationImportTypes = p.memoryAllocationExportTypes = ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF;
}

TABLE(Device, device) {
  table.pfnGetExternalMemoryProperties = Entry<getExternal>::call;
  table.pfnGet = Entry<getDevices>::call;
  table.pfnGetProperties = Entry<getProperties>::call;
  table.pfnGetComputeProperties = Entry<getCompute>::call;
  table.pfnGetModuleProperties = Entry<getModule>::call;
  table.pfnGetCommandQueueGroupProperties = Entry<getGroups>::call;
  table.pfnGetMemoryProperties = Entry<getMemories>::call;
  table.pfnGetCacheProperties = Entry<getCaches>::call;
  table.pfnGetMemoryAccessProperties = Entry<getAccess>::call;
  table.pfnPciGetPropertiesExt = Entry<getPCI>::call;
  table.pfnGetGlobalTimestamps = Entry<getTimestamps>::call;
}

static void createContext(ze_driver_handle_t, const ze_context_desc_t*, ze_context_handle_t* context) {
  if (failsAt("context")) throw ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET;
  *context = new _ze_context_handle_t;
}

static void destroyContext(ze_context_handle_t context) { context->destroy("a context is destroyed before its objects"); }

TABLE(Context, context) {
  table.pfnCreate = Entry<createContext>::call;
  table.pfnDestroy = Entry<destroyContext>::call;
  table.pfnMakeMemoryResident = Entry<makeResident>::call;
}
