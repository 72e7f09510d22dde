// Streams and events. One thread runs the commands of all devices, a step at a time, from streams that it picks at random.
#include <pthread.h>
#include <signal.h>

#include <algorithm>
#include <map>
#include <thread>

#include "driver.h"

constexpr int leastPriority = 0, greatestPriority = -5;
constexpr std::chrono::microseconds lateStart(200);

struct Command {
  Step step;
  std::shared_ptr<Command> after;  // of another stream
  bool finished = false;
  uint64_t finishedAt = 0;
};

struct Stream : Object {
  std::deque<std::shared_ptr<Command>> commands;
  const char* kind() const override { return "stream"; }
};

struct Event : Object {
  bool timed;
  std::shared_ptr<Command> record;
  const char* kind() const override { return "event"; }
};

static auto& busy = *new std::vector<std::shared_ptr<Stream>>;  // destroyed ones too
static auto& hasWork = *new std::condition_variable_any;

static uint64_t randomBits() {
  static uint64_t state = scrambled(setting("STRICT_CUDA_SEED"));
  return scrambled(state++);
}

// After a fault, a context's commands finish without running.
static void advance(std::shared_ptr<Stream> stream) {
  Command& command = *stream->commands.front();
  if (command.step && !stream->context->fault) {
    bool last = true;
    CUresult fault = CUDA_SUCCESS;
    driver.mutex.unlock();
    try {
      last = command.step();
    } catch (CUresult thrown) {
      fault = thrown;
    }
    if (!last) std::this_thread::yield();  // the kernel may be waiting for the host
    driver.mutex.lock();
    if (fault) stream->context->fault = fault;
    if (!last) return;
  }
  command = {nullptr, nullptr, true, nanoseconds()};
  stream->commands.pop_front();
  if (stream->commands.empty()) busy.erase(std::find(busy.begin(), busy.end(), stream));
  driver.changed.notify_all();
}

// Work may start late, and the stream that came last tends to go first. Some stream is always ready, since a command waits only
// for an earlier one.
static void runCommands() {
  std::lock_guard lock(driver.mutex);
  for (;;) {
    if (busy.empty()) {
      hasWork.wait(driver.mutex, [] { return !busy.empty(); });
      if (randomBits() % 4 == 0) hasWork.wait_for(driver.mutex, lateStart, [] { return false; });
    }
    auto stream = randomBits() % 2 ? busy.back() : busy[randomBits() % busy.size()];
    auto& after = stream->commands.front()->after;
    if (!after || after->finished) advance(stream);
  }
}

static void startThread() {
  sigset_t all, previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  std::thread(runCommands).detach();
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
}

// The default streams would synchronise with those of a program that uses CUDA itself.
static std::shared_ptr<Stream> findStream(CUstream handle) {
  require(uintptr_t(handle) > uintptr_t(CU_STREAM_PER_THREAD), "the stand-in has no default stream", CUDA_ERROR_INVALID_HANDLE);
  auto stream = lookUp<Stream>(handle);
  require(stream->context == currentContext(), "the stream is not of the current context", CUDA_ERROR_INVALID_HANDLE);
  return stream;
}

CUcontext contextOf(CUstream stream) { return findStream(stream)->context; }

static std::shared_ptr<Command> append(CUstream handle, Command command) {
  static const uint64_t depth = (startThread(), setting("STRICT_CUDA_DEPTH", 1024));
  auto stream = findStream(handle);
  driver.changed.wait(driver.mutex, [&] { return stream->commands.size() < depth; });
  if (stream->commands.empty()) busy.push_back(stream);
  hasWork.notify_one();
  return stream->commands.emplace_back(std::make_shared<Command>(std::move(command)));
}

void enqueue(CUstream stream, Step step) { append(stream, {std::move(step), nullptr}); }

static void await(std::shared_ptr<Command> command) {
  driver.changed.wait(driver.mutex, [&] { return command->finished; });
}

