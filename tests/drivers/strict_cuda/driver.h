// A libcuda.so.1 that runs kernels on the host, and gives trouble wherever NVIDIA's documentation allows it.
// For a mistake of its caller's or of a kernel's, it prints a line "strict-cuda: ..." and returns an error.
// It takes only PTX from the compiler in clang/, which adds the same kernel as code for the host.
//
//   STRICT_CUDA_DEVICES=n          has n devices, of which CUDA_VISIBLE_DEVICES shows some
//   STRICT_CUDA_NO_PEERS=1         keeps each from the others' memory
//   STRICT_CUDA_CAPABILITY=n       has that compute capability, not 90
//   STRICT_CUDA_VERSION=n          is that version of the driver, not cuda.h's
//   STRICT_CUDA_FAIL=init|context  fails to start, or to open a device
//   STRICT_CUDA_MEMORY=n           has n bytes of memory on each device
//   STRICT_CUDA_LOSE_AT=n          fails when its nth kernel would run
//   STRICT_CUDA_DEPTH=n            blocks a call that adds to a stream with n unfinished commands, not 1024
//   STRICT_CUDA_REGISTERS=n        gives each kernel n registers unless it is told a limit, rather than guessing from its size
//   STRICT_CUDA_FAULTS=1           expects kernels to fault, and reports that only through the API
//   STRICT_CUDA_ENDS=n             runs only the first n and the last n blocks of a grid, since 2^31 threads take minutes
//   STRICT_CUDA_SEED=n             runs lanes and streams in other orders
#pragma once
#pragma GCC visibility push(default)
#include <cuda.h>
#pragma GCC visibility pop

#include <condition_variable>
#include <cstring>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

// One lock guards everything. It is not held while a command runs.
struct Driver {
  std::mutex mutex;
  std::condition_variable_any changed;
  bool started = false, forked = false;
  std::vector<int> visible;  // the number in the machine of each device
};
extern Driver& driver;

// A failure is thrown as its CUresult.
void report(const std::string& violation);
void require(bool holds, const char* violation, CUresult result = CUDA_ERROR_INVALID_VALUE);
uint64_t setting(const char* name, uint64_t otherwise = 0);
uint64_t nanoseconds();

inline uint64_t roundUp(uint64_t n, uint64_t unit) { return (n + unit - 1) / unit * unit; }

inline uint64_t scrambled(uint64_t n) {
  for (int round = 0; round < 2; round++) n = (n ^ n >> 31) * 0x9e3779b97f4a7c15 + 1;
  return n ^ n >> 29;
}

// What each call needs before it starts.
enum class Needs { nothing, driver, context, health };

// Runs the body of a call with the lock held. With Needs::health, the current context must have had no fault.
CUresult enter(Needs needs, const char* name, const std::function<void()>& body);
#define CALL(needs, ...) return enter(Needs::needs, __func__, [&] __VA_ARGS__)

// What a handle stands for. No handle is used twice, so a destroyed object is never taken for a live one.
struct Object {
  CUcontext context = nullptr;
  virtual ~Object() = default;
  virtual const char* kind() const = 0;
};

uintptr_t addObject(std::shared_ptr<Object> object);
std::shared_ptr<Object> findObject(uintptr_t handle);
void removeObject(uintptr_t handle);

template <class T, class Handle>
std::shared_ptr<T> lookUp(Handle handle) {
  auto object = std::dynamic_pointer_cast<T>(findObject(uintptr_t(handle)));
  require(bool(object), "a handle is destroyed, wild or of another kind", CUDA_ERROR_INVALID_HANDLE);
  return object;
}

struct CUctx_st {
  CUdevice device;
  int references = 0;
  CUresult fault = CUDA_SUCCESS;
  uint64_t peers = 0;  // a bit for each device whose memory it may use
};

CUcontext currentContextIfAny();
CUcontext currentContext();
void requireDevice(CUdevice device);
void requireHealthy(CUcontext context);
int attribute(CUdevice_attribute which, CUdevice device = 0);
bool canBePeers(CUdevice a, CUdevice b);

// Memory

enum class Origin { allocated, managed, pinned, registered, mapped, opened };

// Device memory has addresses that the host cannot touch. Its bytes lie at a fixed distance from them.
struct Region {
  uint64_t start, size;
  Origin origin;
  CUcontext context;  // null for a mapping, which no context owns
  CUdevice device;
  uint64_t readers, writers;  // a bit for each device, besides the peers of allocated memory
  int openings = 1;
  std::string source = {};  // the IPC handle that it was opened from

  bool onDevice() const { return origin == Origin::allocated || origin == Origin::mapped || origin == Origin::opened; }
  bool allows(CUcontext user, bool writing) const;
  char* bytes(uint64_t address) const;
};

constexpr uint64_t pageSize = 4096;

// Returns null for pageable memory.
Region* findRegion(uint64_t address);
bool overlapsRegion(uint64_t start, uint64_t size);
Region& addRegion(const Region& region);
void removeRegion(uint64_t start);
// Frees a context's memory, and returns how many regions it had.
int freeMemoryOf(CUcontext context);

uint64_t reserveAddresses(uint64_t size, uint64_t alignment, uint64_t hint = 0);
void releaseAddresses(uint64_t start);
bool isDeviceAddress(uint64_t address);
// Puts a file's pages behind device addresses, or with -1 takes them away.
void backAddresses(uint64_t start, uint64_t size, int file, uint64_t offset = 0);
int deviceMemoryFile();
uint64_t offsetInDeviceMemoryFile(uint64_t address);
char* bytesBehind(uint64_t deviceAddress);
uint64_t memorySize();
void claimMemory(CUdevice device, int64_t bytes);

// Streams

// Does a part of a command without the lock, and says whether that was the last. A fault is thrown as its CUresult.
using Step = std::function<bool()>;

void enqueue(CUstream stream, Step step);
CUcontext contextOf(CUstream stream);
void drain(CUstream stream);
void drain(CUcontext context);
