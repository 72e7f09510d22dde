// random_programs FIRST_SEED COUNT: runs random programs of streams, events, copies, fills, launches, host
// functions and graphs on all devices, and compares their memory with a model that runs each step at once.
// Vector clocks follow what HIP promises about order. Where two steps would race, and only there, the
// program gets a dependency of a random kind. Random delays make a missing one show.
#include <algorithm>
#include <array>
#include <random>
#include <string>
#include <thread>

#include "device_memory.h"

constexpr int words = 32, steps = 120;
using Words = std::array<unsigned, words>;
using Clock = std::vector<int>;  // for each stream, how many of its steps come before

__host__ __device__ unsigned mixed(unsigned to, unsigned from, unsigned salt) { return to * 31 + (from ^ salt); }

__global__ void mix(unsigned* to, const unsigned* from, unsigned salt) {
  to[threadIdx.x] = mixed(to[threadIdx.x], from[threadIdx.x], salt);
}

struct HostMix {
  unsigned *to, salt;
};

static void mixOnHost(hipStream_t, hipError_t, void* data) {
  auto* job = static_cast<HostMix*>(data);
  for (int i = 0; i < words; i++) job->to[i] = mixed(job->to[i], i, job->salt);
  delete job;
}

static void delay(hipStream_t, hipError_t, void* microseconds) {
  std::this_thread::sleep_for(std::chrono::microseconds((size_t)microseconds));
}

static void merge(Clock& into, const Clock& other) {
  for (size_t i = 0; i < into.size(); i++) into[i] = std::max(into[i], other[i]);
}

class Program {
  enum Kind { NULL_STREAM, BLOCKING, FREE };
  struct Stream {
    int device;
    Kind kind;
    hipStream_t handle;
    Clock clock;
  };
  struct Event {
    int device;
    hipEvent_t handle;
    Clock clock;
  };
  struct Buffer {
    int device;
    bool pinned;
    unsigned* address;
    Words model;
    Clock written, used;
  };

  std::mt19937 random;
  std::vector<Stream> streams;
  std::vector<Event> events;
  std::vector<Buffer> buffers;
  Clock host;
  std::string listing;

  int below(size_t n) { return random() % n; }

  template <class T, class Fits>
  T& pick(std::vector<T>& all, Fits fits) {
    for (;;) {
      if (T& one = all[below(all.size())]; fits(one)) return one;
    }
  }
  template <class T>
  T& pick(std::vector<T>& all) {
    return all[below(all.size())];
  }

  void note(const char* what, const Stream& s, long a = -1, long b = -1) {
    listing += "stream " + std::to_string(&s - streams.data()) + ": " + what;
    for (long operand : {a, b}) listing += operand < 0 ? "" : " " + std::to_string(operand);
    listing += "\n";
  }

  void create(Stream& s) {
    CHECK_OK(hipSetDevice(s.device));
    if (s.kind != NULL_STREAM) CHECK_OK(hipStreamCreateWithFlags(&s.handle, s.kind == FREE ? hipStreamNonBlocking : 0));
  }

  // What a new step of the stream comes after.
  Clock before(const Stream& s) {
    Clock clock = s.clock;
    merge(clock, host);
    for (Stream& other : streams) {
      if (other.device == s.device && s.kind + other.kind == NULL_STREAM + BLOCKING) merge(clock, other.clock);
    }
    return clock;
  }

  // Starts a step, and returns the stream to give it to.
  hipStream_t step(Stream& s) {
    s.clock = before(s);
    s.clock[&s - streams.data()]++;
    CHECK_OK(hipSetDevice(s.device));
    return s.handle;
  }

  Event& record(Stream& s) {
    Event& e = pick(events, [&](Event& e) { return e.device == s.device; });
    note("record event", s, &e - events.data());
    CHECK_OK(hipEventRecord(e.handle, step(s)));
    e.clock = s.clock;
    return e;
  }

  // Makes the next step of s come after the given step of another stream.
  void order(Stream& s, Stream& other, int position) {
    int index = &other - streams.data(), way = below(12);
    if (way < 2) {
      note(way ? "synchronise" : "synchronise its device", other);
      CHECK_OK(hipSetDevice(other.device));
      CHECK_OK(way ? hipStreamSynchronize(other.handle) : hipDeviceSynchronize());
      merge(host, other.clock);
      return;
    }
    auto old = std::find_if(events.begin(), events.end(), [&](Event& e) { return e.clock[index] >= position; });
    Event& e = old != events.end() ? *old : record(other);
    note(way == 2 ? "the host waits for event" : way == 3 ? "the host polls event" : "wait for event", s, &e - events.data());
    hipError_t state = hipErrorNotReady;
    while (way == 3 && (state = hipEventQuery(e.handle)) == hipErrorNotReady) std::this_thread::yield();
    CHECK_OK(way == 3 ? state : way == 2 ? hipEventSynchronize(e.handle) : hipStreamWaitEvent(step(s), e.handle, 0));
    merge(way <= 3 ? host : s.clock, e.clock);
  }

