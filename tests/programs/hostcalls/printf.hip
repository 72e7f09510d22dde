// Device printf. Each case prints what its test expects.
#include <locale.h>
#include <math.h>
#include <stdint.h>

#include "set_limit.h"

#pragma clang diagnostic ignored "-Wformat"
#pragma clang diagnostic ignored "-Wformat-security"

// The host runs this too, so the C library says what is right.
__host__ __device__ static void show(const char* text, const char* format, int width) {
  printf("plain %% text\n");
  printf("%d %i %u %o %x %X %c\n", -42, width, -1, 8, 0xbeef, 0xbeef, 'x');
  printf("%hhd %hhu %hd %hu %ld %lu %lld %llx %zu %td %jd\n", 511, 511, 98304, 98304, -(1L << 40), -1L, INT64_MIN, -1LL,
         sizeof(int), (ptrdiff_t)-3, (intmax_t)-4);
  printf("%f %F %e %E %g %G %a %A\n", 123.456, -INFINITY, 1e-300, 1.5f, 1e-5, 1e20, 0.1, -0.1);
  printf("[%-6d] [%+d] [% d] [%06d] [%#x] [%#o] [%#.0f] [%.0d] [%8.3d]\n", 1, 2, 3, -4, 5, 6, 7.0, 0, 9);
  printf("[%*d] [%-*d] [%*d] [%.*f] [%*.*s] [%.*d]\n", width, 1, width, 2, -width, 3, width, 0.5, width, 2, text, -1, 4);
  printf("%p %p %20p\n", (void*)0, (void*)0xf01dab1eca55e77e, (void*)16);
  printf("%s|%.3s|%-9s|%%s%s\n", text, text, "short", "");
  printf(format, width, 7, text + 1, 2.5, "literal");
  char own[] = {'a', (char)('0' + width), 0};
  printf("%s %.700f\n", own, 1.0 / width);
  printf("[%ls] [%-8ls] [%.4ls] %d %s\n", L"w\u0100de \u20ac", L"pad", L"a\u20ac\u20ac", width, own);
  // The format of forty arguments is made at run time.
  char many[8 * 16 + 1] = {};
  for (int i = 0; i < 8 * 16; i++) many[i] = "%d %*s %ls %s %%"[i % (width + 11)];
#define FIVE(n) n, width, own, L"wide", #n
  printf(many, FIVE(1), FIVE(2), FIVE(3), FIVE(4), FIVE(5), FIVE(6), FIVE(7), FIVE(8));
  printf("%*d\n", width << 18, 1);
}

__global__ void conversions(const char* text, const char* format, int width) { show(text, format, width); }

__global__ void lengths(int* out) {
  __shared__ char shared[3];
  shared[0] = 's', shared[1] = 'h', shared[2] = 0;
  out[threadIdx.x] = printf("%*s\n", threadIdx.x + 2, shared);
}

__global__ void count(int lines) {
  for (int i = 0; i < lines; i++) printf("%d %s %d\n", blockIdx.x * blockDim.x + threadIdx.x, "says", i);
}

__global__ void say(int n) { printf("device %d\n", n); }

__global__ void waitForHost(volatile int* go) {
  printf("waiting\n");
  while (!*go) {
  }
}

static char* onDevice(const char* text) {
  char* copy;
  CHECK_OK(hipMalloc(&copy, strlen(text) + 1));
  CHECK_OK(hipMemcpy(copy, text, strlen(text) + 1, hipMemcpyHostToDevice));
  return copy;
}

static void formats() {
  static char text[9001];
  for (int i = 0; i < 9000; i++) text[i] = 'a' + i % 26;
  const char* format = "%% %*d %.5s %g %s\n";
  CHECK_OK(hipDeviceSetLimit(hipLimitPrintfFifoSize, 4096));
  CHECK(setlocale(LC_CTYPE, "C.UTF-8"));
  show(text, format, 5);
  puts("---");
  conversions<<<1, 1>>>(onDevice(text), onDevice(format), 5);
  CHECK_OK(hipDeviceSynchronize());
  puts("---");
}

static void result() {
  int* out;
  CHECK_OK(hipHostMalloc(&out, 300 * sizeof(int)));
  lengths<<<1, 300>>>(out);
  CHECK_OK(hipDeviceSynchronize());
  for (int i = 0; i < 300; i++) CHECK_EQ(out[i], i + 3);
}

static void flood() {
  say<<<1, 1>>>(0);
  CHECK_OK(hipDeviceSetLimit(hipLimitPrintfFifoSize, 16384));
  hipStream_t other;
  CHECK_OK(hipStreamCreateWithFlags(&other, hipStreamNonBlocking));
  count<<<8, 64, 0, other>>>(20);
  CHECK_OK(hipStreamSynchronize(other));
}

// Each way to learn that a kernel has ended brings its text first.
static void order() {
  hipStream_t stream;
  hipEvent_t event;
  int host, *device;
  CHECK_OK(hipStreamCreate(&stream));
  CHECK_OK(hipEventCreate(&event));
  CHECK_OK(hipMalloc(&device, sizeof(int)));
  for (int n = 0; n < 8; n++) {
    printf("host %d\n", n);
    say<<<1, 1, 0, stream>>>(n);
    CHECK_OK(hipEventRecord(event, stream));
    if (n == 0) CHECK_OK(hipDeviceSynchronize());
    if (n == 1) CHECK_OK(hipStreamSynchronize(stream));
    if (n == 2) CHECK_OK(hipEventSynchronize(event));
    while (n == 3 && hipStreamQuery(stream) == hipErrorNotReady) continue;
    while (n == 4 && hipEventQuery(event) == hipErrorNotReady) continue;
    if (n == 5) CHECK_OK(hipMemcpy(&host, device, sizeof host, hipMemcpyDeviceToHost));
    if (n == 6) CHECK_OK(hipFree(device));
    if (n == 7) CHECK_OK(hipDeviceReset());
  }
  printf("host 8\n");
  say<<<1, 1>>>(8);
  exit(0);
}

// The text of a kernel that is still running reaches the host's stdout.
static void live() {
  int* go;
  CHECK_OK(hipHostMalloc(&go, sizeof(int)));
  *go = 0;
  CHECK(freopen("out", "w", stdout));
  waitForHost<<<1, 1>>>(go);
  while (ftell(stdout) == 0) continue;
  __atomic_store_n(go, 1, __ATOMIC_SEQ_CST);
  CHECK_OK(hipDeviceSynchronize());
}

int main(int argc, char** argv) {
  const Case cases[] = {{"formats", formats}, {"result", result}, {"flood", flood}, {"order", order}, {"live", live}};
  return RUN_CASE(cases, argc, argv);
}
