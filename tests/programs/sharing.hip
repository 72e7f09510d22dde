// Virtual memory, and memory and events that two processes share. The second process is this program
// again, and is no child of the first.
#include <dirent.h>
#include <dlfcn.h>
#include <semaphore.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>

#include "device_memory.h"

// What ROCm 5.2.3's headers lack.
constexpr auto hasVirtualMemory = hipDeviceAttribute_t(89), poolHandleTypes = hipDeviceAttribute_t(91),
               hasDmaBuf = hipDeviceAttribute_t(93);

static hipError_t dmaBufOf(int* fd, void* address, size_t size) {
  const int dmaBuf = 1;
  auto call = (hipError_t (*)(void*, void*, size_t, int, unsigned long long))dlsym(RTLD_DEFAULT, "hipMemGetHandleForAddressRange");
  return call(fd, address, size, dmaBuf, 0);
}

using Physical = hipMemGenericAllocationHandle_t;
constexpr auto asFile = hipMemHandleTypePosixFileDescriptor;
constexpr auto invalid = hipErrorInvalidValue;

__global__ void add(int* const* place, int amount) { (*place)[threadIdx.x] += amount; }

// The kernel finds its memory through a pointer, so the memory must be resident.
static void addTo(int* values, unsigned count, int amount) {
  int** place = toDevice(std::vector<int*>{values});
  add<<<1, count>>>(place, amount);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipFree(place));
}

static int attribute(hipDeviceAttribute_t which) {
  int value;
  CHECK_OK(hipDeviceGetAttribute(&value, which, 0));
  return value;
}

static hipMemAllocationProp onDevice(int device = 0, hipMemAllocationHandleType type = hipMemHandleTypeNone) {
  hipMemAllocationProp properties = {};
  properties.type = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, device};
  properties.requestedHandleType = type;
  return properties;
}

static size_t granularity(int device = 0) {
  size_t size;
  auto properties = onDevice(device);
  CHECK_OK(hipMemGetAllocationGranularity(&size, &properties, hipMemAllocationGranularityMinimum));
  return size;
}

static Physical create(size_t size, hipMemAllocationProp properties = onDevice()) {
  Physical physical;
  CHECK_OK(hipMemCreate(&physical, size, &properties, 0));
  return physical;
}

static char* reserve(size_t size, size_t alignment = 0) {
  void* address;
  CHECK_OK(hipMemAddressReserve(&address, size, alignment, nullptr, 0));
  return (char*)address;
}

static hipError_t allow(void* address, size_t size, hipMemAccessFlags flags = hipMemAccessFlagsProtReadWrite, int device = 0) {
  hipMemAccessDesc access = {{hipMemLocationTypeDevice, device}, flags};
  return hipMemSetAccess(address, size, &access, 1);
}

static int accessOf(void* address, int device = 0) {
  unsigned long long flags;
  hipMemLocation location = {hipMemLocationTypeDevice, device};
  CHECK_OK(hipMemGetAccess(&flags, &location, address));
  return int(flags);
}

static int* mapWhole(Physical physical, size_t size, int device = 0) {
  char* address = reserve(size);
  CHECK_OK(hipMemMap(address, size, 0, physical, 0));
  CHECK_OK(allow(address, size, hipMemAccessFlagsProtReadWrite, device));
  return (int*)address;
}

static size_t freeMemory() {
  size_t free, total;
  CHECK_OK(hipMemGetInfo(&free, &total));
  return free;
}

// Counts the descriptors of memory files.
static int memoryFiles() {
  int count = 0;
  DIR* folder = opendir("/proc/self/fd");
  while (dirent* entry = readdir(folder)) {
    char target[8] = {};
    count += readlinkat(dirfd(folder), entry->d_name, target, 7) > 0 && !strcmp(target, "/memfd:");
  }
  closedir(folder);
  return count;
}

static bool mapsAtOffsets() {
  const size_t page = granularity();
  char* range = reserve(page);
  Physical physical = create(2 * page);
  const hipError_t result = hipMemMap(range, page, page, physical, 0);
  if (result == hipErrorNotSupported) {
    puts("no offsets");
  } else {
    CHECK_OK(result);
    CHECK_OK(hipMemUnmap(range, page));
  }
  CHECK_OK(hipMemRelease(physical));
  CHECK_OK(hipMemAddressFree(range, page));
  return result == hipSuccess;
}

