#pragma once

// Adds the squares of 1 to count on the current device. Returns 0 if that fails.
unsigned sumOfSquares(unsigned count);
