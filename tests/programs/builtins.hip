// What libraries ask of the compiler: alloca, empty asm, and questions about pointers and the launch.
#include "kernel_check.h"

#define OUT_OF_LINE __device__ __attribute__((noinline))

// Keeps a function too large to be inlined, and gives 0.
#define BULK(x) (TWICE(TWICE(TWICE(TWICE(TWICE(TWICE((x) / 1000000)))))))
#define TWICE(x) x + x

constexpr int threads = 70;

__device__ int sumOfSquares(int n) {
  int* squares = (int*)__builtin_alloca(n * sizeof(int));
  for (int i = 0; i < n; i++) squares[i] = i * i;
  int sum = 0;
  for (int i = 0; i < n; i++) sum += squares[(i + 3) % n];
  return sum;
}

// Each iteration gets memory of its own, which lasts until the function returns.
__device__ int listSum(int n) {
  struct Node {
    Node* next;
    int value;
  }* list = nullptr;
  for (int i = 1; i <= n; i++) {
    Node* node = (Node*)__builtin_alloca(sizeof(Node));
    *node = {list, i};
    list = node;
  }
  int sum = 0;
  for (int steps = 0; list && steps < 1000; steps++, list = list->next) sum += list->value;
  return sum;
}

__device__ int nested(int depth) {
  char* mine = (char*)__builtin_alloca(depth + 1);
  char* aligned = (char*)__builtin_alloca_with_align(depth + 1, 8 * 64);
  mine[depth] = depth, aligned[depth] = 1;
  const int below = depth ? nested(depth - 1) : 0;
  return below + mine[depth] * aligned[depth] + (size_t)aligned % 64;
}

using StackMark = __attribute__((address_space(0))) void*;
__device__ StackMark saveStack() __asm("llvm.stacksave.p0");
__device__ void restoreStack(StackMark) __asm("llvm.stackrestore.p0");

// This is what LLVM makes of a variable-length array in a loop.
__device__ int scoped(int n) {
  int sum = 0;
  for (int i = 0; i < 1000; i++) {
    const StackMark mark = saveStack();
    volatile char* array = (char*)__builtin_alloca(n + 100);
    array[n] = 1;
    sum += array[n];
    restoreStack(mark);
  }
  return sum;
}

__global__ void allocates(int* out) {
  const int t = threadIdx.x % threads;
  int* fixed = (int*)__builtin_alloca(8 * sizeof(int));
  int* sized = (int*)__builtin_alloca(t + sizeof(int));
  for (int i = 0; i < 8; i++) fixed[i] = t * i;
  *sized = t;
  int repeated = 0;
  for (int i = 0; i < 500; i++) repeated += sumOfSquares(t + 1) == t * (t + 1) * (2 * t + 1) / 6;
  __syncthreads();
  out[threadIdx.x] = repeated + listSum(t % 20) + nested(t % 6) + scoped(t) + fixed[t % 8] + *sized;
}

static void allocas() {
  constexpr int block = 1024;
  Buffer<int> out(block);
  allocates<<<1, block>>>(out);
  const auto triangle = [](int n) { return n * (n + 1) / 2; };
  const auto want = [&](int t) { return 500 + triangle(t % 20) + triangle(t % 6) + 1000 + t * (t % 8) + t; };
  CHECK_EACH(out, want(i % threads));
}

__global__ void takes(int* out, size_t bytes, int times) {
  for (int i = 0; i < times; i++) {
    volatile char* memory = (char*)__builtin_alloca(bytes);
    for (size_t n = 0; n < bytes; n++) memory[n] = 1;
    *out += memory[bytes - 1];
  }
}

static void tooMuchAlloca() {
  constexpr size_t stack = 4096;
  int* out;
  CHECK_OK(hipHostMalloc(&out, sizeof(int)));
  *out = 0;
  takes<<<1, 1>>>(out, stack / 4, 4);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(*out, 4);
  for (const size_t bytes : {stack / 4 + 1, stack + 1, size_t(1) << 40, size_t(-8)}) {
    CHECK_OK(hipHostMalloc(&out, sizeof(int)));
    *out = 0;
    takes<<<1, 1>>>(out, bytes, 4);
    CHECK_EQ(hipDeviceSynchronize(), hipErrorLaunchFailure);
    CHECK_EQ(*out, bytes < stack ? 3 : 0);
    CHECK_OK(hipDeviceReset());
    (void)hipGetLastError();
  }
}

