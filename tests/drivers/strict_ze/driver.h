// A Level Zero driver that runs kernels on a CPU's OpenCL runtime, and is as unforgiving as a GPU.
// Where a GPU would corrupt memory or hang, it prints a line "strict-ze: ..." and returns an error.
//
//   STRICT_ZE_OPENCL=path        the OpenCL vendor's library, whose kernels must reach any host memory
//   STRICT_ZE_FAIL=init|context  fails to start, or to open the device
//   STRICT_ZE_MEMORY=n           runs out of device memory after n bytes
//   STRICT_ZE_LOSE_AT=n          loses the device when its nth kernel would run
//   STRICT_ZE_OLD=1              is Level Zero 1.3: no zeInitDrivers, no export or IPC, and it ignores IN_ORDER
//   STRICT_ZE_GPU=1              calls its device a GPU
//   STRICT_ZE_NARROW=1           is like a discrete GPU: all lists share one queue, and host memory has no atomics
//   STRICT_ZE_PAGING=1           can make memory resident for a kernel that is running
//   STRICT_ZE_CLOCK_BITS=n       has timestamps of n bits, not 32
#pragma once
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <level_zero/ze_ddi.h>
#include <sys/mman.h>

#include <atomic>
#include <condition_variable>
#include <cstring>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "../../../drivers/levelzero/gen/newer.h"

// One lock guards everything. It is not held while a command runs or a module is built.
struct Driver {
  std::mutex mutex;
  std::condition_variable_any changed;
  bool lost = false;
  uint64_t appended = 0, finished = 0;  // commands of all lists

  const cl_icd_dispatch* cl = nullptr;
  cl_device_id device = nullptr;
  cl_context context = nullptr;
};
extern Driver& driver;

struct Unlocked {
  Unlocked() { driver.mutex.unlock(); }
  ~Unlocked() { driver.mutex.lock(); }
};

// A failure is thrown as its ze_result_t.
void require(bool holds, const char* violation, ze_result_t result = ZE_RESULT_ERROR_INVALID_ARGUMENT);
void requireDevice();
void checkOpenCL(cl_int status);
uint64_t setting(const char* name, uint64_t otherwise = 0);
uint64_t timestamp();

template <class T>
T deviceInfo(cl_device_info what) {
  T value;
  checkOpenCL(driver.cl->clGetDeviceInfo(driver.device, what, sizeof value, &value, nullptr));
  return value;
}

// Answers a call that enumerates items.
template <class Count, class T>
void enumerate(Count* count, T* items, const std::vector<T>& all) {
  bool wanted = *count && items;
  if (!wanted || *count > all.size()) *count = all.size();
  for (Count i = 0; wanted && i < *count; i++) items[i] = all[i];
}

struct Object {
  bool destroyed = false;
  int users = 0;  // unfinished commands and live children
  void destroy(const char* inUse) {
    require(users == 0 || driver.lost, inUse, ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE);
    destroyed = true;
  }
};

// Deletes a destroyed object only after many more of its type, so that a use after its end is seen. A lost device's
// commands may still need theirs.
template <class T>
void deleteLater(T* object) {
  static auto& recent = *new std::deque<std::unique_ptr<T>>;
  recent.emplace_back(object);
  if (recent.size() > 500 && !driver.lost) recent.pop_front();
}

// An object that only one thread may use at a time.
struct Unshared : Object {
  std::atomic<int> threads{0};
};

struct _ze_context_handle_t : Object {};

constexpr uint64_t fourGiB = uint64_t(4) << 30, memorySize = 2 * fourGiB;
constexpr uint32_t computeGroup = 1, widestPattern = 16;

inline uint32_t queuesInGroup() { return setting("STRICT_ZE_NARROW") ? 1 : 2; }

enum class Origin { allocated, mapped, opened, borrowed };

struct Allocation : Object {
  char *pages, *base;
  size_t mapped, size;
  ze_context_handle_t context;
  bool onDevice;
  int openers = 0;
  int protection = PROT_READ | PROT_WRITE;  // while it is open
  Origin origin = Origin::allocated;
  ze_physical_mem_handle_t physical = nullptr;  // that it maps
  bool exportable = false;
  int file = -1;  // which holds its pages once they are shared, and stands in for a DMA-BUF
  // The host's page tables let anyone at device memory only while it is open.
  void open(), close();
};

