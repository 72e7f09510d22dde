package opencl

/*
#cgo CFLAGS: -Wall -Wextra
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uintptr_t id;
struct calls { id set_arg, set_pointer, launch, native, copy, fill, marker, barrier, flush, wait, event_info, release_event; };

// How a command is submitted to its queue.
struct submission {
  id queue;
  id after;       // an event to wait for, or 0
  id to_release;  // an event to release, or 0
  bool wants_event, flush;
};
struct submitted { id event; int status; };

#define CALL(function, types) ((int(*) types)cl->function)
#define EVENTS uint32_t, const id*, id*
// Ends a function that has `cl`, a submission `e` and a struct submitted `o`: enqueues the command and returns `o`.
#define ENQUEUE(function, types, ...)                                                                 \
  if (e.to_release) CALL(release_event, (id))(e.to_release);                                          \
  if (!o.status) {                                                                                    \
    o.status = CALL(function, types)(__VA_ARGS__, e.after != 0, e.after ? &e.after : NULL,            \
                                     e.wants_event ? &o.event : NULL);                                \
  }                                                                                                   \
  if (!o.status && e.flush) o.status = CALL(flush, (id))(e.queue);                                    \
  return o

struct argument { uint32_t index, offset, size; bool is_pointer, is_shared; };
struct shape { uint32_t grid[3], block[3]; };

static struct submitted cl_launch(const struct calls* cl, struct submission e, id kernel, struct shape shape,
                                const struct argument* arguments, size_t count, const char* values) {
  struct submitted o = {0};
  for (const struct argument* a = arguments; a < arguments + count && !o.status; a++) {
    if (a->is_pointer) {
      void* pointer;
      memcpy(&pointer, values + a->offset, sizeof pointer);
      o.status = CALL(set_pointer, (id, uint32_t, const void*))(kernel, a->index, pointer);
    } else {
      o.status = CALL(set_arg, (id, uint32_t, size_t, const void*))(kernel, a->index, a->size, a->is_shared ? NULL : values + a->offset);
    }
  }
  size_t global[3], local[3];
  for (int d = 0; d < 3; d++) global[d] = shape.grid[d] * (local[d] = shape.block[d]);
  ENQUEUE(launch, (id, id, uint32_t, const size_t*, const size_t*, const size_t*, EVENTS), e.queue, kernel, 3, NULL, global, local);
}

static struct submitted cl_copy(const struct calls* cl, struct submission e, uintptr_t dst, uintptr_t src, size_t size) {
  struct submitted o = {0};
  ENQUEUE(copy, (id, uint32_t, uintptr_t, uintptr_t, size_t, EVENTS), e.queue, false, dst, src, size);
}

static struct submitted cl_fill(const struct calls* cl, struct submission e, uintptr_t dst, uint64_t pattern, size_t period, size_t size) {
  struct submitted o = {0};
  ENQUEUE(fill, (id, uintptr_t, const void*, size_t, size_t, EVENTS), e.queue, dst, &pattern, period, size);
}

// A copy that the host's own code makes, or a fill if it has a period.
struct transfer { uintptr_t dst, src; uint64_t pattern; size_t period, size; };

static void run_transfer(void* argument) {
  const struct transfer* t = argument;
  char* dst = (char*)t->dst;
  if (t->period == 0) {
    memmove(dst, (const void*)t->src, t->size);
  } else if (t->period == 1) {
    memset(dst, (unsigned char)t->pattern, t->size);
  } else {
    memcpy(dst, &t->pattern, t->period);
    for (size_t done = t->period; done < t->size; done *= 2) memcpy(dst + done, dst, done < t->size - done ? done : t->size - done);
  }
}

static struct submitted cl_native(const struct calls* cl, struct submission e, struct transfer t) {
  struct submitted o = {0};
  ENQUEUE(native, (id, void (*)(void*), void*, size_t, uint32_t, void*, void*, EVENTS), e.queue, run_transfer, &t, sizeof t, 0, NULL, NULL);
}

static struct submitted cl_marker(const struct calls* cl, struct submission e) {
  struct submitted o = {0};
  ENQUEUE(marker, (id, EVENTS), e.queue);
}

static struct submitted cl_barrier(const struct calls* cl, struct submission e) {
  struct submitted o = {0};
  ENQUEUE(barrier, (id, EVENTS), e.queue);
}

static int cl_flush(const struct calls* cl, id queue) { return CALL(flush, (id))(queue); }

static int cl_wait(const struct calls* cl, id event) { return CALL(wait, (uint32_t, const id*))(1, &event); }

// Returns an event's state, which is negative for a failure, or else the error of clGetEventInfo.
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

// calls holds the functions on the hot paths. Through C they cost a tenth of what they would
// through purego and allocate nothing, and a command is one cgo call however many arguments it has.
type calls C.struct_calls

func bindCalls(b *binder) calls {
	find := func(name string, slot int) C.id { return C.id(b.find(name, slot)) }
	return calls{
		set_arg: find("clSetKernelArg", 38), launch: find("clEnqueueNDRangeKernel", 59), flush: find("clFlush", 46),
		marker: find("clEnqueueMarkerWithWaitList", 105), barrier: find("clEnqueueBarrierWithWaitList", 106),
		wait: find("clWaitForEvents", 41), event_info: find("clGetEventInfo", 42), release_event: find("clReleaseEvent", 44),
		native: find("clEnqueueNativeKernel", 61),
	}
}

// with adds the functions of a memory model.
func (c calls) with(m *memoryCommands) *calls {
	c.copy, c.fill, c.set_pointer = C.id(m.copy), C.id(m.fill), C.id(m.setArg)
	return &c
}

type submission = C.struct_submission

// nextSubmission prepares for a command. Outside a batch it asks for a flush, without which OpenCL may never start it.
func (q *queue) nextSubmission() submission {
	q.commands++
	e := submission{
		queue: C.id(q.queue), after: C.id(q.after), to_release: C.id(q.last),
		wants_event: q.commands == q.expected, flush: q.gate == 0,
	}
	q.last, q.after = 0, 0
	return e
}

func (c *calls) toC() *C.struct_calls { return (*C.struct_calls)(c) }

func unpack(o C.struct_submitted) (eventID, status) { return eventID(o.event), status(o.status) }

// argument says how to set one of a kernel's arguments.
type argument = C.struct_argument

// Launch calls C itself, since each function that is active during the driver's call costs a mispredicted return.
func (q *queue) Launch(kernel device.Kernel, l *device.Launch) error {
	k := kernel.(*clKernel)
	if err := q.memory.allowIndirectAccess(k); err != nil {
		return err
	}
	changes := memoryChanges.Load()
	changed := k.arguments.Changed(l, changes != k.memoryChanges)
	k.memoryChanges = changes
	var shape C.struct_shape
	for d := range 3 {
		shape.grid[d], shape.block[d] = C.uint32_t(l.Grid[d]), C.uint32_t(l.Block[d])
	}
	for i, s := range changed {
		k.toSet[i] = argument{
			index: C.uint32_t(s.Index), offset: C.uint32_t(s.Offset), size: C.uint32_t(s.Size),
			is_pointer: s.Kind == device.Pointer, is_shared: s.Kind == device.Shared,
		}
	}
	values := (*C.char)(unsafe.Pointer(unsafe.SliceData(l.Values)))
	submitted := C.cl_launch(q.calls.toC(), q.nextSubmission(), C.id(k.id), shape, unsafe.SliceData(k.toSet), C.size_t(len(changed)), values)
	if s := q.setLast(unpack(submitted)); s != success {
		return k.launchError(s)
	}
	return nil
}

func (c *calls) enqueueCopy(e submission, dst, src hip.Address, size uint64, native bool) (eventID, status) {
	if native {
		return unpack(C.cl_native(c.toC(), e, C.struct_transfer{dst: C.uintptr_t(dst), src: C.uintptr_t(src), size: C.size_t(size)}))
	}
	return unpack(C.cl_copy(c.toC(), e, C.uintptr_t(dst), C.uintptr_t(src), C.size_t(size)))
}

func (c *calls) enqueueFill(e submission, dst hip.Address, pattern []byte, size uint64, native bool) (eventID, status) {
	var padded [8]byte
	copy(padded[:], pattern)
	word := C.uint64_t(binary.NativeEndian.Uint64(padded[:]))
	if native {
		fill := C.struct_transfer{dst: C.uintptr_t(dst), pattern: word, period: C.size_t(len(pattern)), size: C.size_t(size)}
		return unpack(C.cl_native(c.toC(), e, fill))
	}
	return unpack(C.cl_fill(c.toC(), e, C.uintptr_t(dst), word, C.size_t(len(pattern)), C.size_t(size)))
}

func (c *calls) enqueueMarker(e submission) (eventID, status) {
	return unpack(C.cl_marker(c.toC(), e))
}

func (c *calls) enqueueBarrier(e submission) (eventID, status) {
	return unpack(C.cl_barrier(c.toC(), e))
}

func (c *calls) flushQueue(q queueID) status { return status(C.cl_flush(c.toC(), C.id(q))) }
func (c *calls) waitFor(e eventID) status    { return status(C.cl_wait(c.toC(), C.id(e))) }
func (c *calls) stateOf(e eventID) status    { return status(C.cl_state(c.toC(), C.id(e))) }
func (c *calls) releaseEvent(e eventID)      { C.cl_release(c.toC(), C.id(e)) }
