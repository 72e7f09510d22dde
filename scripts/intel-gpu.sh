#!/usr/bin/env bash
# Gets Intel's GPU driver (NEO) for Level Zero and OpenCL, with its compiler. The tests run it without a GPU.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

# Sid's driver needs sid's C and C++ libraries, so the tests start programs through the ld.so that is unpacked with it.
need_unpacked neo sid libze-intel-gpu1 intel-opencl-icd intel-ocloc libigc2 libigdgmm12 libze1 libc6 libstdc++6 libgcc-s1

# The driver that Debian 12's users have. Its compiler has faults that later ones lack.
need_unpacked neo-22 bookworm intel-opencl-icd libigc1 libigdfcl1 libigdgmm12 libopencl-clang14 libllvmspirvlib14 libllvm14 libclang-cpp14
