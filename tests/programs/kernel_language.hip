// Indices, arguments, shared memory, variables and copies.
#include "kernel_check.h"

__global__ void place(int* out) {
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  int i = block * blockDim.x * blockDim.y * blockDim.z + threadInBlock();
  out[i] = i * 10 + gridDim.z;
}

void indices() {
  Buffer<int> out(2 * 3 * 4 * 5 * 3 * 2);
  place<<<dim3(2, 3, 4), dim3(5, 3, 2)>>>(out);
  CHECK_EACH(out, i * 10 + 4);
}

struct Empty {};
struct Flag {
  bool on;
};
struct Three {
  char a, b, c;
};
struct Padded {
  char tag;
  double scale;
  short small;
  const int* in;
};
struct alignas(64) Wide {
  int x;
};
struct __attribute__((packed)) Packed {
  char c;
  long long n;
};
struct Bits {
  unsigned low : 3;
  int high : 20;
};
struct Holder {
  double* out;
};
union Either {
  Three three;
  float real;
};
typedef float Native3 __attribute__((ext_vector_type(3)));

__global__ void spread(bool yes, Empty, char c, Wide wide, Flag flag, Three three, Padded padded, short s, Packed packed,
                       float4 quad, Bits bits, Native3 native, Either either, double d, bool no, Holder holder) {
  const double values[] = {1.0 * yes,
                           1.0 * c,
                           1.0 * wide.x,
                           1.0 * ((size_t)&wide % 64),
                           1.0 * flag.on,
                           1.0 * three.c,
                           1.0 * padded.tag,
                           padded.scale,
                           1.0 * padded.small,
                           1.0 * padded.in[2],
                           1.0 * s,
                           1.0 * packed.n,
                           quad.w,
                           1.0 * bits.low,
                           1.0 * bits.high,
                           native.z,
                           either.real,
                           d,
                           1.0 * no};
  holder.out[threadIdx.x] = values[threadIdx.x];
}

void arguments() {
  const double want[] = {1, -3, 64, 0, 1, 9, 5, 0.25, -7, 2, -300, 1e15, 4.5, 6, -1000, 3.5, 1.5, 1e100, 0};
  Buffer<int> in(ramp(4));
  Buffer<double> out(19, -1);
  Either either;
  either.real = 1.5;
  spread<<<1, 19>>>(true, {}, -3, {64}, {true}, {7, 8, 9}, {5, 0.25, -7, in}, -300, {1, (long long)1e15}, make_float4(1, 2, 3, 4.5),
                    {6, -1000}, Native3{1, 2, 3.5}, either, 1e100, false, {out});
  CHECK_EACH(out, want[i]);
}

template <class Body>
__global__ void forEach(Body body) {
  body(threadIdx.x);
}

void lambda() {
  Buffer<int> out(8);
  char step = 3;
  int* to = out;
  long long base = 100;
  forEach<<<1, 8>>>([=] __device__(int i) { to[i] = base + step * i; });
  CHECK_EACH(out, 100 + 3 * i);
}

template <int N>
struct Table {
  char first;
  int values[N];
  int* out;
};

template <int N>
__global__ void lookUp(char add, Table<N> table, bool twice) {
  table.out[threadIdx.x] = table.values[N - 1 - threadIdx.x] * (twice ? 2 : 1) + table.first + add;
}

// Each thread must have a copy of its own.
template <int N>
__global__ void overwrite(Table<N> table) {
  table.values[threadIdx.x] = -1;
  table.out[threadIdx.x] = table.values[threadIdx.x ^ 1] + table.values[threadIdx.x];
}

template <int N>
void passTable() {
  Buffer<int> out(16);
  Table<N> table{2, {}, out};
  for (int i = 0; i < N; i++) table.values[i] = i;
  lookUp<<<1, 16>>>(5, table, true);
  CHECK_EACH(out, (N - 1 - i) * 2 + 7);
  overwrite<<<1, 16>>>(table);
  CHECK_EACH(out, (i ^ 1) - 1);
}