  // Starts a step that may write one buffer and read another.
  hipStream_t access(const char* what, Stream& s, Buffer* to, Buffer* from) {
    Clock needed = to ? to->used : from->written;
    if (from) merge(needed, from->written);
    for (size_t i = 0; i < streams.size(); i++) {
      if (before(s)[i] < needed[i]) order(s, streams[i], needed[i]);
    }
    note(what, s, to ? to - buffers.data() : -1, from ? from - buffers.data() : -1);
    step(s);
    Clock own(streams.size());
    own[&s - streams.data()] = s.clock[&s - streams.data()];
    if (from) merge(from->used, own);
    if (to) to->written = to->used = own;
    return s.handle;
  }

  void check(Stream& s, Buffer& b) {
    Words got;
    CHECK_OK(hipMemcpyAsync(got.data(), b.address, sizeof got, hipMemcpyDefault, access("check", s, nullptr, &b)));
    CHECK_OK(hipStreamSynchronize(s.handle));
    merge(host, s.clock);
    if (got != b.model) fputs(listing.c_str(), stdout);
    CHECK(got == b.model);
  }

  Buffer& pickOn(const Stream& s) {
    return pick(buffers, [&](Buffer& b) { return b.device == s.device && !b.pinned; });
  }

  struct Mix {
    int first, count;
    unsigned salt;

    void start(hipStream_t stream, Buffer& to, Buffer& from) const {
      mix<<<1, count, 0, stream>>>(to.address + first, from.address + first, salt);
      CHECK_OK(hipGetLastError());
    }
    void model(Buffer& to, Buffer& from) const {
      for (int i = first; i < first + count; i++) to.model[i] = mixed(to.model[i], from.model[i], salt);
    }
  };

  void launch(Stream& s) {
    Buffer &to = pickOn(s), &from = pickOn(s);
    Mix all = {0, words, unsigned(random())};
    all.start(access("launch", s, &to, &from), to, from);
    all.model(to, from);
  }

  // Two branches take half a buffer each. A kernel for all of it may come before them, and one after.
  hipGraphExec_t capture(Buffer& to, Buffer& from, std::vector<Mix>& kernels) {
    hipStream_t branches[2];
    hipEvent_t event;
    for (hipStream_t& branch : branches) CHECK_OK(hipStreamCreateWithFlags(&branch, hipStreamNonBlocking));
    CHECK_OK(hipEventCreate(&event));
    auto add = [&](int branch, int first, int count) {
      if (below(3) == 0)
        CHECK_OK(
            hipLaunchHostFunc(branches[branch], [](void* time) { delay(nullptr, hipSuccess, time); }, (void*)size_t(below(1000))));
      kernels.emplace_back(Mix{first, count, unsigned(random())}).start(branches[branch], to, from);
    };
    auto follow = [&](int branch) {
      CHECK_OK(hipEventRecord(event, branches[!branch]));
      CHECK_OK(hipStreamWaitEvent(branches[branch], event, 0));
    };
    CHECK_OK(hipStreamBeginCapture(branches[0], hipStreamCaptureModeThreadLocal));
    if (below(2)) add(0, 0, words);
    follow(1);
    for (int branch : {0, 1}) add(branch, branch * words / 2, words / 2);
    follow(0);
    if (below(2)) add(0, 0, words);
    hipGraph_t graph;
    hipGraphExec_t exec;
    CHECK_OK(hipStreamEndCapture(branches[0], &graph));
    CHECK_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
    CHECK_OK(hipGraphDestroy(graph));
    CHECK_OK(hipEventDestroy(event));
    for (hipStream_t branch : branches) CHECK_OK(hipStreamDestroy(branch));
    return exec;
  }

  // The second launch of an exec follows the first, on whichever stream it is made.
  void launchGraph(Stream& s) {
    Buffer &to = pickOn(s), &from = pickOn(s);
    Stream& second = pick(streams, [&](Stream& other) { return other.device == s.device; });
    std::vector<Mix> kernels;
    CHECK_OK(hipSetDevice(s.device));
    hipGraphExec_t exec = capture(to, from, kernels);
    CHECK_OK(hipGraphLaunch(exec, access("launch a graph", s, &to, &from)));
    merge(second.clock, s.clock);
    CHECK_OK(hipGraphLaunch(exec, access("launch it again", second, &to, &from)));
    CHECK_OK(hipGraphExecDestroy(exec));
    for (size_t i = 0; i < 2 * kernels.size(); i++) kernels[i % kernels.size()].model(to, from);
  }