// Returns null for memory that is not the driver's.
Allocation* findAllocation(const void* address);
std::vector<Allocation*> deviceAllocations();
// An allocation is closed when it is added. Its pages are the caller's to unmap when it is removed.
Allocation* addAllocation(char* pages, size_t offset, size_t size, ze_context_handle_t context, bool onDevice);
void removeAllocation(Allocation* a);
void makeResident(ze_context_handle_t, ze_device_handle_t, void* address, size_t size);
void claimDeviceMemory(int64_t bytes);

// Finds a struct in a chain of pNext.
template <class T>
T* chained(const void* next, uint32_t type) {
  while (next && ((ze_base_desc_t*)next)->stype != type) next = ((ze_base_desc_t*)next)->pNext;
  return (T*)next;
}

bool asksForExport(const void* next);
int newMemoryFile(size_t size);
void closeMemoryFile(int file);
// Answers a chain that asks for a file descriptor, with one that stays the driver's.
void answerExport(void* next, bool exportable, const std::function<int()>& file);
void fillSharing(ze_mem_dditable_t& table, ze_api_version_t version);

struct _ze_event_handle_t : Object {
  ze_event_pool_handle_t pool;
  uint32_t index;
  bool hostScope, signalled = false, promised = false;
  Object* list = nullptr;  // that signals it, until the host has seen that
};

struct Command {
  std::function<void()> run;
  std::vector<Object*> uses;  // which must outlive it
  std::vector<Allocation*> resident;
  std::vector<ze_event_handle_t> waits;
  ze_event_handle_t signal = nullptr;
  uint64_t place = 0;  // how many commands of all lists came before it
  bool afterEarlier = false, beforeLater = false;

  Allocation* use(const void* address, size_t size);
};

struct _ze_command_list_handle_t : Unshared {
  ze_context_handle_t context;
  bool inOrder;
  cl_command_queue queue;
  std::deque<Command> commands;
};

void append(ze_command_list_handle_t list, Command command, ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits);
void appendLaunch(ze_command_list_handle_t list, ze_kernel_handle_t kernel, const ze_group_count_t* groups,
                  ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits);
void appendCooperativeLaunch(ze_command_list_handle_t list, ze_kernel_handle_t kernel, const ze_group_count_t* groups,
                             ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits);

enum class Parameter { value, pointer, shared };

struct Argument {
  Parameter kind;
  size_t size = 0;  // 0 until it is set
  std::string bytes = {};
};

struct _ze_kernel_handle_t : Unshared {
  ze_module_handle_t module;
  cl_kernel kernel;
  std::vector<Argument> arguments;
  size_t groupSize[3] = {};
  ze_kernel_indirect_access_flags_t indirect = 0;
};

// Entry<f>::call is what the loader sees of f: it checks the handles, locks, and catches.
template <auto f>
struct Entry;
template <class... Args, void (*f)(Args...)>
struct Entry<f> {
  template <class T>
  static bool visit(T argument, int step) {
    if constexpr (std::is_convertible_v<T, Unshared*>) return argument && argument->threads.fetch_add(step) > 0;
    return false;
  }
  template <class T>
  static void requireAlive(T argument) {
    if constexpr (std::is_convertible_v<T, Object*>) require(!argument || !argument->destroyed, "a destroyed object is used");
  }
  static ze_result_t call(Args... arguments) {
    bool shared = (visit(arguments, 1) | ...);
    ze_result_t result = ZE_RESULT_SUCCESS;
    try {
      std::lock_guard lock(driver.mutex);
      require(!shared, "two threads use one list or kernel at once");
      (requireAlive(arguments), ...);
      f(arguments...);
    } catch (ze_result_t failure) {
      result = failure;
    }
    (visit(arguments, -1), ...);
    return result;
  }
};

// Sets a slot that these headers lack, by its distance from one that they have.
template <class Slot, class Function>
void setLaterSlot(Slot& known, int distance, Function* function) {
  void* volatile slots = &known;
  memcpy((char*)slots + distance * sizeof known, &function, sizeof function);
}

// Defines an export through which the loader gets one table of functions.
#define TABLE(Name, name)                                                                                                   \
  static void fill(ze_##name##_dditable_t& table, ze_api_version_t version);                                                \
  extern "C" ZE_DLLEXPORT ze_result_t zeGet##Name##ProcAddrTable(ze_api_version_t version, ze_##name##_dditable_t* table) { \
    fill(*table, version);                                                                                                  \
    return ZE_RESULT_SUCCESS;                                                                                               \
  }                                                                                                                         \
  static void fill(ze_##name##_dditable_t& table, [[maybe_unused]] ze_api_version_t version)
