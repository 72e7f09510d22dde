// A loaded kernel, and what its PTX says of it.
#pragma once
#include "grid.h"

struct Parameter {
  size_t offset, size;
};

struct Kernel : Object {
  std::string name;
  std::shared_ptr<Image> image;
  std::vector<Parameter> parameters;
  uint32_t registers, maxThreads, staticShared = 0, localBytes = 0, maxDynamicShared;

  const char* kind() const override { return "kernel"; }
};

constexpr uint32_t registerUnit = 8, mostRegisters = 255, warpUnit = 4;

// How many warps the registers of a multiprocessor hold.
inline uint32_t warpsWith(uint32_t registers) {
  return attribute(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR) / (roundUp(registers, registerUnit) * warpSize) /
         warpUnit * warpUnit;
}
