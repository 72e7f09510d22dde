// The cases of calls.hip in OpenCL: in-order queues without profiling, no flush but the one that a
// wait implies, and arguments set only when they change.
#include "opencl.h"

static const char source[] = "kernel void add(global uint* counter, uint amount) { *counter += amount; }";

// A queue, and a counter in pinned memory that its kernels add to.
struct Lane {
  cl_command_queue stream;
  unsigned* counter = (unsigned*)MADE(hostAlloc(context, nullptr, sizeof(unsigned), 0, &status));
  cl_kernel add;

  explicit Lane(cl_program program = compile(source), cl_command_queue stream = queue)
      : stream(stream), add(kernelWith(program, "add", counter)) {
    *counter = 0;
  }
  void launch(unsigned amount) {
    const size_t one = 1;
    setArgument(add, 1, amount);
    CHECK_OK(clEnqueueNDRangeKernel(stream, add, 1, nullptr, &one, &one, 0, nullptr, nullptr));
  }
  void launch(int from, int to) {
    for (int i = from; i < to; i++) launch(i);
  }
  void wait() { CHECK_OK(clFinish(stream)); }
  void expect(unsigned total) {
    CHECK_EQ(*counter, total);
    *counter = 0;
  }
};

static void recordAndWait(cl_command_queue stream) {
  cl_event event;
  CHECK_OK(clEnqueueMarkerWithWaitList(stream, 0, nullptr, &event));
  CHECK_OK(clWaitForEvents(1, &event));
  CHECK_OK(clReleaseEvent(event));
}

static void enqueue() {
  Lane lane;
  timeRounds([&] { lane.launch(0, count); },
             [&] {
               lane.wait();
               lane.expect(sumBelow(count));
             });
}

static void burst() {
  Lane lane;
  timeRounds(
      [&] {
        lane.launch(0, count);
        lane.wait();
      },
      [&] { lane.expect(sumBelow(count)); });
}

static void single() {
  Lane lane;
  timeSpaced([&](int i) { lane.launch(i); },
             [&] {
               lane.wait();
               lane.expect(sumBelow(count));
             });
}

static void launchAndWait() {
  Lane lane;
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) {
          lane.launch(i);
          lane.wait();
        }
      },
      [&] { lane.expect(sumBelow(count)); });
}

static void threads() {
  cl_program program = compile(source);
  std::vector<Lane> lanes;
  for (int t = 0; t < size; t++) lanes.emplace_back(program, newQueue());
  timeRounds(
      [&] {
        onThreads([&](int t) {
          lanes[t].launch(0, count);
          lanes[t].wait();
        });
      },
      [&] {
        for (Lane& lane : lanes) lane.expect(sumBelow(count));
      });
}

static void allocateAndFree() {
  void* memory = allocate(size);
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) {
          CHECK_OK(memFree(context, memory));
          memory = allocate(size);
        }
      },
      [&] {
        int sent = rand(), got = -1;
        copy(memory, &sent, sizeof sent);
        copy(&got, memory, sizeof got);
        CHECK_EQ(got, sent);
      });
}

template <bool timed>
static void event() {
  Lane lane(compile(source), newQueue(timed));
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) recordAndWait(lane.stream);
      },
      [&] {
        lane.launch(5);
        recordAndWait(lane.stream);
        lane.expect(5);
      });
}

static void smallCopy() {
  std::vector<char> sent(size, 1), got(size);
  void* memory = allocate(size);
  timeRounds(
      [&] {
        for (int i = 0; i < count; i += 2) {
          copy(memory, sent.data(), size);
          copy(got.data(), memory, size);
        }
      },
      [&] {
        CHECK(got == sent);
        sent.assign(size, sent[0] + 1);
      });
}

// The launches that the graph stands for.
static void graph() {
  Lane lane;
  timeRounds(
      [&] {
        for (int i = 0; i < count; i++) {
          lane.launch(0, size);
          lane.wait();
        }
      },
      [&] { lane.expect(count * sumBelow(size)); });
}

static cl_program load(FILE* file) {
  CHECK_OK(fseek(file, 0, SEEK_END));
  size_t bytes = ftell(file);
  rewind(file);
  std::vector<unsigned char> binary(bytes);
  CHECK_EQ(fread(binary.data(), 1, bytes, file), bytes);
  const unsigned char* start = binary.data();
  return built(MADE(clCreateProgramWithBinary(context, 1, &device, &bytes, &start, nullptr, &status)));
}

static void save(cl_program program, FILE* file) {
  size_t bytes;
  CHECK_OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, nullptr));
  std::vector<unsigned char> binary(bytes);
  unsigned char* start = binary.data();
  CHECK_OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof start, &start, nullptr));
  CHECK(file && fwrite(start, 1, bytes, file) == bytes && !fclose(file));
}

// The first run saves the binary in the file that BENCH_BINARY names.
static void start() {
  const char* path = getenv("BENCH_BINARY");
  CHECK(path);
  FILE* saved = fopen(path, "rb");
  cl_program program = saved ? load(saved) : compile(source);
  Lane lane(program);
  lane.launch(5);
  lane.wait();
  lane.expect(5);
  report(0);
  if (!saved) save(program, fopen(path, "wb"));
}

static void manyLaunches() {
  Lane lane;
  weighRounds([&] {
    for (int i = 0; i < count; i++) {
      lane.launch(i);
      if (i % launchesInFlight == 0) lane.wait();
    }
    lane.wait();
    lane.expect(sumBelow(count));
  });
}

static void manyCycles() {
  weighRounds([] {
    for (int i = 0; i < count; i++) {
      cl_command_queue stream = newQueue();
      void* memory = allocate(size);
      int got = -1;
      CHECK_OK(enqueueCopy(stream, CL_FALSE, memory, &i, sizeof i, 0, nullptr, nullptr));
      CHECK_OK(enqueueCopy(stream, CL_FALSE, &got, memory, sizeof got, 0, nullptr, nullptr));
      recordAndWait(stream);
      CHECK_EQ(got, i);
      CHECK_OK(memFree(context, memory));
      CHECK_OK(clReleaseCommandQueue(stream));
    }
  });
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {"enqueue", enqueue},
      {"single", single},
      {"burst", burst},
      {"launch", launchAndWait},
      {"threads", threads},
      {"malloc", allocateAndFree},
      {"event", event<false>},
      {"timed-event", event<true>},
      {"copy", smallCopy},
      {"graph", graph},
      {"start", start},
      {"flat-launches", manyLaunches},
      {"flat-cycles", manyCycles},
  };
  openDevice();
  return runBenchmark(cases, argc, argv);
}
