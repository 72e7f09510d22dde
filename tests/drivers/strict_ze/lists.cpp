// Immediate command lists. A list has a thread while it has commands.
#include <signal.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <thread>

#include "driver.h"

Allocation* Command::use(const void* address, size_t size) {
  Allocation* a = findAllocation(address);
  if (!a) return nullptr;
  require(size <= size_t(a->base + a->size - (const char*)address), "a command runs past the end of an allocation");
  uses.push_back(a);
  resident.push_back(a);
  return a;
}

// A list that is not in order gives later commands a moment to arrive, and runs the last that it may.
static Command takeNext(ze_command_list_handle_t list) {
  auto& commands = list->commands;
  auto last = [&] {
    size_t i = 0;
    while (i + 1 < commands.size() && !commands[i].beforeLater && !commands[i + 1].afterEarlier) i++;
    return i;
  };
  size_t next = 0;
  if (!list->inOrder && !commands.front().beforeLater) {
    driver.changed.wait_for(driver.mutex, std::chrono::milliseconds(2), [&] { return last() + 1 < commands.size(); });
    next = last();
  }
  Command command = std::move(commands[next]);
  commands.erase(commands.begin() + next);
  return command;
}

static void execute(Command& command) {
  const bool sharesQueue = queuesInGroup() == 1;
  driver.changed.wait(driver.mutex, [&] {
    if (sharesQueue && command.place != driver.finished) return driver.lost;
    return driver.lost || std::all_of(command.waits.begin(), command.waits.end(), [](auto event) { return event->signalled; });
  });
  if (driver.lost || !command.run) return;
  for (Allocation* a : command.resident) a->open();
  try {
    command.run();
  } catch (ze_result_t) {
    driver.lost = true;
  }
  for (Allocation* a : command.resident) a->close();
}

static void work(ze_command_list_handle_t list) {
  std::lock_guard lock(driver.mutex);
  for (; list->users > 0; list->users--) {
    Command command = takeNext(list);
    execute(command);
    for (Object* object : command.uses) object->users--;
    if (command.signal && !driver.lost) command.signal->signalled = true;
    driver.finished++;
    if (command.signal || driver.lost || queuesInGroup() == 1) driver.changed.notify_all();
  }
}

// The thread takes none of the program's signals.
static void startWork(ze_command_list_handle_t list) {
  sigset_t all, old;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &old);
  std::thread(work, list).detach();
  pthread_sigmask(SIG_SETMASK, &old, nullptr);
}

void append(ze_command_list_handle_t list, Command command, ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits) {
  requireDevice();
  command.waits.assign(waits, waits + count);
  command.uses.insert(command.uses.end(), waits, waits + count);
  for (Object* object : command.uses) require(!object->destroyed, "a destroyed object is used");
  if (signal) {
    require(!signal->promised, "an event is signalled again without a reset");
    signal->promised = true, signal->list = list;
    command.uses.push_back(command.signal = signal);
  }
  for (Object* object : command.uses) object->users++;
  command.place = driver.appended++;
  list->commands.push_back(std::move(command));
  if (list->users++ == 0) startWork(list);
  if (!list->inOrder) driver.changed.notify_all();
}

static void create(ze_context_handle_t context, ze_device_handle_t, const ze_command_queue_desc_t* desc,
                   ze_command_list_handle_t* result) {
  requireDevice();
  require(desc->ordinal == computeGroup && desc->index < queuesInGroup(), "a list is on no queue that computes");
  require(desc->mode == ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS, "a list may block its caller");
  auto list = new _ze_command_list_handle_t;
  list->context = context;
  list->inOrder = desc->flags & ZE_COMMAND_QUEUE_FLAG_IN_ORDER && !setting("STRICT_ZE_OLD");
  cl_int status;
  list->queue = driver.cl->clCreateCommandQueueWithProperties(driver.context, driver.device, nullptr, &status);
  checkOpenCL(status);
  context->users++;
  *result = list;
}

static void destroy(ze_command_list_handle_t list) {
  list->destroy("a list is destroyed before its commands have run");
  list->context->users--;
  if (list->users == 0) driver.cl->clReleaseCommandQueue(list->queue);
  deleteLater(list);
}

static void barrier(ze_command_list_handle_t list, ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits) {
  Command command;
  command.afterEarlier = count == 0;
  command.beforeLater = true;
  append(list, command, signal, count, waits);
}

static void copy(ze_command_list_handle_t list, void* dst, const void* src, size_t size, ze_event_handle_t signal, uint32_t count,
                 ze_event_handle_t* waits) {
  auto to = uintptr_t(dst), from = uintptr_t(src);
  require(std::max(to, from) - std::min(to, from) >= size, "a copy overlaps itself", ZE_RESULT_ERROR_OVERLAPPING_REGIONS);
  Command command;
  command.use(dst, size);
  command.use(src, size);
  command.run = [=] {
    Unlocked unlocked;
    memcpy(dst, src, size);
  };
  append(list, command, signal, count, waits);
}

// One end of a region copy.
struct Region {
  char* first;
  size_t pitch, slicePitch, span;