static void mappings() {
  const size_t page = granularity(), offset = mapsAtOffsets() ? page : 0, before = freeMemory();
  char* range = reserve(4 * page, 64 * page);
  CHECK_EQ(uintptr_t(range) % (64 * page), 0);
  Physical first = create(page), second = create(offset + page);
  CHECK_EQ(before - freeMemory(), offset + 2 * page);
  CHECK_OK(hipMemMap(range, page, 0, first, 0));
  CHECK_OK(hipMemMap(range + page, page, offset, second, 0));
  CHECK_OK(hipMemMap(range + 3 * page, page, offset, second, 0));  // the same memory again, after a gap
  CHECK_EQ(hipMemMap(range + page, page, 0, first, 0), invalid);
  CHECK_EQ(hipMemMap(range + 2 * page, page, page, first, 0), invalid);
  CHECK_EQ(hipMemMap(range + 2 * page + 4, page, 0, first, 0), invalid);
  CHECK_EQ(accessOf(range), hipMemAccessFlagsProtNone);
  CHECK_EQ(hipMemset(range, 0, 4), invalid);
  CHECK_EQ(allow(range, 4 * page), invalid);
  CHECK_OK(allow(range, 2 * page));
  CHECK_OK(allow(range + 3 * page, page, hipMemAccessFlagsProtRead));
  CHECK_EQ(accessOf(range + 3 * page + 1), hipMemAccessFlagsProtRead);

  int *seam = (int*)(range + page), *alias = (int*)(range + 3 * page);
  const int given[] = {1, 2};
  CHECK_OK(hipMemsetD32(range, 7, page / 2));
  CHECK_OK(hipMemcpy(seam - 1, given, sizeof given, hipMemcpyHostToDevice));
  CHECK_EQ(hipMemcpy(alias, given, 4, hipMemcpyHostToDevice), invalid);
  CHECK_EQ(hipMemcpy(range + 2 * page - 4, given, sizeof given, hipMemcpyHostToDevice), invalid);
  CHECK_EQ(hipMemcpy(seam, range + 2 * page, 4, hipMemcpyDeviceToDevice), invalid);
  (void)hipGetLastError();
  addTo(seam - 2, 4, 10);
  CHECK(toHost(seam - 3, 6) == std::vector<int>{7, 17, 11, 12, 17, 7});
  CHECK_OK(hipStreamWriteValue32(nullptr, seam + 2, 8, 0));
  CHECK_EQ(hipStreamWriteValue32(nullptr, alias, 8, 0), invalid);
  CHECK(toHost(alias, 3) == std::vector<int>{12, 17, 8});

  hipPointerAttribute_t has;
  CHECK_OK(hipPointerGetAttributes(&has, seam + 1));
  CHECK(has.memoryType == hipMemoryTypeDevice && has.device == 0 && has.devicePointer == seam + 1 && has.allocationFlags == 0);
  CHECK_EQ(hipPointerGetAttributes(&has, range + 2 * page), invalid);
  void* base;
  size_t size;
  CHECK_OK(hipMemGetAddressRange(&base, &size, seam + 1));
  CHECK(base == seam && size == page);
  CHECK_EQ(hipFree(range), invalid);

  Physical retained;
  hipMemAllocationProp properties;
  CHECK_OK(hipMemRelease(first));
  CHECK_EQ(hipMemRelease(first), invalid);
  CHECK_OK(hipMemRetainAllocationHandle(&retained, range + 5));
  CHECK(retained == first);
  CHECK_EQ(hipMemAddressFree(range, 4 * page), invalid);
  CHECK_EQ(hipMemUnmap(range, page / 2), invalid);
  CHECK_OK(hipMemsetAsync(range, 3, 2 * page));  // unmapping waits for it
  CHECK_OK(hipMemUnmap(range, 2 * page));
  CHECK_EQ(valueAt(alias), 0x03030303);
  CHECK_OK(hipMemGetAllocationPropertiesFromHandle(&properties, retained));
  CHECK(properties.type == hipMemAllocationTypePinned && properties.location.type == hipMemLocationTypeDevice);
  int fd;
  CHECK_EQ(hipMemExportToShareableHandle(&fd, retained, asFile, 0), invalid);
  CHECK_OK(hipMemRelease(retained));
  CHECK_EQ(hipMemMap(range, page, 0, retained, 0), invalid);
  CHECK_OK(hipMemRelease(second));
  CHECK_OK(hipMemUnmap(alias, page));
  CHECK_OK(hipMemAddressFree(range, 4 * page));
  CHECK_EQ(freeMemory(), before);
}

