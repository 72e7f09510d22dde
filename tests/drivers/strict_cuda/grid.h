// How kernels run. Each lane is a fiber, and nothing keeps lanes together but the barriers and warp operations that they execute.
#pragma once
#include <array>

#include "driver.h"

// Where each block sees its own shared memory, as in clang/host.go. No address of the host's is so high.
constexpr uint64_t sharedWindow = uint64_t(1) << 47;
constexpr uint32_t warpSize = 32;

// The kinds of access, as in clang/host.go.
enum Access : uint32_t { reads = 1, writes = 2, isVolatile = 4, isAtomic = 8 };

// The host's code for a kernel.
struct Image {
  explicit Image(const std::string& ptx);
  Image(const Image&) = delete;
  ~Image();
  bool holds(uint64_t address) const { return address - uint64_t(pages) < size; }

  char* pages = nullptr;
  size_t size = 0, staticShared = 0, stack = 0;
  void (*entry)(void** parameters) = nullptr;
};

using Dims = std::array<uint32_t, 3>;

// Parameters are as aligned as their types ask.
struct alignas(256) ParameterPage {
  char bytes[256];
};

struct Launch {
  std::string name;
  std::shared_ptr<Image> image;
  CUcontext context;
  Dims grid, block;
  uint32_t dynamicShared, residentBlocks, multiprocessors;
  bool cooperative;
  uint64_t random;  // its own state, so that its schedule does not depend on the timing of others
  std::vector<ParameterPage> values;
  std::vector<size_t> offsets;  // of each parameter in values
};

Step runGrid(Launch launch);

// The first four are shuffles.
enum class WarpOp { index, up, down, butterfly, ballot, any, all, barrier };

struct Lane {
  void* saved;  // its stack pointer, while it does not run
  char* stack;  // null until it starts
  uint32_t index;
  // The warp operation at which it waits.
  WarpOp op;
  uint32_t mask, operand, source, result;
};

struct Warp {
  uint32_t live, waiting;  // a bit for each lane
};

struct Block {
  uint64_t number;
  std::vector<Lane> lanes;
  std::vector<Warp> warps;
  std::vector<Lane*> ready, atBarrier;
  std::vector<char> shared;
  uint32_t live;
  uint64_t barrierSite;  // 0 unless the lanes at the barrier came by an aligned one
  uint32_t barrierNumber;
  uint32_t window;  // the next lane is one of so many that became ready last
};

// What is running.
struct Running {
  const Launch* launch;
  Block* block;
  Lane* lane;
  uint64_t stackSize, workspace;
  uint64_t* random;
  int64_t patience;  // how many more accesses the lane may make before another runs
};
extern Running running;

inline uint64_t randomBits() { return scrambled(++*running.random); }

// These are for the running lane.
void yieldLane(bool mayBeWaiting);
uint32_t meetWarp(WarpOp op, uint32_t mask, uint32_t operand = 0, uint32_t source = 0);
void meetBlock(uint32_t barrier, uint64_t alignedSite);
// Stops the kernel. A fault is what a GPU reports too. Anything else is undefined there, and is always printed.
[[noreturn]] void stopKernel(CUresult result, const std::string& why, bool isFault = false);

// Returns the host's address for one of a kernel's.
char* checkAccess(uint64_t address, uint64_t size, uint64_t alignment, uint32_t kind);
void forgetRegions();
void scramble(char* bytes, size_t size);

struct Import {
  const char* name;
  void (*function)();
  template <class F>
  Import(const char* name, F* function) : name(name), function((void (*)())function) {}
};

// What a kernel's code may call.
std::vector<Import> intrinsics();
std::vector<Import> approximations();