enum { Global, Shared, Private };
#define FLAT(p) (const __attribute__((address_space(0))) void*)(p)
#define SPACE(p) (__builtin_amdgcn_is_shared(FLAT(p)) * Shared + __builtin_amdgcn_is_private(FLAT(p)) * Private)

OUT_OF_LINE int spaceOf(const void* p, int t) { return SPACE(p) + BULK(t); }

OUT_OF_LINE int spaceBelow(const void* p, int depth) {
  int own = depth;
  if (depth == 0) return spaceOf(p ? p : &own, own);
  return spaceBelow(p ? p : &own, depth - 1) + BULK(own);
}

struct Argument {
  int values[5];
};

__device__ int variable;
__constant__ int constant[2] = {1, 2};

// Gives a bit for each pointer that is wrong. A kernel that can trap is never run as vectors of threads.
template <bool MayTrap>
__global__ void spaces(int* out, Argument argument) {
  const int t = threadIdx.x;
  __shared__ int fixed[9];
  extern __shared__ int dynamic[];
  int own[4];
  int wrong = 0, bit = 0;
  const void* p;  // the translator refuses to cast the address of a variable itself
#define ASK(pointer, space) p = pointer, wrong |= (SPACE(p) != (space) || spaceOf(p, t) != (space)) << bit++
  ASK(out, Global);
  ASK(&variable, Global);
  ASK(constant + t % 2, Global);
  ASK(nullptr, Global);
  ASK(fixed + t % 9, Shared);
  ASK(dynamic + t, Shared);
  ASK(dynamic + threads, Shared);
  ASK(own + t % 4, Private);
  ASK(argument.values + t % 5, Private);
  ASK(t % 2 ? fixed : own, t % 2 ? Shared : Private);
  if constexpr (MayTrap) {
    ASK((char*)__builtin_alloca(t + 1) + t, Private);
    char large[20000];  // a CPU keeps it outside the stack
    ASK(large + 200 * t, Private);
    __syncthreads();
    wrong |= (spaceBelow(nullptr, t % 3) != Private || spaceBelow(fixed, 2) != Shared || spaceBelow(out, 2) != Global) << bit;
  }
  out[blockIdx.x * threads + t] = wrong;
}

static void addressSpaces() {
  for (const auto kernel : {spaces<false>, spaces<true>}) {
    Buffer<int> out(5 * threads, -1);
    kernel<<<5, threads, threads * sizeof(int)>>>(out, {});
    CHECK_EACH(out, 0);
  }
}

template <class T>
__device__ T fieldOf(const void* p, int offset) {
  return *(const T*)((const char*)p + offset);
}

OUT_OF_LINE const void* packet(int t) { return (const char*)__builtin_amdgcn_dispatch_ptr() + BULK(t); }
OUT_OF_LINE int staticSize(int t) { return __builtin_amdgcn_groupstaticsize() + BULK(t); }

__global__ void describes(int* out) {
  __shared__ int fixed[25];
  extern __shared__ int dynamic[];
  if (threadInBlock() != 0 || blockIdx.x + blockIdx.y + blockIdx.z != 0) return;
  fixed[*out] = 1, dynamic[1] = 99;
  const void* implicit = (const void*)__builtin_amdgcn_implicitarg_ptr();
  const int answers[] = {__builtin_amdgcn_workgroup_size_x(),
                         __builtin_amdgcn_workgroup_size_y(),
                         __builtin_amdgcn_workgroup_size_z(),
                         (int)__builtin_amdgcn_grid_size_x(),
                         (int)__builtin_amdgcn_grid_size_y(),
                         (int)__builtin_amdgcn_grid_size_z(),
                         fieldOf<short>(packet(*out), 6),
                         fieldOf<int>(packet(*out), 28),
                         fieldOf<int>(implicit, 8),
                         fieldOf<short>(implicit, 64),
                         fieldOf<int>(implicit, 120),
                         staticSize(fixed[0]),
#ifdef __HIP_DEVICE_COMPILE__
                         ((int*)__get_dynamicgroupbaseptr())[1],
#endif
                         (int)__smid()};
  for (int answer : answers) *out++ = answer;
}