static void dmaBufs() {
  const size_t size = 2 << 20;
  int *values = toDevice(std::vector<int>(size / sizeof(int), 5)), fd;
  if (!attribute(hasDmaBuf)) {
    CHECK_EQ(dmaBufOf(&fd, values, size), hipErrorNotSupported);
    return;
  }
  puts("DMA-BUF");
  int* mapped = mapWhole(create(size, onDevice(0, asFile)), size);
  CHECK_OK(hipMemcpy(mapped, values, size, hipMemcpyDeviceToDevice));
  CHECK_OK(hipDeviceSynchronize());
  for (int* address : {values, mapped}) {
    int first = 0;
    CHECK_OK(dmaBufOf(&fd, address, size));
    CHECK(pread(fd, &first, sizeof first, 0) > 0 && first == 5);  // the test driver's DMA-BUFs can be read
    close(fd);
    CHECK_EQ(dmaBufOf(&fd, address + 1024, 4096), hipErrorNotSupported);
    CHECK_EQ(dmaBufOf(&fd, address, 2 * size), invalid);
  }
}

static void virtualMemory() {
  CHECK_EQ(attribute(hasVirtualMemory), 1);
  mappings();
  dmaBufs();

  const size_t page = granularity();
  Physical physical;
  auto properties = onDevice(), elsewhere = onDevice(1);
  CHECK_EQ(hipMemCreate(&physical, page + 1, &properties, 0), invalid);
  CHECK_EQ(hipMemCreate(&physical, page, &elsewhere, 0), invalid);
  CHECK_EQ(hipMemCreate(&physical, size_t(1) << 60, &properties, 0), hipErrorOutOfMemory);
  auto uncached = onDevice();
  uncached.type = hipMemAllocationType(0x40000000);
  const bool onCUDA = !mapsAtOffsets();
  if (onCUDA || attribute(hasDmaBuf)) {  // of the tested devices, these have memory of their own
    CHECK_EQ(hipMemCreate(&physical, page, &uncached, 0), hipErrorNotSupported);
  } else {
    int* coherent = mapWhole(create(page, uncached), page);
    *coherent = 4;
    addTo(coherent, 1, 2);
    CHECK_EQ(*coherent, 6);
  }
  int ends[2];
  CHECK_OK(pipe(ends));
  for (uintptr_t notMemory : {uintptr_t(ends[0]), uintptr_t(999), uintptr_t(1) << 60}) {
    CHECK_EQ(hipMemImportFromShareableHandle(&physical, (void*)notMemory, asFile), invalid);
  }

  int* forgotten = mapWhole(create(page, onDevice(0, asFile)), page);
  CHECK(onCUDA || memoryFiles() > 0);  // NVIDIA's driver needs none
  CHECK_OK(hipDeviceReset());
  CHECK_EQ(hipMemUnmap(forgotten, page), invalid);
  CHECK(memoryFiles() <= onCUDA);  // the stand-in for it keeps one
  mapWhole(create(page), page);    // for exit to release
}

// The devices are either peers or of two drivers.
static void twoDevices() {
  int arePeers;
  CHECK_OK(hipDeviceCanAccessPeer(&arePeers, 0, 1));
  const size_t page = granularity(1);
  Physical physical = create(page, onDevice(1));
  if (!arePeers) {
    CHECK_EQ(hipMemMap(reserve(page), page, 0, physical, 0), hipErrorNotSupported);
    CHECK_OK(hipSetDevice(1));
  }
  int* values = mapWhole(physical, page, 1);
  CHECK_OK(hipSetDevice(0));
  hipPointerAttribute_t has;
  CHECK_OK(hipPointerGetAttributes(&has, values));
  CHECK_EQ(has.device, 1);
  CHECK_EQ(allow(values, page) == hipSuccess, arePeers);
  (void)hipGetLastError();
  int* own = toDevice(std::vector<int>{1, 2});
  CHECK_OK(hipMemcpy(values, own, 8, hipMemcpyDeviceToDevice));
  if (arePeers) addTo(values, 2, 10);
  CHECK_OK(hipMemcpy(own, values + 1, 4, hipMemcpyDeviceToDevice));
  CHECK_EQ(valueAt(own), arePeers ? 12 : 2);
}

