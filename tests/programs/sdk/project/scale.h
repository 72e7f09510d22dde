// A small project, which is built in each of the ways that HIP projects are.
#pragma once

// Returns the sum of factor * i for i below count, or -1.
extern "C" int scaledSum(int count, int factor);