void largeArguments() {
  passTable<16>();
  passTable<200>();
  passTable<1016>();
}

struct Node {
  Node* next;
  int value;
};

__global__ void chase(const Node* node, int* sum) {
  for (; node; node = node->next) *sum = *sum * 10 + node->value;
}

void storedPointers() {
  Buffer<Node> last(1, {nullptr, 3}), middle(1, {last, 2}), first(1, {middle, 1});
  Buffer<int> sum(1);
  chase<<<1, 1>>>(first, sum);
  CHECK_EACH(sum, 123);
}

extern __shared__ int dynamicInts[];

__device__ __noinline__ int& ownStatic(int i) {
  __shared__ int cells[64];
  return cells[i];
}

__device__ __noinline__ int neighbour(int i) {
  int sum = 0;
  for (int k = 1; k <= 2; k++) sum += dynamicInts[(i + k) % blockDim.x] * k + ownStatic((i + k) % blockDim.x);
  return sum;
}

template <int Scale>
__global__ void share(int* out) {
  extern __shared__ unsigned char dynamicBytes[];
  __shared__ double scale;
  int i = threadIdx.x;
  reinterpret_cast<int*>(dynamicBytes)[i] = i + blockIdx.x;
  ownStatic(i) = 1000 * blockIdx.x;
  if (i == 0) scale = Scale;
  __syncthreads();
  out[blockIdx.x * blockDim.x + i] = neighbour(i) * scale;
}

// clang initialises these locals from constants, which hold the addresses of shared variables.
__global__ void swapBuffers(int rounds, int* out) {
  __shared__ int even[64], odd[65];
  int* buffers[2] = {even, odd + 1};
  struct {
    int step;
    int* cells;
  } view = {3, dynamicInts};
  const int i = threadIdx.x;
  even[i] = i, view.cells[i] = view.step;
  for (int round = 0; round < rounds; round++) {
    __syncthreads();
    buffers[(round + 1) % 2][i] = buffers[round % 2][63 - i] + dynamicInts[63 - i];
  }
  out[blockIdx.x * 64 + i] = odd[i + 1];
}

void sharedMemory() {
  Buffer<int> out(50 * 64);
  const auto want = [](int i) { return (i + 1) % 64 + (i + 2) % 64 * 2 + 2003 * (i / 64); };
  share<1><<<50, 64, 64 * sizeof(int)>>>(out);
  CHECK_EACH(out, want(i));
  share<2><<<50, 64, 64 * sizeof(int)>>>(out);
  CHECK_EACH(out, 2 * want(i));
  swapBuffers<<<50, 64, 64 * sizeof(int)>>>(3, out);
  CHECK_EACH(out, 63 - i % 64 + 9);
}

struct Record {
  char tag;
  double weights[2];
  const char* name;
};

__device__ int numbers[3][2] = {{1, 2}, {3, 4}, {5, 6}};
__device__ int* intoNumbers[] = {&numbers[1][1], numbers[2]};
__device__ int** intoPointers = &intoNumbers[1];
__device__ Record records[] = {{'a', {0.5, 7}, "first"}, {'b', {8}, "second"}};
__device__ size_t numbersAddress = (size_t)&numbers[1];
__device__ int zeros[1 << 20];
alignas(64) __device__ int aligned = 11;
__constant__ short constants[] = {-1, 12};
static __device__ const int hidden[] = {13, 14};
__device__ int neverUsed = 15;

__device__ int count() {
  static int calls = 20;
  return calls++;
}

__global__ void readVariables(int one, int* out) {
  int local[] = {16, 17, 18};
  *out++ = *intoNumbers[one - 1];
  *out++ = (*intoPointers)[one];
  *out++ = records[one - 1].weights[1];
  *out++ = records[one].name[2];
  *out++ = *(int*)numbersAddress;
  *out++ = zeros[one << 19]++;
  *out++ = aligned + (size_t)&aligned % 64;
  *out++ = constants[one];
  *out++ = hidden[one];
  *out++ = local[one];
  *out++ = count();
}