// The two processes talk over a socket, which is the second's standard input.
static int channel = 0;

template <class T>
static void tell(const T& value) {
  CHECK_EQ(write(channel, &value, sizeof value), sizeof value);
}

template <class T>
static T hear() {
  T value;
  CHECK_EQ(recv(channel, &value, sizeof value, MSG_WAITALL), sizeof value);
  return value;
}

static void meet() {
  tell('.');
  hear<char>();
}

// Sends a descriptor, or receives one.
static int passFile(int fd = -1) {
  char byte = 0;
  iovec data = {&byte, 1};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof fd)] = {};
  msghdr message = {nullptr, 0, &data, 1, control, sizeof control, 0};
  cmsghdr* header = CMSG_FIRSTHDR(&message);
  *header = {CMSG_LEN(sizeof fd), SOL_SOCKET, SCM_RIGHTS};
  memcpy(CMSG_DATA(header), &fd, sizeof fd);
  CHECK_EQ(fd < 0 ? recvmsg(channel, &message, 0) : sendmsg(channel, &message, 0), 1);
  if (fd >= 0) return close(fd);
  memcpy(&fd, CMSG_DATA(header), sizeof fd);
  return fd;
}

static hipIpcMemHandle_t handleOf(void* address) {
  hipIpcMemHandle_t handle;
  CHECK_OK(hipIpcGetMemHandle(&handle, address));
  return handle;
}

static hipError_t tryOpen(hipIpcMemHandle_t handle) {
  void* address;
  hipError_t result = hipIpcOpenMemHandle(&address, handle, hipIpcMemLazyEnablePeerAccess);
  (void)hipGetLastError();
  return result;
}

static int* open(hipIpcMemHandle_t handle) {
  void* address;
  CHECK_OK(hipIpcOpenMemHandle(&address, handle, hipIpcMemLazyEnablePeerAccess));
  return (int*)address;
}

static sem_t go;

static hipStream_t heldStream() {
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  CHECK_OK(hipStreamAddCallback(stream, [](hipStream_t, hipError_t, void*) { sem_wait(&go); }, nullptr, 0));
  return stream;
}

constexpr size_t many = 300'000;

static void lendMemory() {
  int *small = toDevice(std::vector<int>{1, 2, 3}), *neighbour = toDevice(std::vector<int>{4}),
      *large = toDevice(std::vector<int>(many));
  CHECK_OK(hipMemsetD32Async((hipDeviceptr_t)(large + many / 2), 9, many / 2));  // perhaps still running
  hipIpcMemHandle_t handle = handleOf(small);
  tell(handle);
  tell(handleOf(large + many / 2));
  CHECK_EQ(tryOpen(handle), hipErrorInvalidContext);
  CHECK_EQ(hipIpcCloseMemHandle(small), invalid);
  CHECK_EQ(hipIpcGetMemHandle(&handle, &handle), invalid);
  meet();  // the other has added
  CHECK(toHost(small, 3) == std::vector<int>{11, 12, 13});
  CHECK(toHost(large + many / 2 - 1, 2) == std::vector<int>{100, 109});
  CHECK_OK(hipFree(small));
  int* next = toDevice(std::vector<int>{5, 5, 5});
  handleOf(next);  // which takes the old handle's descriptor
  meet();
  meet();  // the other has written to what it still had open
  CHECK(toHost(next, 3) == std::vector<int>{5, 5, 5} && valueAt(neighbour) == 4);
}

// Getting a handle may move the memory, which must lose nothing that another thread's kernels write.
static void shareWhileInUse(bool onNewStreams) {
  int *values = toDevice(std::vector<int>(8 * many, 1)), **place = toDevice(std::vector<int*>{values});
  std::atomic<bool> shared{false};
  std::atomic<int> sum{1};
  std::thread adder([&] {
    for (; !shared; sum++) {
      hipStream_t stream = nullptr;
      if (onNewStreams) CHECK_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
      add<<<1, 1, 0, stream>>>(place, 1);
      CHECK_OK(hipStreamSynchronize(stream));
      if (stream) CHECK_OK(hipStreamDestroy(stream));
    }
  });
  while (sum == 1) std::this_thread::yield();
  handleOf(values);
  shared = true;
  adder.join();
  CHECK_EQ(valueAt(values), sum);
}

