// Warp operations through shared memory. lower/sync.go repeats the sizes and the states.
#include "sync.h"

static uint lanesFrom(uint first) { return min(WARP, __hipicd_threads() - first); }

// Where every thread of the block takes part, barriers do the waiting.

static size_t threadInBox(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}

// The box has a word for each thread, with no gaps, so that a CPU posts a vector of them at once.
// A word for the votes of each warp follows.

uint __hipicd_uniform_shuffle(local uint* box, uint value, uint lane) {
  size_t thread = threadInBox();
  box[thread] = value;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  int from = (uint)thread / WARP * WARP + lane % WARP;
  uint received = box[from] & -(uint)(from < __hipicd_threads());
  barrier(CLK_LOCAL_MEM_FENCE);
  return received;
}

static uint count(local uint* posted, uint lanes) {
  uint votes = 0;
  for (uint lane = 0; lane < lanes; lane++) votes |= (uint)(posted[lane] != 0) << lane;
  return votes;
}

uint __hipicd_uniform_ballot(local uint* box, uint predicate) {
  size_t thread = threadInBox();
  local uint* votes = &box[__hipicd_threads() + thread / WARP];
  box[thread] = predicate;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (thread % WARP == 0) *votes = count(&box[thread], lanesFrom(thread));
  barrier(CLK_LOCAL_MEM_FENCE);
  return *votes;
}

// Elsewhere the kernel is a state machine. In each round, the threads that poll lets run
// go on to their next state and post it; after a barrier, each warp elects; and after
// another, the block goes round again if it is alive.

enum {
  START = 0,
  // The states below are warp operations, in the order in which they must run.
  FIRST_BARRIER = 0x8000,
  DONE = 0xffff,
};

typedef struct {
  uint posted[WARP];
  uint delivered[WARP];  // what the elected lanes posted, and 0 for the others
  ushort state[WARP];
  uint elected;  // the lowest state
  uint first;    // the lowest lane in that state
  uint votes;
} Warp;

typedef struct {
  // The last round after which some thread was at a warp operation, and had not returned.
  uint busy, alive;
  Warp warps[32];  // only as many as the kernel can have
} Block;

void __hipicd_begin(local Block* block, uint thread) {
  block->warps[thread / WARP].state[thread % WARP] = START;
  if (thread == 0) block->busy = block->alive = 0;
}

// Returns the state from which the thread runs, or DONE if it waits. round counts those that have ended.
uint __hipicd_poll(local Block* block, uint thread, uint round) {
  local Warp* warp = &block->warps[thread / WARP];
  uint state = warp->state[thread % WARP];
  if (state == START) return START;
  return (state < FIRST_BARRIER ? state == warp->elected : block->busy != round) ? state : DONE;
}

void __hipicd_post(local Block* block, uint thread, uint state, uint value) {
  local Warp* warp = &block->warps[thread / WARP];
  warp->state[thread % WARP] = state;
  warp->posted[thread % WARP] = value;
}

void __hipicd_elect(local Block* block, uint thread, uint round) {
  if (thread % WARP != 0) return;
  local Warp* warp = &block->warps[thread / WARP];
  for (uint lane = lanesFrom(thread); lane < WARP; lane++) warp->state[lane] = DONE;
  uint elected = DONE;
  for (uint lane = 0; lane < WARP; lane++) elected = warp->state[lane] < elected ? warp->state[lane] : elected;
  warp->elected = elected;
  if (elected != DONE) block->alive = round;
  if (elected >= FIRST_BARRIER) return;
  block->busy = round;
  uint active = 0, votes = 0;
  for (uint lane = 0; lane < WARP; lane++) {
    uint here = warp->state[lane] == elected;
    uint value = warp->posted[lane] & -here;
    warp->delivered[lane] = value;
    active |= here << lane;
    votes |= (uint)(value != 0) << lane;
  }
  warp->first = popcount(~active & (active - 1));
  warp->votes = votes;
}

uint __hipicd_alive(local Block* block, uint round) { return block->alive == round; }

uint __hipicd_receive(local Block* block, uint thread, uint lane) {
  local Warp* warp = &block->warps[thread / WARP];
  return warp->delivered[lane == FIRST_LANE ? warp->first : lane];
}

uint __hipicd_votes(local Block* block, uint thread) { return block->warps[thread / WARP].votes; }
