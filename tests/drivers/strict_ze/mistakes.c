// Makes the mistakes that the strict driver and the loader's checks are there to catch.
#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

#include "../../../drivers/levelzero/gen/newer.h"
#include "check.h"

static ze_device_handle_t device;
static ze_context_handle_t context;
static ze_event_pool_handle_t pool;
static ze_command_list_handle_t list;
static ze_event_handle_t gate, done;

static ze_command_list_handle_t newList(ze_command_queue_flags_t flags) {
  ze_command_queue_desc_t desc = {ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC, .ordinal = 1, .flags = flags,
                                  .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS};
  ze_command_list_handle_t made;
  CHECK_OK(zeCommandListCreateImmediate(context, device, &desc, &made));
  return made;
}

static ze_event_pool_handle_t newPool(ze_event_pool_flags_t flags) {
  ze_event_pool_handle_t made;
  CHECK_OK(
      zeEventPoolCreate(context, &(ze_event_pool_desc_t){ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, NULL, flags, 2}, 1, &device, &made));
  return made;
}

static ze_result_t newEvent(ze_event_pool_handle_t from, uint32_t index, ze_event_handle_t* event) {
  return zeEventCreate(from, &(ze_event_desc_t){ZE_STRUCTURE_TYPE_EVENT_DESC, NULL, index, ZE_EVENT_SCOPE_FLAG_HOST, 0}, event);
}

static ze_result_t allocate(size_t size, const void* next, void** memory) {
  return zeMemAllocDevice(context, &(ze_device_mem_alloc_desc_t){ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC, .pNext = next}, size, 16,
                          device, memory);
}

static void* onDevice(const void* value, size_t size) {
  void* memory;
  CHECK_OK(allocate(64, NULL, &memory));
  CHECK_OK(zeCommandListAppendMemoryCopy(list, memory, value, size, NULL, 0, NULL));
  return memory;
}

static void finish(void) {
  CHECK_OK(zeCommandListAppendBarrier(list, done, 0, NULL));
  CHECK_OK(zeEventHostSynchronize(done, UINT64_MAX));
  CHECK_OK(zeEventHostReset(done));
}

static void hold(void) { CHECK_OK(zeCommandListAppendBarrier(list, NULL, 1, &gate)); }

static const int answer = 42;
static const ze_group_count_t oneGroup = {1, 1, 1};

// Returns a kernel that is ready to copy *source to *result, reaching source through a table.
static ze_kernel_handle_t copyKernel(void** source, void** result) {
  uint8_t code[1024];
  FILE* file = fopen(getenv("KERNEL"), "r");
  CHECK(file);
  ze_module_desc_t desc = {ZE_STRUCTURE_TYPE_MODULE_DESC, .inputSize = fread(code, 1, sizeof code, file), .pInputModule = code};
  ze_module_handle_t module;
  ze_kernel_handle_t kernel;
  CHECK_OK(zeModuleCreate(context, device, &desc, &module, NULL));
  CHECK_OK(zeKernelCreate(module, &(ze_kernel_desc_t){ZE_STRUCTURE_TYPE_KERNEL_DESC, .pKernelName = "copy"}, &kernel));
  *source = onDevice(&answer, sizeof answer);
  *result = onDevice(source, sizeof *source);
  finish();
  CHECK_OK(zeKernelSetGroupSize(kernel, 1, 1, 1));
  for (int i = 0; i < 2; i++) CHECK_OK(zeKernelSetArgumentValue(kernel, i, sizeof *result, result));
  return kernel;
}

static void follow(ze_kernel_indirect_access_flags_t flags) {
  void *source, *result;
  ze_kernel_handle_t kernel = copyKernel(&source, &result);
  int value = 0;
  CHECK_OK(zeKernelSetIndirectAccess(kernel, flags));
  CHECK_OK(zeCommandListAppendLaunchKernel(list, kernel, &oneGroup, NULL, 0, NULL));
  CHECK_OK(zeCommandListAppendMemoryCopy(list, &value, result, sizeof value, NULL, 0, NULL));
  finish();
  CHECK_EQ(value, answer);
}

static void resident(void) { follow(ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE); }

static void notResident(void) { follow(0); }

