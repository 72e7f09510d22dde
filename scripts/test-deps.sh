#!/usr/bin/env bash
# Installs what the tests and `go generate` need.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

need_debian "${hip_packages[@]}" g++ libze-dev opencl-c-headers spirv-headers spirv-tools \
	cmake gdb linux-perf libclang-rt-22-dev libomp-22-dev libopenmpi-dev openmpi-bin pkgconf
scripts/translator.sh
need_pocl
need_intel
scripts/intel-gpu.sh
need_conda level-zero level-zero=1.33 # the loader and its layers; the headers are libze-dev's
# NVIDIA's assembler, compiler and headers. Release 13 cannot assemble for sm_70.
need_conda cuda cuda-nvcc-tools=12 cuda-nvvm-impl=12 cuda-crt-dev_linux-64=12 cuda-cudart-dev_linux-64=12 cuda-cuobjdump=12
need_conda rocm hip-runtime-amd=6.3.3
need_unpacked rocm-5.7 trixie libamdhip64-dev libamdhip64-5
need_sdk 6
need_sdk 7
