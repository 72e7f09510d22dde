// The schedule of a launch's blocks and lanes, and PTX's rules for where they meet.
#include "grid.h"

#include <sys/mman.h>

#include <algorithm>
#include <map>

Running running;

// Saves the registers that a callee must keep, and resumes another stack.
extern "C" void switchStack(void** from, void* to);
asm(R"(
  .pushsection .text
  .hidden switchStack
  .globl switchStack
switchStack:
  .irp r, rbp, rbx, r12, r13, r14, r15
  push %\r
  .endr
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  .irp r, r15, r14, r13, r12, rbx, rbp
  pop %\r
  .endr
  ret
  .popsection
)");
constexpr int savedRegisters = 6;

// Stacks have no guard pages, since a process may have only so many mappings. No kernel recurses.
constexpr uint64_t stackForIntrinsics = 32 << 10, stacksAtOnce = 64;
static auto& spareStacks = *new std::map<uint64_t, std::vector<char*>>;  // by their size

class Grid {
 public:
  explicit Grid(Launch launch);
  ~Grid();
  bool step();
  void runLane();

  void* scheduler;
  CUresult failure = CUDA_SUCCESS;
  bool laneMayBeWaiting = false;

 private:
  void startBlock();
  void startLane(Lane& lane);
  void runBlock(Block& block, int& turns);

  Launch launch;
  std::vector<void*> parameters;
  std::vector<std::unique_ptr<Block>> resident;
  uint64_t started = 0, blocks, stackSize = stackForIntrinsics;
  std::vector<char*>* stacks = nullptr;
  size_t next = 0;  // of the resident blocks
  uint32_t workspace[2] = {sizeof workspace, 0};
};

static Grid* grid;

Grid::Grid(Launch given) : launch(std::move(given)), blocks(uint64_t(launch.grid[0]) * launch.grid[1] * launch.grid[2]) {
  for (size_t offset : launch.offsets) parameters.push_back((char*)launch.values.data() + offset);
  while (stackSize < launch.image->stack + stackForIntrinsics) stackSize *= 2;
  stackSize += 320;  // so that the tops of stacks fall into different sets of the cache
}

Grid::~Grid() {
  for (auto& block : resident) {
    for (Lane& lane : block->lanes) {
      if (lane.stack) stacks->push_back(lane.stack);
    }
  }
}

// With a window of 1, a lane or a warp gets as far ahead of the others as it can.
static void changeOrder(Block& block) {
  const uint32_t windows[] = {1, 1, warpSize, UINT32_MAX};
  block.window = windows[randomBits() % 4];
}

// Makes all live lanes ready, a warp after another in some order.
static void releaseAll(Block& block) {
  uint64_t bits = randomBits();
  uint32_t warps = block.warps.size(), first = uint32_t(bits >> 32) % warps, stride = bits >> 8 & 1 ? 1 : warps - 1;
  for (uint32_t i = 0; i < warps; i++) {
    uint32_t warp = (first + i * stride) % warps;
    for (uint32_t j = 0; j < warpSize; j++) {
      uint32_t lane = j ^ bits % warpSize;
      if (block.warps[warp].live >> lane & 1) block.ready.push_back(&block.lanes[warp * warpSize + lane]);
    }
  }
  block.atBarrier.clear();
  changeOrder(block);
}

void scramble(char* bytes, size_t size) { memset(bytes, randomBits() | 1, size); }

void Grid::startBlock() {
  Block& block = *resident.emplace_back(new Block{});
  static const uint64_t ends = setting("STRICT_CUDA_ENDS", UINT64_MAX);
  if (started == ends && blocks > 2 * ends) started = blocks - ends;
  block.number = started++;
  block.live = launch.block[0] * launch.block[1] * launch.block[2];
  block.lanes.resize(block.live);
  block.warps.resize((block.live + warpSize - 1) / warpSize);
  for (uint32_t i = 0; i < block.live; i++) {
    block.lanes[i].index = i;
    block.warps[i / warpSize].live |= 1u << i % warpSize;
  }
  block.shared.resize(launch.image->staticShared + launch.dynamicShared);
  scramble(block.shared.data(), block.shared.size());
  releaseAll(block);
}