void variables() {
  Buffer<int> out(11);
  for (int run = 0; run < 2; run++) {
    const int want[] = {4, 6, 7, 'c', 3, run, 11, 12, 14, 17, 20 + run};
    readVariables<<<1, 1>>>(1, out);
    CHECK_EACH(out, want[i]);
  }
}

struct Base {
  int a[3];
};
struct Other {
  double b;
};
struct Derived : Base, Other {
  char text[300];
};

__device__ __noinline__ Derived changed(Derived d, int n) {
  d.text[n] = n;
  static_cast<Other&>(d).b += 1;
  return d;
}

__global__ void copies(int n, int* out) {
  Derived zero = {};
  Derived copy = changed(zero, n);
  unsigned char bytes[16];
  __builtin_memset(bytes, n, sizeof bytes);
  __builtin_memset(bytes + 1, 9, n - 2);
  __builtin_memcpy(bytes + 8, "abcdefg", n);
  __builtin_memmove(bytes + 9, bytes + 8, n);
  __builtin_memmove(bytes, bytes + 2, n);
  for (int i = 0; i < 16; i++) out[i] = bytes[i];
  out[16] = copy.text[n] + copy.text[n + 1] + copy.b + zero.text[n] + zero.b;
  double pun = 1;
  int halves[2];
  __builtin_memcpy(halves, &pun, sizeof pun);
  out[17] = halves[1];
}

void memoryIntrinsics() {
  const int want[] = {9, 9, 5, 5, 5, 5, 5, 5, 'a', 'a', 'b', 'c', 'd', 'e', 5, 5, 6, 0x3ff00000};
  Buffer<int> out(18);
  copies<<<1, 1>>>(5, out);
  CHECK_EACH(out, want[i]);
}

__host__ __device__ int wander(int n) {
  int a = 1, b = 2;
  for (int i = 0; i < n; i++) {
    int swap = a;
    switch (i * 0x100000001ll) {
      case 0x100000001:
      case 0x300000003: continue;
      case 0x500000005: a += 3;  // falls through
      case 0x700000007: b ^= a; break;
      case 0x900000009: goto inside;
      case 0xc0000000c: return -a;
    }
    a = b;
    b += swap;
    if (b % 5 == 0) {
    inside:
      a++;
    }
  }
  return a * 3 + b;
}

__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

__global__ void flow(int* out) { out[threadIdx.x] = wander(threadIdx.x); }
__global__ void recurse(int* out) { out[threadIdx.x] = fibonacci(threadIdx.x); }

void controlFlow() {
  Buffer<int> out(16);
  flow<<<1, 16>>>(out);
  CHECK_EACH(out, wander(i));
}

void recursion() {
  const int want[] = {0, 1, 1, 2, 3, 5, 8, 13};
  Buffer<int> out(8);
  recurse<<<1, 8>>>(out);
  CHECK_EACH(out, want[i]);
}

// These kernels are never launched: the test reads what lowering says of them.

extern "C" __global__ void __launch_bounds__(96) largeShared(float* out) {
  __shared__ float first[3 << 20];
  __shared__ char second[100];
  out[0] = first[(int)out[1]] + second[(int)out[2]];
}

__device__ int notInAnyLibrary(float, int*);
__device__ __noinline__ int indirectly(int* p) { return notInAnyLibrary(1, p); }
extern "C" __global__ void needsFunction(int* out) { *out = indirectly(out); }

int main(int argc, char** argv) {
  const Case cases[] = {
      CASE(indices),      CASE(arguments), CASE(lambda),           CASE(largeArguments), CASE(storedPointers),
      CASE(sharedMemory), CASE(variables), CASE(memoryIntrinsics), CASE(controlFlow),    CASE(recursion),
  };
  return runCases(cases, argc, argv);
}
