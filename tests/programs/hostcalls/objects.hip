// The device's heap, function pointers and virtual calls.
#include "set_limit.h"

template <class T>
static T* shared(size_t n) {
  T* p;
  CHECK_OK(hipHostMalloc(&p, n * sizeof(T)));
  memset((void*)p, 0, n * sizeof(T));
  return p;
}

// Each thread keeps blocks of many sizes, and checks that no other thread writes in them.
__global__ void churn(int* faults) {
  const unsigned id = blockIdx.x * blockDim.x + threadIdx.x, slots = 4;
  unsigned *blocks[slots] = {}, sizes[slots] = {}, seed = id;
  for (int turn = 0; turn < 200 + slots; turn++) {
    const unsigned n = turn % slots;
    for (unsigned i = 0; i < sizes[n]; i++) faults[id] += blocks[n][i] != id * slots + n;
    delete[] blocks[n];
    if (turn >= 200) continue;
    seed = seed * 1664525 + 1013904223;
    sizes[n] = 1 + (seed >> 16) % 300;
    blocks[n] = new unsigned[sizes[n]];
    if (!blocks[n] || (size_t)blocks[n] % 16) faults[id]++, sizes[n] = 0;
    for (unsigned i = 0; i < sizes[n]; i++) blocks[n][i] = id * slots + n;
  }
}

__global__ void take(void** p, size_t size) { p[threadIdx.x] = malloc(size); }
__global__ void give(void** p) { free(p[threadIdx.x]); }

static bool fits(void** p, size_t size) {
  take<<<1, 1>>>(p, size);
  give<<<1, 1>>>(p);
  CHECK_OK(hipDeviceSynchronize());
  return *p;
}

// Each thread chains blocks of its own together, or checks and frees them.
__global__ void chain(void** heads, int length, size_t size) {
  void** head = &heads[blockIdx.x * blockDim.x + threadIdx.x];
  for (int i = 0; i < length; i++) {
    void** block = (void**)new char[size];
    block[0] = *head, block[size / sizeof *block - 1] = head;
    *head = block;
  }
}

__global__ void unchain(void** heads, int* lengths, size_t size) {
  const unsigned id = blockIdx.x * blockDim.x + threadIdx.x;
  while (void** block = (void**)heads[id]) {
    lengths[id] += block[size / sizeof *block - 1] == &heads[id];
    heads[id] = block[0];
    delete[] (char*)block;
  }
}

__global__ void touch(char** p, size_t size) { (*p)[0] = 3, (*p)[size - 1] = 4; }

static size_t heapLimit() {
  size_t bytes;
  CHECK_OK(hipDeviceGetLimit(&bytes, hipLimitMallocHeapSize));
  return bytes;
}

static void heap() {
  const size_t limit = 1 << 20, large = 48 << 20;
  int* faults = shared<int>(256);
  void** p = shared<void*>(256);
  CHECK_EQ(heapLimit(), 8 << 20);
  CHECK_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, limit));
  churn<<<8, 32>>>(faults);  // thirty times the limit in all
  CHECK_OK(hipDeviceSynchronize());
  for (int i = 0; i < 256; i++) CHECK_EQ(faults[i], 0);

  // Each round holds twelve times the limit. A block that stays keeps the heap from ever being empty.
  void** stays = shared<void*>(1);
  take<<<1, 1>>>(stays, 1);
  for (int round = 1; round <= 8; round++) {
    chain<<<8, 32>>>(p, 1024, 48);
    CHECK_OK(hipDeviceSynchronize());
    for (int i = 0; i < 256; i++) CHECK((size_t)((char*)p[i] - (char*)*stays) < 36 * limit);
    unchain<<<8, 32>>>(p, faults, 48);
    CHECK_OK(hipDeviceSynchronize());
    for (int i = 0; i < 256; i++) CHECK_EQ(faults[i], round * 1024);
  }

  take<<<1, 1>>>(p, large);
  touch<<<1, 1>>>((char**)p, large);
  CHECK_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, 2 * limit));
  CHECK_EQ(heapLimit(), 2 * limit);
  CHECK_OK(hipDeviceSynchronize());
  char last, *first = (char*)*p;
  CHECK_OK(hipMemcpy(&last, first + large - 1, 1, hipMemcpyDeviceToHost));
  CHECK_EQ(last, 4);
  give<<<1, 1>>>(p);
  CHECK(fits(p, large));
  CHECK(*p == first);

  size_t free, total;
  CHECK_OK(hipMemGetInfo(&free, &total));
  CHECK(!fits(p, total + 1024));
  CHECK(!fits(p, -1));
  CHECK_EQ(hipDeviceSetLimit(hipLimitMallocHeapSize, total), hipErrorInvalidValue);

  CHECK_OK(hipDeviceReset());
  CHECK_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, total / 16 + 1));
  CHECK(fits(shared<void*>(1), total / 16 + 1));
}