  // It copies the start of some rows of 8 words.
  void copy(Stream& s) {
    Buffer &to = pick(buffers), &from = pick(buffers, [&](Buffer& b) { return &b != &to; });
    size_t width = below(2) ? 8 : 1 + below(7), rows = 1 + below(words / 8);
    hipStream_t stream = access("copy", s, &to, &from);
    CHECK_OK(width == 8 ? hipMemcpyAsync(to.address, from.address, rows * 32, hipMemcpyDefault, stream)
                        : hipMemcpy2DAsync(to.address, 32, from.address, 32, width * 4, rows, hipMemcpyDefault, stream));
    for (size_t row = 0; row < rows; row++) std::copy_n(&from.model[row * 8], width, &to.model[row * 8]);
  }

  void act(Stream& s) {
    unsigned value = random();
    switch (below(16)) {
      case 0: {
        Buffer& to = pick(buffers);
        int first = below(words), count = 1 + below(std::min(4, words - first));
        CHECK_OK(hipMemsetD32Async(to.address + first, value, count, access("fill", s, &to, nullptr)));
        std::fill_n(&to.model[first], count, value);
        break;
      }
      case 1: {
        Buffer& to = pick(buffers, [](Buffer& b) { return b.pinned; });
        CHECK_OK(hipStreamAddCallback(access("change on the host", s, &to, nullptr), mixOnHost, new HostMix{to.address, value}, 0));
        for (int i = 0; i < words; i++) to.model[i] = mixed(to.model[i], i, value);
        break;
      }
      case 2: record(s); break;
      case 3: check(s, pick(buffers)); break;
      case 4:
        if (s.kind != FREE) break;
        {
          Event& e = record(s);  // it outlives the stream
          note("destroy, and go on in a new one", s);
          CHECK_OK(hipStreamDestroy(s.handle));
          create(s);
          CHECK_OK(hipStreamWaitEvent(s.handle, e.handle, 0));
        }
        break;
      case 5 ... 7:
        note("delay", s);
        CHECK_OK(hipStreamAddCallback(step(s), delay, (void*)size_t(value % 1500), 0));
        break;
      case 8 ... 11: copy(s); break;
      case 12: launchGraph(s); break;
      default: launch(s);
    }
  }

 public:
  Program(unsigned seed, int devices) : random(seed), host(devices * 5), listing("seed " + std::to_string(seed) + "\n") {
    for (int device = 0; device < devices; device++) {
      for (Kind kind : {NULL_STREAM, BLOCKING, BLOCKING, FREE, FREE})
        create(streams.emplace_back(Stream{device, kind, nullptr, host}));
      for (unsigned flags : {hipEventDefault, hipEventDisableTiming, hipEventBlockingSync}) {
        CHECK_OK(hipEventCreateWithFlags(&events.emplace_back(Event{device, nullptr, host}).handle, flags));
      }
      for (bool pinned : {false, false, false, true}) {
        Buffer& b = buffers.emplace_back(Buffer{device, pinned, nullptr, {}, host, host});
        std::generate(b.model.begin(), b.model.end(), std::ref(random));
        CHECK_OK(pinned ? hipHostMalloc(&b.address, sizeof(Words), hipHostMallocPortable) : hipMalloc(&b.address, sizeof(Words)));
        CHECK_OK(hipMemcpy(b.address, b.model.data(), sizeof(Words), hipMemcpyDefault));
      }
    }
  }

  void run() {
    for (int i = 0; i < steps; i++) act(pick(streams));
    for (Buffer& b : buffers) check(pick(streams), b);
    for (Buffer& b : buffers) CHECK_OK(b.pinned ? hipHostFree(b.address) : hipFree(b.address));
    for (Event& e : events) CHECK_OK(hipEventDestroy(e.handle));
    for (Stream& s : streams) {
      if (s.handle) CHECK_OK(hipStreamDestroy(s.handle));
    }
  }
};

int main(int argc, char** argv) {
  CHECK_EQ(argc, 3);
  int devices;
  CHECK_OK(hipGetDeviceCount(&devices));
  for (int seed = atoi(argv[1]), end = seed + atoi(argv[2]); seed < end; seed++) Program(seed, devices).run();
  return passed();
}
