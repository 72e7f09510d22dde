// HIP's names for what the benchmark's programs use of CUDA, so that nvcc builds the same sources as their own baseline:
//   nvcc -x cu -include hip/hip_runtime.h -I tests/bench/programs/cuda -I tests/programs tests/bench/programs/kernels.hip
#pragma once
#include <cuda_runtime.h>

using hipEvent_t = cudaEvent_t;
using hipGraph_t = cudaGraph_t;
using hipGraphExec_t = cudaGraphExec_t;
using hipStream_t = cudaStream_t;

#define hipEventDefault cudaEventDefault
#define hipEventDisableTiming cudaEventDisableTiming
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#define hipMemcpyHostToDevice cudaMemcpyHostToDevice
#define hipStreamCaptureModeGlobal cudaStreamCaptureModeGlobal

#define __hipPopCallConfiguration __cudaPopCallConfiguration
#define __hipPushCallConfiguration __cudaPushCallConfiguration
#define hipDeviceSynchronize cudaDeviceSynchronize
#define hipEventCreate cudaEventCreate
#define hipEventCreateWithFlags cudaEventCreateWithFlags
#define hipEventDestroy cudaEventDestroy
#define hipEventRecord cudaEventRecord
#define hipEventSynchronize cudaEventSynchronize
#define hipFree cudaFree
#define hipGetDevice cudaGetDevice
#define hipGetDeviceCount cudaGetDeviceCount
#define hipGetLastError cudaGetLastError
#define hipGraphInstantiate cudaGraphInstantiate
#define hipGraphLaunch cudaGraphLaunch
#define hipHostMalloc cudaMallocHost
#define hipMalloc cudaMalloc
#define hipMemcpy cudaMemcpy
#define hipMemcpyAsync cudaMemcpyAsync
#define hipMemcpyPeer cudaMemcpyPeer
#define hipMemset cudaMemset
#define hipSetDevice cudaSetDevice
#define hipStreamBeginCapture cudaStreamBeginCapture
#define hipStreamCreate cudaStreamCreate
#define hipStreamDestroy cudaStreamDestroy
#define hipStreamEndCapture cudaStreamEndCapture
#define hipStreamGetPriority cudaStreamGetPriority
#define hipStreamSynchronize cudaStreamSynchronize

// The runtime exports this, and only nvcc's own stubs declare it.
extern "C" cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block, size_t* shared, void* stream);

// Every lane takes part in the benchmark's shuffles.
#define __shfl_down(value, distance) __shfl_down_sync(~0u, value, distance)