struct Pair {
  int a, b[5];
};

struct Node {
  __device__ virtual ~Node() {}
  __device__ virtual int value(int x) const = 0;
  __device__ int plain(int x) const { return -x; }
};

struct Named {
  int letter = 'n';
  __device__ virtual Pair name(Pair p) { return {p.b[4] + letter, {}}; }
};

struct Leaf : Named, Node {
  int n, *deaths;
  __device__ Leaf(int n, int* deaths) : n(n), deaths(deaths) {}
  __device__ ~Leaf() override { atomicAdd(deaths, 1); }
  __device__ int value(int x) const override { return n * x; }
};

struct Sum : Node {
  Node *left, *right;
  __device__ Sum(Node* left, Node* right) : left(left), right(right) {}
  __device__ ~Sum() override { delete left, delete right; }
  __device__ int value(int x) const override { return left->value(x) + right->value(x + 1); }
};

__global__ void plant(Node** trees, int* deaths) {
  trees[threadIdx.x] = new Sum(new Sum(new Leaf(threadIdx.x, deaths), new Leaf(2, deaths)), new Leaf(5, deaths));
}

__global__ void harvest(Node** trees, int* out) {
  Node* tree = trees[threadIdx.x];
  int (Node::* members[])(int) const = {&Node::value, &Node::plain};
  Named* named = static_cast<Leaf*>(static_cast<Sum*>(tree)->right);
  out[threadIdx.x] = (tree->*members[threadIdx.x % 2])(10) + named->name({0, {0, 0, 0, 0, 1}}).a;
  delete tree;
}

static void virtuals() {
  Node** trees = shared<Node*>(64);
  int* out = shared<int>(65);
  plant<<<1, 64>>>(trees, out + 64);
  harvest<<<1, 64>>>(trees, out);
  CHECK_OK(hipDeviceSynchronize());
  for (int i = 0; i < 64; i++) CHECK_EQ(out[i], (i % 2 ? -10 : 10 * i + 2 * 11 + 5 * 11) + 'n' + 1);
  CHECK_EQ(out[64], 3 * 64);
}

using Operator = float (*)(float, float);
__device__ float plus(float a, float b) { return a + b; }
__device__ static float times(float a, float b) { return a * b; }
__device__ float neighbour(float a, float) {
  __shared__ float all[64];
  all[threadIdx.x] = a;
  __syncthreads();
  return all[threadIdx.x ^ 63];
}
// With untyped pointers, the translator crashes on an array of the bare pointers.
struct Entry {
  Operator call;
};
__device__ Entry operators[] = {{plus}, {times}, {neighbour}};

__global__ void apply(Operator given, float* out) {
  // With typed pointers, the translator crashes on a comparison of the pointers themselves.
  out[threadIdx.x] = given(operators[threadIdx.x % 2].call(threadIdx.x, 3), 0) + (size_t(given) == size_t(neighbour));
}

static void pointers() {
  Operator onHost[3];
  float* out = shared<float>(64);
  CHECK_OK(hipMemcpyFromSymbol(onHost, HIP_SYMBOL(operators), sizeof onHost));
  apply<<<1, 64>>>(onHost[2], out);
  CHECK_OK(hipDeviceSynchronize());
  for (int i = 0; i < 64; i++) CHECK_EQ(out[i ^ 63], (i % 2 ? i * 3 : i + 3) + 1);
}

int main(int argc, char** argv) {
  const Case cases[] = {{"heap", heap}, {"virtuals", virtuals}, {"pointers", pointers}};
  return RUN_CASE(cases, argc, argv);
}
