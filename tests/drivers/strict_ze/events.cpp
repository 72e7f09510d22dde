// Event pools, and what the host does with events.
#include "driver.h"

struct _ze_event_pool_handle_t : Object {
  ze_context_handle_t context;
  bool hostVisible;
  std::vector<bool> taken;
};

static void createPool(ze_context_handle_t context, const ze_event_pool_desc_t* desc, uint32_t, ze_device_handle_t*,
                       ze_event_pool_handle_t* pool) {
  requireDevice();
  *pool =
      new _ze_event_pool_handle_t{{}, context, bool(desc->flags & ZE_EVENT_POOL_FLAG_HOST_VISIBLE), std::vector<bool>(desc->count)};
  context->users++;
}

static void destroyPool(ze_event_pool_handle_t pool) {
  pool->destroy("a pool is destroyed before its events");
  pool->context->users--;
}

TABLE(EventPool, event_pool) {
  table.pfnCreate = Entry<createPool>::call;
  table.pfnDestroy = Entry<destroyPool>::call;
}

static void create(ze_event_pool_handle_t pool, const ze_event_desc_t* desc, ze_event_handle_t* event) {
  require(desc->index < pool->taken.size() && !pool->taken[desc->index], "an event's index is taken or outside its pool");
  pool->taken[desc->index] = true;
  pool->users++;
  *event = new _ze_event_handle_t{{}, pool, desc->index, bool(desc->signal & ZE_EVENT_SCOPE_FLAG_HOST)};
}

static void destroy(ze_event_handle_t event) {
  event->destroy("an event is destroyed while a command needs it");
  event->pool->taken[event->index] = false;
  event->pool->users--;
}

static void requireHostVisible(ze_event_handle_t event) {
  require(event->pool->hostVisible && event->hostScope, "the host uses an event that is not host-visible");
  requireDevice();
}

static void hostSignal(ze_event_handle_t event) {
  requireHostVisible(event);
  event->signalled = event->promised = true;
  driver.changed.notify_all();
}

static void hostReset(ze_event_handle_t event) {
  requireHostVisible(event);
  require(event->users == 0, "an event is reset while a command needs it");
  // Intel's driver would write to the list.
  require(!event->list || !event->list->destroyed, "an event is reset after its list is destroyed, and was never seen signalled");
  event->signalled = event->promised = false, event->list = nullptr;
}

static void hostSynchronize(ze_event_handle_t event, uint64_t timeout) {
  requireHostVisible(event);
  auto over = [&] { return event->signalled || driver.lost; };
  event->users++;
  if (timeout > INT64_MAX / 2) {
    driver.changed.wait(driver.mutex, over);
  } else if (timeout > 0) {
    driver.changed.wait_for(driver.mutex, std::chrono::nanoseconds(timeout), over);
  }
  event->users--;
  requireDevice();
  if (!event->signalled) throw ZE_RESULT_NOT_READY;
  event->list = nullptr;
}

static void query(ze_event_handle_t event) { hostSynchronize(event, 0); }

TABLE(Event, event) {
  table.pfnCreate = Entry<create>::call;
  table.pfnDestroy = Entry<destroy>::call;
  table.pfnHostSignal = Entry<hostSignal>::call;
  table.pfnHostReset = Entry<hostReset>::call;
  table.pfnHostSynchronize = Entry<hostSynchronize>::call;
  table.pfnQueryStatus = Entry<query>::call;
}
