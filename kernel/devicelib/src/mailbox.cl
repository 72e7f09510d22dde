// Warp operations through shared memory.
#include "sync.h"

static uint lanesFrom(uint first) { return min(WARP_SIZE, __hipicd_threads() - first); }

// Where every thread of the block takes part, barriers do the waiting.

static size_t threadInBox(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}

// The box has a word for each thread, with no gaps, so that a CPU posts a vector of them at once.
// A word for the votes of each warp follows.

// A shuffle is these two, each followed by a meeting of the warp.

void __hipicd_offer(local uint* box, uint value) { box[threadInBox()] = value; }

uint __hipicd_take(local uint* box, uint lane) {
  int from = (uint)threadInBox() / WARP_SIZE * WARP_SIZE + lane % WARP_SIZE;
  return box[from] & -(uint)(from < __hipicd_threads());
}

static uint count(local uint* posted, uint lanes) {
  uint votes = 0;
  for (uint lane = 0; lane < lanes; lane++) votes |= (uint)(posted[lane] != 0) << lane;
  return votes;
}

uint __hipicd_uniform_ballot(local uint* box, uint predicate) {
  size_t thread = threadInBox();
  local uint* votes = &box[__hipicd_threads() + thread / WARP_SIZE];
  box[thread] = predicate;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (thread % WARP_SIZE == 0) *votes = count(&box[thread], lanesFrom(thread));
  barrier(CLK_LOCAL_MEM_FENCE);
  return *votes;
}

// Elsewhere the kernel is a state machine. In each round, the threads that poll lets run
// go on to their next state and post it; after a barrier, each warp elects; and after
// another, the block goes round again if it is alive.

void __hipicd_begin(local Mailbox* block, uint thread) {
  block->warps[thread / WARP_SIZE].state[thread % WARP_SIZE] = STATE_START;
  if (thread == 0) block->busy = block->alive = 0;
}

// Returns the state from which the thread runs, or STATE_DONE if it waits. round counts those that have ended.
uint __hipicd_poll(local Mailbox* block, uint thread, uint round) {
  local WarpMailbox* warp = &block->warps[thread / WARP_SIZE];
  uint state = warp->state[thread % WARP_SIZE];
  if (state == STATE_START) return STATE_START;
  return state == warp->elected && !(state & STATE_BARRIER && block->busy == round) ? state : STATE_DONE;
}

void __hipicd_post(local Mailbox* block, uint thread, uint state, uint value) {
  local WarpMailbox* warp = &block->warps[thread / WARP_SIZE];
  warp->state[thread % WARP_SIZE] = state;
  warp->posted[thread % WARP_SIZE] = value;
}

void __hipicd_elect(local Mailbox* block, uint thread, uint round) {
  if (thread % WARP_SIZE != 0) return;
  local WarpMailbox* warp = &block->warps[thread / WARP_SIZE];
  for (uint lane = lanesFrom(thread); lane < WARP_SIZE; lane++) warp->state[lane] = STATE_DONE;
  uint elected = STATE_DONE;
  for (uint lane = 0; lane < WARP_SIZE; lane++) elected = warp->state[lane] < elected ? warp->state[lane] : elected;
  warp->elected = elected;
  if (elected != STATE_DONE) block->alive = round;
  if (elected & STATE_BARRIER) return;
  block->busy = round;
  uint active = 0, votes = 0;
  for (uint lane = 0; lane < WARP_SIZE; lane++) {
    uint here = warp->state[lane] == elected;
    uint value = warp->posted[lane] & -here;
    warp->delivered[lane] = value;
    active |= here << lane;
    votes |= (uint)(value != 0) << lane;
  }
  warp->first = popcount(~active & (active - 1));
  warp->votes = votes;
}

uint __hipicd_alive(local Mailbox* block, uint round) { return block->alive == round; }

uint __hipicd_receive(local Mailbox* block, uint thread, uint lane) {
  local WarpMailbox* warp = &block->warps[thread / WARP_SIZE];
  return warp->delivered[lane == FIRST_LANE ? warp->first : lane];
}

uint __hipicd_votes(local Mailbox* block, uint thread) { return block->warps[thread / WARP_SIZE].votes; }