// A first handle is given while streams wait for this very thread, and their work then finds the memory where it was.
static void shareBesideAWait() {
  int *fresh = toDevice(std::vector<int>{1}), **place = toDevice(std::vector<int*>{fresh}), *flag;
  hipStream_t follower;
  CHECK_OK(hipStreamCreate(&follower));
  CHECK_OK(hipHostMalloc(&flag, sizeof *flag));
  add<<<1, 1, 0, follower>>>(place, 10);
  CHECK_OK(hipStreamWaitValue32(nullptr, flag, 1, hipStreamWaitValueEq, ~0u));
  add<<<1, 1, 0, follower>>>(place, 100);
  handleOf(fresh);
  __atomic_store_n(flag, 1, __ATOMIC_RELEASE);
  CHECK_EQ(valueAt(fresh), 111);
}

static void borrowMemory() {
  auto handle = hear<hipIpcMemHandle_t>(), damaged = handle;
  int *small = open(handle), *middle = open(hear<hipIpcMemHandle_t>());
  CHECK(open(handle) == small);
  CHECK_OK(hipIpcCloseMemHandle(small));
  void* base;
  size_t size;
  CHECK_OK(hipMemGetAddressRange(&base, &size, middle));
  CHECK(base == middle - many / 2 && size == many * sizeof(int));
  CHECK_EQ(valueAt(middle + many / 2 - 1), 9);
  addTo(small, 3, 10);
  addTo(middle - 1, 2, 100);
  damaged.reserved[40]++;
  CHECK_EQ(tryOpen(damaged), invalid);
  CHECK_EQ(tryOpen({}), invalid);
  meet();
  meet();  // the other has freed it
  CHECK_EQ(tryOpen(handle), invalid);
  CHECK_OK(hipMemset(small, 0, 12));
  CHECK_OK(hipIpcCloseMemHandle(small));
  CHECK_EQ(hipIpcCloseMemHandle(small), invalid);
  (void)hipGetLastError();
  meet();  // the large one is for exit to close
}

static void lendFiles() {
  const size_t page = granularity();
  Physical physical = create(page, onDevice(0, asFile));
  int *values = mapWhole(physical, page), *pooled, fd;
  CHECK_OK(hipMemsetD32((hipDeviceptr_t)values, 6, 1));
  CHECK_OK(hipMemExportToShareableHandle(&fd, physical, asFile, 0));

  CHECK_EQ(attribute(poolHandleTypes), asFile);
  hipMemPoolProps properties = {};
  properties.allocType = hipMemAllocationTypePinned;
  properties.handleTypes = asFile;
  properties.location = {hipMemLocationTypeDevice, 0};
  hipMemPool_t pool;
  hipMemPoolPtrExportData data;
  CHECK_OK(hipMemPoolCreate(&pool, &properties));
  CHECK_OK(hipMallocFromPoolAsync((void**)&pooled, sizeof(int), pool, nullptr));
  CHECK_OK(hipMemsetD32((hipDeviceptr_t)pooled, 0, 1));
  CHECK_OK(hipMemPoolExportPointer(&data, pooled));
  CHECK_OK(hipDeviceSynchronize());
  passFile(fd);
  CHECK_OK(hipMemPoolExportToShareableHandle(&fd, pool, asFile, 0));
  passFile(fd);
  tell(data);
  meet();
  CHECK(valueAt(values) == 7 && valueAt(pooled) == 7);
}

static void borrowFiles() {
  int fd = passFile(), poolFd = passFile(), *pooled;
  Physical byValue, byAddress;
  hipMemPool_t pool;
  CHECK_OK(hipMemImportFromShareableHandle(&byValue, (void*)uintptr_t(fd), asFile));
  CHECK_OK(hipMemImportFromShareableHandle(&byAddress, &fd, asFile));
  CHECK_EQ(hipMemPoolImportFromShareableHandle(&pool, (void*)uintptr_t(fd), asFile, 0), invalid);
  CHECK_OK(close(fd));
  addTo(mapWhole(byValue, granularity()), 1, 1);

  auto data = hear<hipMemPoolPtrExportData>();
  CHECK_OK(hipMemPoolImportFromShareableHandle(&pool, (void*)uintptr_t(poolFd), asFile, 0));
  CHECK_OK(hipMemPoolImportPointer((void**)&pooled, pool, &data));
  CHECK_OK(hipMemcpyAsync(pooled, mapWhole(byAddress, granularity()), sizeof(int), hipMemcpyDeviceToDevice));
  CHECK_OK(hipFreeAsync(pooled, nullptr));
  CHECK_OK(hipDeviceSynchronize());
  meet();
}

