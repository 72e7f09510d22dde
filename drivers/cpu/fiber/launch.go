package fiber

/*
#include "launch.h"
#cgo noescape hipicd_cpu_add_launch
#cgo nocallback hipicd_cpu_add_launch
*/
import "C"

import (
	"runtime/cgo"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/pool"
	"hipicd/internal/process/entry"
	"hipicd/kernel/abi"
	"hipicd/kernel/emit/cpu"
)

// Failures is told why a launch has ended early. It must then set the job's Stopped.
type Failures interface {
	Faulted(launch *cpu.Launch, fault *Fault)
	LacksStacks(count, bytes int)
}

// Owner is what the launches of one piece of machine code share. It must outlive them, since only C refers to it meanwhile.
type Owner struct {
	Failures Failures
	warpTime uint64 // in picoseconds. Only the pool uses it.
}

// This does not compile unless C has the right room for the head of a launch.
var _ [unsafe.Sizeof(cpu.Launch{})]struct{} = [C.sizeof_struct_hipicd_cpu_head]struct{}{}

// Add puts a launch in a queue. waits says that its blocks may wait for one another.
func (o *Owner) Add(q *pool.Queue, j *Job, waits bool, head *cpu.Launch, values []byte) error {
	address := func(p unsafe.Pointer) C.uintptr_t { return C.uintptr_t(uintptr(p)) }
	launch := C.struct_hipicd_cpu_launch{
		job: C.struct_hipicd_job{
			code: C.uintptr_t(j.Code), stack_size: C.size_t(j.stackSize()), fibers: C.uint32_t(j.Fibers),
			blocks: C.uint64_t(j.Blocks), stopped: address(unsafe.Pointer(j.Stopped)),
		},
		warps: C.uint32_t((head.Threads + abi.WarpSize - 1) / abi.WarpSize),
		owner: address(unsafe.Pointer(o)), warp_ps: address(unsafe.Pointer(&o.warpTime)), checks: C.uintptr_t(j.Checks),
	}
	if waits {
		launch.most_waiting = cpu.MaxWaitingBlocks
	}
	queue, headInC := (*C.struct_hipicd_queue)(q.Pointer()), (*C.struct_hipicd_cpu_head)(unsafe.Pointer(head))
	first := (*C.char)(unsafe.Pointer(unsafe.SliceData(values)))
	return q.Added(uint64(C.hipicd_cpu_add_launch(queue, &launch, headInC, first, C.size_t(len(values)))))
}

func failuresOf(l *C.struct_hipicd_cpu_launch) Failures {
	return (*Owner)(hip.Address(l.owner).Pointer()).Failures
}

func workerOf(s *C.struct_hipicd_cpu_scratch) *Worker {
	if s.worker == 0 {
		s.worker = C.uintptr_t(cgo.NewHandle(new(Worker)))
	}
	return cgo.Handle(s.worker).Value().(*Worker) //nolint:forcetypeassert // nothing else makes the handle
}

// hipicd_go_cpu_make_room gets no scratch if C has had no memory for one.
//
//export hipicd_go_cpu_make_room
func hipicd_go_cpu_make_room(s *C.struct_hipicd_cpu_scratch, l *C.struct_hipicd_cpu_launch) (made C.bool) {
	defer entry.Recover(&made, false)
	size, fibers := int(l.job.stack_size), int(l.job.fibers)
	if s != nil {
		s.room = C.struct_hipicd_room{}
		if w := workerOf(s); w.grow(size, fibers) == nil {
			s.room, s.base.is_large = w.room(), w.stackSize > keptStack
			return true
		}
	}
	failuresOf(l).LacksStacks(fibers, size-guardBytes)
	return false
}

//export hipicd_go_cpu_free_room
func hipicd_go_cpu_free_room(s *C.struct_hipicd_cpu_scratch) {
	defer entry.Recover(new(bool), false)
	workerOf(s).unmap()
	cgo.Handle(s.worker).Delete()
}

//export hipicd_go_cpu_fault
func hipicd_go_cpu_fault(s *C.struct_hipicd_cpu_scratch, l *C.struct_hipicd_cpu_launch, outcome *C.struct_hipicd_outcome) {
	defer entry.Recover(new(bool), false)
	failuresOf(l).Faulted((*cpu.Launch)(hip.Address(l.job.launch).Pointer()), workerOf(s).explain(outcome))
}
