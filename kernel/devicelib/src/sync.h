// The operations at which threads meet. They have no definition: lowering maps them to
// barriers, or to the states of a state machine.
#pragma once

#include "abi.gen.h"

// Waits for the threads of the block that have not returned.
void __hipicd_barrier(void);
// Waits for the lanes of the warp that took the same path.
void __hipicd_converge(void);
// Orders memory at a SPIR-V scope, and converges.
void __hipicd_fence(uint scope);
// Returns a bit for each active lane whose predicate is not zero.
uint __hipicd_ballot(uint predicate);
// Returns the value of a lane, or 0 if it is not active. FIRST_LANE names the lowest active one.
uint __hipicd_shuffle(uint value, uint lane);
// Returns a word that the block shares.
volatile local uint* __hipicd_block_word(void);

uint __hipicd_thread(void);
uint __hipicd_threads(void);

static inline uint ownLane(void) { return __hipicd_thread() % WARP_SIZE; }