void drain(CUstream handle) {
  if (auto stream = findStream(handle); !stream->commands.empty()) await(stream->commands.back());
}

void drain(CUcontext context) {
  std::vector<std::shared_ptr<Command>> last;
  for (auto& stream : busy) {
    if (stream->context == context) last.push_back(stream->commands.back());
  }
  for (auto& command : last) await(command);
}

CUresult cuCtxGetStreamPriorityRange(int* least, int* greatest) {
  CALL(context, {
    if (least) *least = leastPriority;
    if (greatest) *greatest = greatestPriority;
  });
}

// A priority is a hint, and one that is out of range is clamped.
CUresult cuStreamCreateWithPriority(CUstream* handle, unsigned flags, int) {
  CALL(health, {
    require(flags == CU_STREAM_NON_BLOCKING, "the stream would synchronise with the default stream");
    auto stream = std::make_shared<Stream>();
    stream->context = currentContext();
    *handle = CUstream(addObject(stream));
  });
}

CUresult cuStreamDestroy(CUstream stream) {
  CALL(health, {
    findStream(stream);
    removeObject(uintptr_t(stream));
  });
}

CUresult cuStreamSynchronize(CUstream stream) {
  CALL(health, {
    drain(stream);
    requireHealthy(currentContext());
  });
}

// Polling is frequent, and an exception is slow.
static CUresult unlessBusy(CUresult result, bool isBusy) { return result || !isBusy ? result : CUDA_ERROR_NOT_READY; }

CUresult cuStreamQuery(CUstream stream) {
  bool isBusy = false;
  CUresult result = enter(Needs::health, __func__, [&] { isBusy = !findStream(stream)->commands.empty(); });
  return unlessBusy(result, isBusy);
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
  CALL(health, {
    require(flags == CU_EVENT_WAIT_DEFAULT, "the flags are for a capture");
    append(stream, {nullptr, lookUp<Event>(event)->record});
  });
}

CUresult cuEventCreate(CUevent* handle, unsigned flags) {
  CALL(health, {
    require(!(flags & ~(CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING)), "the flags are unknown");
    auto event = std::make_shared<Event>();
    event->context = currentContext();
    event->timed = !(flags & CU_EVENT_DISABLE_TIMING);
    *handle = CUevent(addObject(event));
  });
}

CUresult cuEventDestroy(CUevent event) {
  CALL(health, {
    lookUp<Event>(event);
    removeObject(uintptr_t(event));
  });
}

CUresult cuEventRecord(CUevent handle, CUstream stream) {
  CALL(health, {
    auto event = lookUp<Event>(handle);
    require(event->context == contextOf(stream), "the event and the stream are of two contexts", CUDA_ERROR_INVALID_HANDLE);
    event->record = append(stream, {});
  });
}

CUresult cuEventQuery(CUevent handle) {
  bool isBusy = false;
  CUresult result = enter(Needs::context, __func__, [&] {
    auto event = lookUp<Event>(handle);
    requireHealthy(event->context);
    isBusy = event->record && !event->record->finished;
  });
  return unlessBusy(result, isBusy);
}

CUresult cuEventSynchronize(CUevent handle) {
  CALL(context, {
    auto event = lookUp<Event>(handle);
    if (event->record) await(event->record);
    requireHealthy(event->context);
  });
}

CUresult cuEventElapsedTime(float* milliseconds, CUevent first, CUevent second) {
  CALL(health, {
    auto start = lookUp<Event>(first), end = lookUp<Event>(second);
    require(start->record && end->record, "an event was never recorded", CUDA_ERROR_INVALID_HANDLE);
    require(start->timed && end->timed, "an event has no timing", CUDA_ERROR_INVALID_HANDLE);
    require(start->context == end->context, "the events are of two contexts", CUDA_ERROR_INVALID_HANDLE);
    if (!start->record->finished || !end->record->finished) throw CUDA_ERROR_NOT_READY;
    *milliseconds = int64_t(end->record->finishedAt - start->record->finishedAt) / 1e6;
  });
}
