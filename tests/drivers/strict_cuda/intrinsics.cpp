// NVIDIA's intrinsics, and what else a kernel's code for the host calls.
#include <cmath>
#include <limits>

#include "grid.h"

static uint32_t coordinate(uint64_t index, const Dims& dims, int axis) {
  for (int i = 0; i < axis; i++) index /= dims[i];
  return index % dims[axis];
}

template <int axis>
struct Axis {
  static uint32_t tid() { return coordinate(running.lane->index, running.launch->block, axis); }
  static uint32_t ntid() { return running.launch->block[axis]; }
  static uint32_t ctaid() { return coordinate(running.block->number, running.launch->grid, axis); }
  static uint32_t nctaid() { return running.launch->grid[axis]; }
};

static uint32_t laneId() { return running.lane->index % warpSize; }

// A loop may wait for a clock.
static uint64_t readClock() {
  yieldLane(true);
  return nanoseconds();
}

// The global timer counts from 1970, and may tick as seldom as once in a microsecond.
static uint64_t readTimer() { return (readClock() + (uint64_t(1) << 60)) / 1024 * 1024; }

// A function's barrier becomes another instruction for each call, so all the return addresses tell barriers apart.
[[gnu::noinline]] static void alignedBarrier(uint32_t barrier) {
  uint64_t site = 0;
  for (auto frame = (uint64_t*)__builtin_frame_address(0); running.launch->image->holds(frame[1]); frame = (uint64_t*)frame[0])
    site = scrambled(site ^ frame[1]);
  meetBlock(barrier, site | 1);
}

// The operand c holds the last lane that may be read, and from bit 8 on the mask that picks a segment.
template <WarpOp mode>
static uint32_t shuffle(uint32_t mask, uint32_t value, uint32_t b, uint32_t c) {
  int own = laneId(), distance = b % warpSize, segment = c >> 8 & 31, first = own & segment, last = first | (c & 31 & ~segment);
  int source = mode == WarpOp::index  ? first | (distance & ~segment)
               : mode == WarpOp::up   ? own - distance
               : mode == WarpOp::down ? own + distance
                                      : own ^ distance;
  bool inRange = mode == WarpOp::up ? source >= last : source <= last;
  return meetWarp(mode, mask, value, inRange ? source : own);
}

template <WarpOp op>
static uint32_t vote(uint32_t mask, uint32_t predicate) {
  return meetWarp(op, mask, predicate);
}

static bool isShared(uint64_t address) { return address - sharedWindow < 1 << 24; }

// Outside shared memory, atom.add.f32 takes subnormal numbers for zero.
static float addFloat(uint64_t address, float term) {
  auto flush = [&](float x) { return std::fpclassify(x) == FP_SUBNORMAL && !isShared(address) ? std::copysign(0.f, x) : x; };
  auto word = (float*)checkAccess(address, sizeof term, sizeof term, reads | writes | isAtomic);
  float old = *word, sum;
  do sum = flush(flush(old) + flush(term));
  while (!__atomic_compare_exchange(word, &old, &sum, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
  return old;
}

// cvt.rzi clamps. A NaN gives 0 if both types have 32 bits, and otherwise the top bit.
template <class To, class From>
static To truncated(From x) {
  using Limits = std::numeric_limits<To>;
  if (std::isnan(x)) return sizeof(To) + sizeof(From) > 8 ? To(uint64_t(1) << (8 * sizeof(To) - 1)) : 0;
  return x >= From(Limits::max()) ? Limits::max() : x <= From(Limits::min()) ? Limits::min() : To(x);
}

static void fence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

extern "C" _Float16 __truncdfhf2(double);

std::vector<Import> intrinsics() {
#define SREG "nvvm.read.ptx.sreg."
#define AXES(name) \
  {SREG #name ".x", Axis<0>::name}, {SREG #name ".y", Axis<1>::name}, { SREG #name ".z", Axis<2>::name }
  return {
      AXES(tid),
      AXES(ntid),
      AXES(ctaid),
      AXES(nctaid),
      {SREG "laneid", laneId},
      {SREG "smid", +[] { return uint32_t(running.block->number % running.launch->multiprocessors); }},
      {SREG "clock64", readClock},
      {SREG "globaltimer", readTimer},
      {SREG "envreg1", +[] { return uint32_t(running.workspace >> 32); }},
      {SREG "envreg2", +[] { return uint32_t(running.workspace); }},
      {"nvvm.nanosleep", +[] { yieldLane(true); }},
      {"nvvm.barrier.cta.sync.all", +[](uint32_t barrier) { meetBlock(barrier, 0); }},
      {"nvvm.barrier.cta.sync.aligned.all", alignedBarrier},
      {"nvvm.bar.warp.sync", +[](uint32_t mask) { meetWarp(WarpOp::barrier, mask); }},
      {"nvvm.shfl.sync.idx.i32", shuffle<WarpOp::index>},
      {"nvvm.shfl.sync.up.i32", shuffle<WarpOp::up>},
      {"nvvm.shfl.sync.down.i32", shuffle<WarpOp::down>},
      {"nvvm.shfl.sync.bfly.i32", shuffle<WarpOp::butterfly>},
      {"nvvm.vote.ballot.sync", vote<WarpOp::ballot>},
      {"nvvm.vote.any.sync", vote<WarpOp::any>},
      {"nvvm.vote.all.sync", vote<WarpOp::all>},
      {"nvvm.isspacep.shared", isShared},
      {"nvvm.isspacep.local", +[](uint64_t address) { return address - uint64_t(running.lane->stack) < running.stackSize; }},
      {"nvvm.f2i.rz", truncated<int32_t, float>},
      {"nvvm.f2ui.rz", truncated<uint32_t, float>},
      {"nvvm.f2ll.rz", truncated<int64_t, float>},
      {"nvvm.f2ull.rz", truncated<uint64_t, float>},
      {"nvvm.d2i.rz", truncated<int32_t, double>},
      {"nvvm.d2ui.rz", truncated<uint32_t, double>},
      {"nvvm.d2ll.rz", truncated<int64_t, double>},
      {"nvvm.d2ull.rz", truncated<uint64_t, double>},
      {"nvvm.membar.cta", fence},
      {"nvvm.membar.gl", fence},
      {"nvvm.membar.sys", fence},
      {"trap", +[] { stopKernel(CUDA_ERROR_LAUNCH_FAILED, "a trap", true); }},
      {"strict.unreachable", +[] { stopKernel(CUDA_ERROR_ILLEGAL_INSTRUCTION, "unreachable code is reached"); }},
      {"strict.access", checkAccess},
      {"strict.addFloat", addFloat},
      {"strict.scramble", scramble},
      // The host's compiler calls these for what PTX has instructions or loops for.
      {"memcpy", memcpy},
      {"memmove", memmove},
      {"memset", memset},
      {"fmod", (double (*)(double, double))fmod},
      {"fmodf", fmodf},
      {"round", (double (*)(double))round},
      {"roundf", roundf},
      {"__truncdfhf2", __truncdfhf2},
      {"__udivti3", +[](unsigned __int128 a, unsigned __int128 b) { return a / b; }},
      {"__umodti3", +[](unsigned __int128 a, unsigned __int128 b) { return a % b; }},
      {"__divti3", +[](__int128 a, __int128 b) { return a / b; }},
      {"__modti3", +[](__int128 a, __int128 b) { return a % b; }},
  };
}
