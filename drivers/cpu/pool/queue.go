package pool

/*
#include "pool.h"
#cgo nocallback hipicd_queue_add_wait
#cgo nocallback hipicd_queue_add_stamp
*/
import "C"

import (
	"errors"
	"unsafe"

	"hipicd/drivers/device"
)

// Queue has the methods of device.Queue that order commands. Other packages add the tasks, in C.
type Queue struct {
	queue *C.struct_hipicd_queue
	end   point // after the last command
}

var spareQueues spares[*Queue]

// NewQueue returns an empty queue.
func NewQueue() (*Queue, error) {
	if q := spareQueues.take(); q != nil {
		return q, nil
	}
	queue := C.hipicd_queue_new()
	if queue == nil {
		return nil, device.ErrOutOfMemory
	}
	return &Queue{queue, point{timeline: C.hipicd_queue_timeline(queue)}}, nil
}

// Pointer returns the struct hipicd_queue.
func (q *Queue) Pointer() unsafe.Pointer { return unsafe.Pointer(q.queue) }

// Added must be given the result of each of pool.h's functions that add a command.
func (q *Queue) Added(position uint64) error {
	if position == 0 {
		return device.ErrOutOfMemory
	}
	q.end.position = position
	return nil
}

// End implements device.Queue.
func (q *Queue) End() (device.Marker, error) { return new(q.end), nil }

// Mark implements device.Queue.
func (q *Queue) Mark() (device.Marker, error) {
	if q.end.isReached() { // so that even the first query finds an idle stream idle
		return &timedPoint{point: q.end, time: uint64(C.hipicd_pool_now())}, nil
	}
	added := C.hipicd_queue_add_stamp(q.queue)
	if err := q.Added(uint64(added.position)); err != nil {
		return nil, err
	}
	return &timedPoint{point: q.end, stamp: added.stamp}, nil
}

// After implements device.Queue.
func (q *Queue) After(m device.Marker) error {
	ours, is := m.(interface{ place() point })
	if !is {
		return errors.New("the marker is another driver's")
	}
	p := ours.place()
	if p.isReached() {
		return nil
	}
	return q.Added(uint64(C.hipicd_queue_add_wait(q.queue, p.timeline, C.uint64_t(p.position))))
}

// Release implements device.Queue.
func (q *Queue) Release() {
	if q.end.isReached() { // else it may be blocked for ever, and would block its next user
		spareQueues.put(q)
	}
}
