package opencl

/*
#cgo CFLAGS: -Wall -Wextra
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uintptr_t id;
struct calls { id set_arg, set_pointer, launch, copy, fill, marker, barrier, flush, wait, event_info, release_event; };

// How a command joins its queue.
struct entry {
  id queue;
  id after;     // an event to wait for, or 0
  id obsolete;  // an event to release, or 0
  bool wants_event, flush;
};
struct outcome { id event; int status; };

#define CALL(function, types) ((int(*) types)cl->function)
#define EVENTS uint32_t, const id*, id*
#define ENTER(function, types, ...)                                                                   \
  if (e.obsolete) CALL(release_event, (id))(e.obsolete);                                              \
  if (!o.status) {                                                                                    \
    o.status = CALL(function, types)(__VA_ARGS__, e.after != 0, e.after ? &e.after : NULL,            \
                                     e.wants_event ? &o.event : NULL);                                \
  }                                                                                                   \
  if (!o.status && e.flush) o.status = CALL(flush, (id))(e.queue);                                    \
  return o

struct setting { uint32_t kind, offset, size, index; };  // device.Setting
enum { VALUE, POINTER, SHARED };
struct shape { uint32_t grid[3], block[3]; };

static struct outcome cl_launch(const struct calls* cl, struct entry e, id kernel, struct shape shape,
                                const struct setting* settings, size_t count, const char* values) {
  struct outcome o = {0};
  for (const struct setting* s = settings; s < settings + count && !o.status; s++) {
    if (s->kind == POINTER) {
      void* pointer;
      memcpy(&pointer, values + s->offset, sizeof pointer);
      o.status = CALL(set_pointer, (id, uint32_t, const void*))(kernel, s->index, pointer);
    } else {
      o.status = CALL(set_arg, (id, uint32_t, size_t, const void*))(kernel, s->index, s->size, s->kind == SHARED ? NULL : values + s->offset);
    }
  }
  size_t global[3], local[3];
  for (int d = 0; d < 3; d++) global[d] = shape.grid[d] * (local[d] = shape.block[d]);
  ENTER(launch, (id, id, uint32_t, const size_t*, const size_t*, const size_t*, EVENTS), e.queue, kernel, 3, NULL, global, local);
}

static struct outcome cl_copy(const struct calls* cl, struct entry e, uintptr_t dst, uintptr_t src, size_t size) {
  struct outcome o = {0};
  ENTER(copy, (id, uint32_t, uintptr_t, uintptr_t, size_t, EVENTS), e.queue, false, dst, src, size);
}

static struct outcome cl_fill(const struct calls* cl, struct entry e, uintptr_t dst, uint64_t pattern, size_t period, size_t size) {
  struct outcome o = {0};
  ENTER(fill, (id, uintptr_t, const void*, size_t, size_t, EVENTS), e.queue, dst, &pattern, period, size);
}

static struct outcome cl_marker(const struct calls* cl, struct entry e) {
  struct outcome o = {0};
  ENTER(marker, (id, EVENTS), e.queue);
}

static struct outcome cl_barrier(const struct calls* cl, struct entry e) {
  struct outcome o = {0};
  ENTER(barrier, (id, EVENTS), e.queue);
}

static int cl_flush(const struct calls* cl, id queue) { return CALL(flush, (id))(queue); }

static int cl_wait(const struct calls* cl, id event) { return CALL(wait, (uint32_t, const id*))(1, &event); }

// Returns an event's state, which is negative for a failure, or else the error of asking.
static int cl_state(const struct calls* cl, id event) {
  enum { EXECUTION_STATUS = 0x11d3 };
  int state, status = CALL(event_info, (id, uint32_t, size_t, void*, size_t*))(event, EXECUTION_STATUS, sizeof state, &state, NULL);
  return status ? status : state;
}

static void cl_release(const struct calls* cl, id event) { CALL(release_event, (id))(event); }
*/
import "C"

import (
	"encoding/binary"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// calls holds the functions that programs wait for. Through C they cost a tenth of what they would
// through purego and allocate nothing, and a command is one crossing however many arguments it has.
type calls C.struct_calls

func bindCalls(b *binder) calls {
	find := func(name string, slot int) C.id { return C.id(b.find(name, slot)) }
	return calls{
		set_arg: find("clSetKernelArg", 38), launch: find("clEnqueueNDRangeKernel", 59), flush: find("clFlush", 46),
		marker: find("clEnqueueMarkerWithWaitList", 105), barrier: find("clEnqueueBarrierWithWaitList", 106),
		wait: find("clWaitForEvents", 41), event_info: find("clGetEventInfo", 42), release_event: find("clReleaseEvent", 44),
	}
}

// with adds the functions of a memory model.
func (c calls) with(m *memoryCommands) *calls {
	c.copy, c.fill, c.set_pointer = C.id(m.copy), C.id(m.fill), C.id(m.setArg)
	return &c
}

// entry says how a command joins its queue.
type entry struct {
	queue             queueID
	after, obsolete   eventID // to wait for and to release, if not 0
	wantsEvent, flush bool
}

func (e entry) inC() C.struct_entry {
	return C.struct_entry{
		queue: C.id(e.queue), after: C.id(e.after), obsolete: C.id(e.obsolete), wants_event: C.bool(e.wantsEvent), flush: C.bool(e.flush),
	}
}

func (c *calls) inC() *C.struct_calls { return (*C.struct_calls)(c) }

func outcome(o C.struct_outcome) (eventID, status) { return eventID(o.event), status(o.status) }

func (c *calls) enqueueLaunch(e entry, k kernelID, l *device.Launch, settings []device.Setting) (eventID, status) {
	var shape C.struct_shape
	for d := range 3 {
		shape.grid[d], shape.block[d] = C.uint32_t(l.Grid[d]), C.uint32_t(l.Block[d])
	}
	first, values := (*C.struct_setting)(unsafe.Pointer(unsafe.SliceData(settings))), (*C.char)(unsafe.Pointer(unsafe.SliceData(l.Values)))
	return outcome(C.cl_launch(c.inC(), e.inC(), C.id(k), shape, first, C.size_t(len(settings)), values))
}

func (c *calls) enqueueCopy(e entry, dst, src hip.Address, size uint64) (eventID, status) {
	return outcome(C.cl_copy(c.inC(), e.inC(), C.uintptr_t(dst), C.uintptr_t(src), C.size_t(size)))
}

func (c *calls) enqueueFill(e entry, dst hip.Address, pattern []byte, size uint64) (eventID, status) {
	var padded [8]byte
	copy(padded[:], pattern)
	word := C.uint64_t(binary.NativeEndian.Uint64(padded[:]))
	return outcome(C.cl_fill(c.inC(), e.inC(), C.uintptr_t(dst), word, C.size_t(len(pattern)), C.size_t(size)))
}

func (c *calls) enqueueMarker(e entry) (eventID, status) {
	return outcome(C.cl_marker(c.inC(), e.inC()))
}

func (c *calls) enqueueBarrier(e entry) (eventID, status) {
	return outcome(C.cl_barrier(c.inC(), e.inC()))
}

func (c *calls) flushQueue(q queueID) status { return status(C.cl_flush(c.inC(), C.id(q))) }
func (c *calls) waitFor(e eventID) status    { return status(C.cl_wait(c.inC(), C.id(e))) }
func (c *calls) stateOf(e eventID) status    { return status(C.cl_state(c.inC(), C.id(e))) }
func (c *calls) releaseEvent(e eventID)      { C.cl_release(c.inC(), C.id(e)) }