void Grid::startLane(Lane& lane) {
  if (stacks->empty()) {
    void* pages =
        mmap(nullptr, stacksAtOnce * stackSize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    require(pages != MAP_FAILED, "there is no room for a lane's stack", CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
    for (uint64_t i = 0; i < stacksAtOnce; i++) stacks->push_back((char*)pages + i * stackSize);
  }
  lane.stack = stacks->back();
  stacks->pop_back();
  auto top = (void (**)())(lane.stack + stackSize);
  top[-1] = nullptr;
  top[-2] = [] { grid->runLane(); };
  lane.saved = top - 2 - savedRegisters;
}

static void suspend() { switchStack(&running.lane->saved, grid->scheduler); }

static std::string describeBlock() { return running.launch->name + ", block " + std::to_string(running.block->number); }

void stopKernel(CUresult result, const std::string& why, bool isFault) {
  if (!isFault || !setting("STRICT_CUDA_FAULTS"))
    report(describeBlock() + ", thread " + std::to_string(running.lane->index) + ": " + why);
  grid->failure = result;
  suspend();
  abort();
}

void yieldLane(bool mayBeWaiting) {
  auto& ready = running.block->ready;
  ready.push_back(running.lane);
  grid->laneMayBeWaiting = mayBeWaiting;
  suspend();
}

// Completes the operation at which a lane waits, if all live lanes of its mask wait at one of that kind and mask.
static void completeIfMet(Block& block, uint32_t warpIndex, uint32_t waiter) {
  Warp& warp = block.warps[warpIndex];
  Lane* lanes = &block.lanes[warpIndex * warpSize];
  WarpOp op = lanes[waiter].op;
  uint32_t mask = lanes[waiter].mask, members = mask & warp.live, votes = 0;
  if (members & ~warp.waiting) return;
  for (uint32_t rest = members; rest; rest &= rest - 1) {
    Lane& lane = lanes[__builtin_ctz(rest)];
    if (lane.op != op || lane.mask != mask) return;
    votes |= (lane.operand & 1) << lane.index % warpSize;
  }
  uint64_t bits = randomBits();
  for (uint32_t j = 0; j < warpSize; j++) {
    uint32_t i = j ^ bits % warpSize;
    if (!(members >> i & 1)) continue;
    Lane& lane = lanes[i];
    if (op <= WarpOp::butterfly)
      lane.result = members >> lane.source & 1 ? lanes[lane.source].operand : scrambled(bits + i) | 1 << 30;
    else
      lane.result = op == WarpOp::any ? votes != 0 : op == WarpOp::all ? votes == members : votes;
    block.ready.push_back(&lane);
  }
  warp.waiting &= ~members;
}

uint32_t meetWarp(WarpOp op, uint32_t mask, uint32_t operand, uint32_t source) {
  Lane& lane = *running.lane;
  uint32_t own = lane.index % warpSize;
  if (!(mask >> own & 1)) stopKernel(CUDA_ERROR_ILLEGAL_INSTRUCTION, "a lane is not in the mask of its own warp operation");
  lane.op = op, lane.mask = mask, lane.operand = operand, lane.source = source;
  running.block->warps[lane.index / warpSize].waiting |= 1u << own;
  completeIfMet(*running.block, lane.index / warpSize, own);
  suspend();
  return lane.result;
}

void meetBlock(uint32_t barrier, uint64_t alignedSite) {
  Block& block = *running.block;
  if (block.atBarrier.empty()) block.barrierNumber = barrier, block.barrierSite = alignedSite;
  if (barrier != block.barrierNumber) stopKernel(CUDA_ERROR_LAUNCH_TIMEOUT, "deadlock: threads wait at barriers of two numbers");
  if (alignedSite != block.barrierSite)
    stopKernel(CUDA_ERROR_ILLEGAL_INSTRUCTION, "an aligned barrier is not the same instruction for all threads");
  block.atBarrier.push_back(running.lane);
  if (block.atBarrier.size() == block.live) releaseAll(block);
  suspend();
}

// Nothing waits for a lane that has exited.
void Grid::runLane() {
  launch.image->entry(parameters.data());
  Block& block = *running.block;
  Lane& lane = *running.lane;
  Warp& warp = block.warps[lane.index / warpSize];
  warp.live &= ~(1u << lane.index % warpSize);
  for (uint32_t rest = warp.waiting; rest; rest &= (rest - 1) & warp.waiting)
    completeIfMet(block, lane.index / warpSize, __builtin_ctz(rest));
  if (--block.live == block.atBarrier.size()) releaseAll(block);
  stacks->push_back(lane.stack);
  lane.stack = nullptr;
  suspend();
}

static void reportDeadlock(const Block& block) {
  const char* names[] = {"shfl.idx", "shfl.up", "shfl.down", "shfl.bfly", "vote.ballot", "vote.any", "vote.all", "bar.warp.sync"};
  std::string text = describeBlock() + ": deadlock: " + std::to_string(block.atBarrier.size()) + " threads wait at a barrier";
  auto warp = std::find_if(block.warps.begin(), block.warps.end(), [](Warp w) { return w.waiting; });
  std::map<std::pair<WarpOp, uint32_t>, uint32_t> groups;
  for (uint32_t rest = warp->waiting; rest; rest &= rest - 1) {
    const Lane& lane = block.lanes[(warp - block.warps.begin()) * warpSize + __builtin_ctz(rest)];
    groups[{lane.op, lane.mask}] |= rest & -rest;
  }
  for (auto [at, lanes] : groups) {
    char part[128];
    snprintf(part, sizeof part, ", lanes %#x of warp %td at %s with the mask %#x", lanes, warp - block.warps.begin(),
             names[int(at.first)], at.second);
    text += part;
  }
  report(text);
}

void Grid::runBlock(Block& block, int& turns) {
  running.block = &block;
  if (randomBits() % 4 == 0) changeOrder(block);  // a warp that waits in a loop must not keep its lead
  for (auto& ready = block.ready; block.live && turns > 0; turns--) {
    if (ready.empty()) {
      reportDeadlock(block);
      throw CUDA_ERROR_LAUNCH_TIMEOUT;
    }
    uint64_t bits = randomBits(), choices = laneMayBeWaiting ? ready.size() : std::min<size_t>(block.window, ready.size());
    std::swap(ready.back(), ready[ready.size() - 1 - ((bits >> 32) * choices >> 32)]);
    Lane& lane = *(running.lane = ready.back());
    ready.pop_back();
    if (!lane.stack) startLane(lane);
    running.patience = bits & 0x70 ? 4096 : 1 << bits % 8;
    laneMayBeWaiting = false;
    switchStack(&scheduler, lane.saved);
    if (failure) throw failure;
    if (running.patience < 0) turns -= 16;
  }
}

// Blocks start in order, as many at once as the occupancy promises. The next starts when the others have had their turns.
bool Grid::step() {
  stacks = &spareStacks[stackSize];
  grid = this;
  running = {&launch, nullptr, nullptr, stackSize, launch.cooperative ? uint64_t(workspace) : 0, &launch.random, 0};
  forgetRegions();
  for (int turns = 8192; turns > 0;) {
    if (next >= resident.size()) {
      if (started < blocks && resident.size() < launch.residentBlocks)
        startBlock();
      else if (resident.empty())
        return true;
      else
        next = 0;
    }
    Block& block = *resident[next];
    int given = randomBits() % 4 ? 2 * block.lanes.size() + 64 : 16, left = given;
    runBlock(block, left);
    turns -= given - left;
    if (block.live)
      next++;
    else
      resident.erase(resident.begin() + next);
  }
  return false;
}

Step runGrid(Launch launch) {
  return [grid = std::make_shared<Grid>(std::move(launch))] { return grid->step(); };
}