static void hostReads(void) {
  volatile int* memory = onDevice(&answer, sizeof answer);
  finish();
  CHECK_EQ(*memory, answer);
}

static void outOfOrder(void) {
  list = newList(0);
  const int values[] = {1, 2};
  int last = 0;
  hold();
  for (int i = 0; i < 2; i++) CHECK_OK(zeCommandListAppendMemoryCopy(list, &last, &values[i], sizeof last, NULL, 0, NULL));
  CHECK_OK(zeEventHostSignal(gate));
  finish();
  CHECK_EQ(last, 1);
}

static void lateRead(void) {
  int source = 1, copy = 0;
  hold();
  CHECK_OK(zeCommandListAppendMemoryCopy(list, &copy, &source, sizeof copy, NULL, 0, NULL));
  source = 2;
  CHECK_OK(zeEventHostSignal(gate));
  finish();
  CHECK_EQ(copy, 2);
}

static void noReset(void) {
  CHECK_OK(zeCommandListAppendBarrier(list, done, 0, NULL));
  CHECK_OK(zeEventHostSynchronize(done, UINT64_MAX));
  CHECK_OK(zeEventQueryStatus(done));
  CHECK(zeCommandListAppendBarrier(list, done, 0, NULL));
}

static void badEvents(void) {
  ze_event_handle_t event;
  CHECK(newEvent(pool, 1, &event));
  CHECK(newEvent(pool, 2, &event));
  CHECK_OK(newEvent(newPool(0), 0, &event));
  CHECK(zeEventQueryStatus(event) != ZE_RESULT_NOT_READY);
}

static void inUse(void) {
  void *source, *result;
  ze_kernel_handle_t kernel = copyKernel(&source, &result);
  hold();
  CHECK_OK(zeCommandListAppendLaunchKernel(list, kernel, &oneGroup, NULL, 0, NULL));
  CHECK(zeMemFree(context, result));
  CHECK(zeKernelDestroy(kernel));
  CHECK(zeEventHostReset(gate));
  CHECK(zeEventDestroy(gate));
  CHECK(zeEventPoolDestroy(pool));
  CHECK(zeCommandListDestroy(list));
  CHECK(zeContextDestroy(context));
  CHECK_OK(zeEventDestroy(done));
  CHECK(zeEventQueryStatus(done) != ZE_RESULT_NOT_READY);
}

static void wraps(void) {
  uint64_t host, first, second;
  CHECK_OK(zeDeviceGetGlobalTimestamps(device, &host, &first));
  usleep(60000);
  CHECK_OK(zeDeviceGetGlobalTimestamps(device, &host, &second));
  CHECK(second < first);
}

static void badFills(void) {
  char* memory = onDevice(&answer, sizeof answer);
  CHECK_OK(zeCommandListAppendMemoryFill(list, memory, &answer, 4, 12, NULL, 0, NULL));
  CHECK(zeCommandListAppendMemoryFill(list, memory, &answer, 3, 12, NULL, 0, NULL));
  CHECK(zeCommandListAppendMemoryFill(list, memory + 2, &answer, 4, 12, NULL, 0, NULL));
  CHECK(zeCommandListAppendMemoryFill(list, memory, &answer, 4, 68, NULL, 0, NULL));
}

static ze_result_t copyRegion(void* dst, const void* src, uint32_t width, uint32_t height) {
  const ze_copy_region_t region = {.width = width, .height = height};
  return zeCommandListAppendMemoryCopyRegion(list, dst, &region, 16, 0, src, &region, 16, 0, NULL, 0, NULL);
}

static void badRegions(void) {
  static char rows[128];
  char* memory = onDevice(&answer, sizeof answer);
  CHECK_OK(copyRegion(memory, rows, 8, 4));
  CHECK(copyRegion(memory, rows, 17, 2));
  CHECK(copyRegion(memory + 8, memory, 8, 2));
  CHECK(copyRegion(memory, rows, 8, 5));
}