static void lendEvent() {
  int* value = toDevice(std::vector<int>{0});
  tell(handleOf(value));
  hipEvent_t event, own;
  hipIpcEventHandle_t handle;
  CHECK_OK(hipEventCreateWithFlags(&event, hipEventInterprocess | hipEventDisableTiming));
  CHECK_OK(hipEventCreate(&own));
  CHECK_EQ(hipIpcGetEventHandle(&handle, own), hipErrorInvalidHandle);
  CHECK_EQ(hipIpcGetEventHandle(&handle, nullptr), invalid);
  for (int round : {1, 2}) {  // the first record comes before the event is shared
    hipStream_t stream = heldStream();
    CHECK_OK(hipMemsetD32Async((hipDeviceptr_t)value, round, 1, stream));
    CHECK_OK(hipEventRecord(event, stream));
    CHECK_OK(hipIpcGetEventHandle(&handle, event));
    tell(handle);
    meet();  // a stream of the other waits
    sem_post(&go);
    meet();
  }
  CHECK_EQ(hipIpcOpenEventHandle(&own, handle), hipErrorInvalidContext);
  meet();  // the other has recorded it behind work that will never end
  CHECK_EQ(hipEventQuery(event), hipErrorNotReady);
  meet();
  CHECK_EQ(hipEventSynchronize(event), hipErrorLaunchFailure);
}

static void borrowEvent() {
  int *value = open(hear<hipIpcMemHandle_t>()), *copy = toDevice(std::vector<int>{0});
  hipEvent_t event;
  CHECK_EQ(hipIpcOpenEventHandle(&event, {}), invalid);
  for (int round : {1, 2}) {
    CHECK_OK(hipIpcOpenEventHandle(&event, hear<hipIpcEventHandle_t>()));
    CHECK_EQ(hipEventQuery(event), hipErrorNotReady);
    CHECK_OK(hipStreamWaitEvent(nullptr, event, 0));
    CHECK_OK(hipMemcpyAsync(copy, value, sizeof(int), hipMemcpyDeviceToDevice));
    CHECK_EQ(hipStreamQuery(nullptr), hipErrorNotReady);
    if (round == 1) CHECK_OK(hipEventDestroy(event));
    meet();
    CHECK_EQ(valueAt(copy), round);
    meet();
  }
  CHECK_OK(hipEventSynchronize(event));
  CHECK_OK(hipEventRecord(event, heldStream()));
  meet();
  meet();
  _Exit(0);
}

static void second() {
  borrowMemory();
  borrowFiles();
  borrowEvent();
}

static void twoProcesses() {
  int ends[2];
  CHECK_OK(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends));
  if (fork() == 0) {
    if (fork() == 0 && dup2(ends[1], 0) == 0) execl("/proc/self/exe", "sharing", "second", nullptr);
    _exit(0);
  }
  wait(nullptr);
  close(ends[1]);
  channel = ends[0];
  shareWhileInUse(false);
  shareWhileInUse(true);
  shareBesideAWait();
  lendMemory();
  lendFiles();
  lendEvent();
}

// For a device with virtual memory, and nothing else.
static void refusals() {
  Physical physical;
  hipIpcMemHandle_t handle;
  auto properties = onDevice(0, asFile);
  CHECK(attribute(poolHandleTypes) == 0 && attribute(hasDmaBuf) == 0);
  CHECK_EQ(hipMemCreate(&physical, granularity(), &properties, 0), hipErrorNotSupported);
  CHECK_EQ(hipIpcGetMemHandle(&handle, toDevice(std::vector<int>{0})), hipErrorNotSupported);
  dmaBufs();
}

int main(int argc, char** argv) {
  sem_init(&go, 0, 0);
  const Case cases[] = {CASE(virtualMemory), CASE(twoDevices), CASE(twoProcesses), CASE(second), CASE(refusals)};
  return RUN_CASE(cases, argc, argv);
}