static void launchDescription() {
  for (const int dynamic : {40, 1000}) {
    const std::vector<int> want = {2, 3, 4, 10, 18, 28, 3, 100 + dynamic, 7, 3, dynamic, 100, 99, 0};
    Buffer<int> out(want.size());
    describes<<<dim3(5, 6, 7), dim3(2, 3, 4), dynamic>>>(out);
    CHECK_EACH(out, want[i]);
  }
}

// Only the compiler barriers make the loop read the flag again, and order the lanes of a warp.
__global__ void heldBack(int* out) {
  __shared__ int flag;
  const int t = threadIdx.x;
  if (t == 0) flag = 0;
  __syncthreads();
  asm volatile("");
  asm volatile("; a comment\n\t" ::"v"(t));
  if (t == 0) {
    while (!flag) asm volatile("" ::: "memory");
  } else if (t == 63) {
    flag = 1;
  }
  out[t] = t;
  asm volatile("" ::: "memory");
  const int neighbour = out[t ^ 1];
  asm volatile("" : "+m"(out[t]));
  out[t] = neighbour;
}

#ifdef ASM_OUTPUTS
__global__ void passesThrough(int* out) {
  int a = out[0], copy, unset;
  float b = 2.5;
  long long c = 1ll << 40;
  int* p = out;
  asm volatile("" : "+v"(a));
  asm("" : "+v"(b), "=v"(unset), "+s"(c), "+v"(p));
  asm("" : "=v"(copy) : "v"(c), "0"(a + 1));
  asm volatile("" : "+r,m"(a) : : "memory");
  p[0] = a + copy + 2 * b + (c >> 40);
}
#endif

static void emptyAssembly() {
  Buffer<int> out(64);
  heldBack<<<1, 64>>>(out);
  CHECK_EACH(out, i ^ 1);
#ifdef ASM_OUTPUTS
  Buffer<int> sum(1, 10);
  passesThrough<<<1, 1>>>(sum);
  CHECK_EACH(sum, 10 + 11 + 5 + 1);
#endif
}

__device__ void pause(bool really) {
  if (really) asm volatile("s_nop 7");
}

extern "C" __global__ void reachesAssembly(int* p) { pause(*p); }

extern "C" __global__ void hasAssembly() { asm volatile("s_nop 3"); }

__global__ void skipsAssembly(int* p) {
  pause(false);
  *p = __builtin_amdgcn_sudot4(true, 0x02ff0380, false, 0x01ff0202, *p, false);
}

static void otherAssembly() {
  Buffer<int> out(1, 7);
  reachesAssembly<<<1, 1>>>(out);
  CHECK_EQ(hipGetLastError(), hipErrorNotSupported);
  skipsAssembly<<<1, 1>>>(out);
  CHECK_EACH(out, 7 + 2 - 255 + 6 - 256);
}

// Compilers newer than clang 22 call these for atomicInc and atomicDec.
extern "C" __device__ unsigned __translate_spirv_atomic_uinc_wrap_p4_i32(unsigned*, int, int, unsigned);
extern "C" __device__ unsigned __translate_spirv_atomic_udec_wrap_p4_i32(unsigned*, int, int, unsigned, bool, bool);

__global__ void wraps(unsigned* out) {
  __translate_spirv_atomic_uinc_wrap_p4_i32(&out[0], 1, 0, 12);
  __translate_spirv_atomic_udec_wrap_p4_i32(&out[1], 1, 0, 12, false, false);
}

static void wrappingAtomics() {
  Buffer<unsigned> out(2);
  wraps<<<3, threads>>>(out);
  CHECK_EACH(out, i ? 13 - 3 * threads % 13 : 3 * threads % 13);
}

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(allocas),       CASE(addressSpaces),   CASE(launchDescription), CASE(emptyAssembly),
      CASE(otherAssembly), CASE(wrappingAtomics), CASE(tooMuchAlloca),
  };
  return runCases(cases, argc, argv);
}