  Region(const void* base, const ze_copy_region_t& r, size_t pitch, size_t slicePitch)
      : pitch(pitch), slicePitch(r.depth ? slicePitch : 0) {
    require(r.width && r.height && r.originX + size_t(r.width) <= pitch &&
                (!r.depth || (r.originY + size_t(r.height)) * pitch <= slicePitch),
            "a region does not fit its pitches");
    first = (char*)base + r.originZ * this->slicePitch + r.originY * pitch + r.originX;
    span = row(r.height - 1, r.depth ? r.depth - 1 : 0) + r.width - first;
  }
  char* row(size_t y, size_t z) const { return first + z * slicePitch + y * pitch; }
};

static void copyRegion(ze_command_list_handle_t list, void* dst, const ze_copy_region_t* dstRegion, uint32_t dstPitch,
                       uint32_t dstSlicePitch, const void* src, const ze_copy_region_t* srcRegion, uint32_t srcPitch,
                       uint32_t srcSlicePitch, ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits) {
  ze_copy_region_t size = *dstRegion;
  require(size.width == srcRegion->width && size.height == srcRegion->height && size.depth == srcRegion->depth,
          "two regions differ in size");
  Region to(dst, size, dstPitch, dstSlicePitch), from(src, *srcRegion, srcPitch, srcSlicePitch);
  require(to.first >= from.first + from.span || from.first >= to.first + to.span, "two regions overlap",
          ZE_RESULT_ERROR_OVERLAPPING_REGIONS);
  Command command;
  command.use(to.first, to.span);
  command.use(from.first, from.span);
  command.run = [=] {
    Unlocked unlocked;
    for (size_t z = 0; z < std::max(size.depth, 1u); z++) {
      for (size_t y = 0; y < size.height; y++) memcpy(to.row(y, z), from.row(y, z), size.width);
    }
  };
  append(list, command, signal, count, waits);
}

static void fillMemory(ze_command_list_handle_t list, void* dst, const void* pattern, size_t width, size_t size,
                       ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits) {
  require(width > 0 && width <= widestPattern && (width & (width - 1)) == 0 && (uintptr_t(dst) | size) % width == 0,
          "a fill's pattern is not an aligned power of two", ZE_RESULT_ERROR_INVALID_SIZE);
  Command command;
  require(command.use(dst, size), "what is filled is not the driver's memory");
  command.run = [=, bytes = std::string((const char*)pattern, width)] {
    Unlocked unlocked;
    memcpy(dst, bytes.data(), std::min(width, size));
    for (size_t done = width; done < size; done *= 2) memcpy((char*)dst + done, dst, std::min(done, size - done));
  };
  append(list, command, signal, count, waits);
}

// With STRICT_ZE_SHOW_HINTS, a test sees which hints arrive.
static void hint(ze_command_list_handle_t list, const void* address, size_t size, const char* name) {
  Command command;
  Allocation* a = command.use(address, size);
  require(a && !a->onDevice, "a hint is not about the driver's shared memory");
  if (setting("STRICT_ZE_SHOW_HINTS")) printf("%s of %zu bytes\n", name, size);
  append(list, command, nullptr, 0, nullptr);
}

static void prefetch(ze_command_list_handle_t list, const void* address, size_t size) { hint(list, address, size, "prefetch"); }

static void advise(ze_command_list_handle_t list, ze_device_handle_t, const void* address, size_t size, ze_memory_advice_t advice) {
  const char* name = advice == ZE_MEMORY_ADVICE_SET_READ_MOSTLY            ? "read mostly"
                     : advice == ZE_MEMORY_ADVICE_CLEAR_READ_MOSTLY        ? "not read mostly"
                     : advice == ZE_MEMORY_ADVICE_SET_PREFERRED_LOCATION   ? "preferred"
                     : advice == ZE_MEMORY_ADVICE_CLEAR_PREFERRED_LOCATION ? "not preferred"
                                                                           : "other advice";
  hint(list, address, size, name);
}

static void writeTimestamp(ze_command_list_handle_t list, uint64_t* dst, ze_event_handle_t signal, uint32_t count,
                           ze_event_handle_t* waits) {
  Command command;
  require(command.use(dst, sizeof *dst) && uintptr_t(dst) % sizeof *dst == 0,
          "a timestamp goes to no aligned word of the driver's memory");
  command.run = [=] { *dst = timestamp(); };
  append(list, command, signal, count, waits);
}

TABLE(CommandList, command_list) {
  table.pfnCreateImmediate = Entry<create>::call;
  table.pfnDestroy = Entry<destroy>::call;
  table.pfnAppendBarrier = Entry<barrier>::call;
  table.pfnAppendMemoryCopy = Entry<copy>::call;
  table.pfnAppendMemoryCopyRegion = Entry<copyRegion>::call;
  table.pfnAppendMemoryFill = Entry<fillMemory>::call;
  table.pfnAppendMemoryPrefetch = Entry<prefetch>::call;
  table.pfnAppendMemAdvise = Entry<advise>::call;
  table.pfnAppendWriteGlobalTimestamp = Entry<writeTimestamp>::call;
  table.pfnAppendLaunchKernel = Entry<appendLaunch>::call;
  table.pfnAppendLaunchCooperativeKernel = Entry<appendCooperativeLaunch>::call;
}