static void over4GiB(void) {
  const size_t size = (size_t)5 << 30;
  const ze_relaxed_allocation_limits_exp_desc_t relaxed = {ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC, NULL,
                                                           ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE};
  void *source, *result;
  ze_kernel_handle_t kernel = copyKernel(&source, &result);
  CHECK(allocate(size, NULL, &result));
  CHECK_OK(allocate(size, &relaxed, &result));
  CHECK_OK(zeKernelSetArgumentValue(kernel, 1, sizeof result, &result));
  CHECK(zeCommandListAppendLaunchKernel(list, kernel, &oneGroup, NULL, 0, NULL));
}

static bool collided;

// Uses the kernel, or with none the list, until some thread is refused.
static void* hammer(void* kernel) {
  while (!__atomic_load_n(&collided, __ATOMIC_RELAXED)) {
    if (kernel ? zeKernelSetGroupSize(kernel, 1, 1, 1) : zeCommandListAppendBarrier(list, NULL, 0, NULL)) {
      __atomic_store_n(&collided, true, __ATOMIC_RELAXED);
    }
  }
  return NULL;
}

static void share(void* kernel) {
  pthread_t other;
  CHECK_OK(pthread_create(&other, NULL, hammer, kernel));
  hammer(kernel);
  CHECK_OK(pthread_join(other, NULL));
}

static void sharedList(void) { share(NULL); }

static void sharedKernel(void) {
  void *source, *result;
  share(copyKernel(&source, &result));
}

static void badParameter(void) { CHECK_EQ(zeEventHostSignal(NULL), ZE_RESULT_ERROR_INVALID_NULL_HANDLE); }

static void deadlock(void) {
  CHECK_OK(zeCommandListAppendBarrier(list, done, 1, &gate));
  CHECK_OK(zeCommandListAppendBarrier(list, gate, 1, &done));
}

static void badSharing(void) {
  const size_t page = 64 << 10;
  char* range;
  ze_physical_mem_handle_t physical;
  CHECK(zeVirtualMemReserve(context, NULL, 33 * page, (void**)&range));
  CHECK_OK(zeVirtualMemReserve(context, NULL, 2 * page, (void**)&range));
  CHECK_OK(zePhysicalMemCreate(context, device, &(ze_physical_mem_desc_t){ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC, .size = page},
                               &physical));
  for (int i = 0; i < 2; i++)
    CHECK_OK(zeVirtualMemMap(context, range + i * page, page, physical, 0, ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE));
  CHECK(zeCommandListAppendMemoryCopy(list, range + page - 2, &answer, sizeof answer, NULL, 0, NULL));
  CHECK(zePhysicalMemDestroy(context, physical));
  CHECK(zeVirtualMemFree(context, range, 2 * page));

  ze_external_memory_export_fd_t file = {ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD,
                                         .flags = ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF};
  ze_memory_allocation_properties_t properties = {ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES, .pNext = &file};
  void* memory;
  CHECK_OK(allocate(64, NULL, &memory));
  CHECK(zeMemGetAllocProperties(context, memory, &properties, NULL));
  CHECK(zeMemCloseIpcHandle(context, memory));
}

int main(int argc, char** argv) {
  ze_driver_handle_t driver;
  CHECK_OK(zeInit(0));
  CHECK_OK(zeDriverGet(&(uint32_t){1}, &driver));
  CHECK_OK(zeDeviceGet(driver, &(uint32_t){1}, &device));
  CHECK_OK(zeContextCreate(driver, &(ze_context_desc_t){.stype = ZE_STRUCTURE_TYPE_CONTEXT_DESC}, &context));
  list = newList(ZE_COMMAND_QUEUE_FLAG_IN_ORDER);
  pool = newPool(ZE_EVENT_POOL_FLAG_HOST_VISIBLE);
  CHECK_OK(newEvent(pool, 0, &gate));
  CHECK_OK(newEvent(pool, 1, &done));
#define CASE(function)  \
  {                     \
    #function, function \
  }
  const Case cases[] = {
      CASE(resident),     CASE(notResident),  CASE(hostReads), CASE(outOfOrder), CASE(lateRead),   CASE(noReset),
      CASE(badEvents),    CASE(inUse),        CASE(wraps),     CASE(badFills),   CASE(over4GiB),   CASE(sharedList),
      CASE(sharedKernel), CASE(badParameter), CASE(deadlock),  CASE(badSharing), CASE(badRegions),
  };
  return RUN_CASE(cases, argc, argv);
}
