// Package fiber runs a kernel's machine code, on stacks of its own and safe from its faults.
package fiber

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter -D_GNU_SOURCE -I${SRCDIR}/../../..
#include "launch.h"
*/
import "C"

import (
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/cpu/check"
	"hipicd/drivers/device"
	_ "hipicd/internal/faults" // for fiber.c
	"hipicd/kernel/abi"
	"hipicd/kernel/emit/cpu"
)

// Imports gives the functions of this package that kernels call.
var Imports = map[string]hip.Address{
	cpu.BarrierName:     hip.Address(C.hipicd_cpu_barrier),
	cpu.GridBarrierName: hip.Address(C.hipicd_cpu_grid_barrier),
	cpu.YieldName:       hip.Address(C.hipicd_cpu_yield),
	cpu.EndBlockName:    hip.Address(C.hipicd_cpu_end_block),
}

// These do not compile unless C's struct starts as the compiler's does.
var (
	_ [unsafe.Offsetof(cpu.Fiber{}.Stack)]struct{}   = [unsafe.Offsetof(C.struct_hipicd_fiber{}.stack)]struct{}{}
	_ [unsafe.Offsetof(cpu.Fiber{}.Next)]struct{}    = [unsafe.Offsetof(C.struct_hipicd_fiber{}.next)]struct{}{}
	_ [unsafe.Offsetof(cpu.Fiber{}.Block)]struct{}   = [unsafe.Offsetof(C.struct_hipicd_fiber{}.block)]struct{}{}
	_ [unsafe.Offsetof(cpu.Fiber{}.Thread)]struct{}  = [unsafe.Offsetof(C.struct_hipicd_fiber{}.thread)]struct{}{}
	_ [unsafe.Offsetof(cpu.Fiber{}.Checker)]struct{} = [unsafe.Offsetof(C.struct_hipicd_fiber{}.checker)]struct{}{}
)

// SharedBytes is the shared memory of a block.
const SharedBytes = 256 << 10

// slackBytes lie just below shared memory. AMD's GPUs forgive a read there, and programs make such reads and discard them.
const slackBytes = 64 << 10

// guardBytes lie below each stack, and on both sides of shared memory.
const guardBytes = 1 << 20

// Job is a launch, as a worker needs it.
type Job struct {
	Code       hip.Address
	Blocks     uint64
	Fibers     int
	StackBytes int          // for each
	Stopped    *atomic.Bool // tells the blocks that wait to give up, and the others not to begin
	Checks     check.Launch // 0 unless the code is checked
}

// Fault is an access to a bad address.
type Fault struct {
	Address hip.Address
	Block   uint64
	Thread  uint32 // the first of the warp
	// Overflow says that the address is just past the end of a stack.
	Overflow bool

	worker *Worker
}

// FindThread runs the fault's block again in the same worker, with the code of a probe. It returns the thread of the
// fault's warp that uses a bad address on the fault's page, and that address. It finds none if the block now goes another way.
func (f *Fault) FindThread(probe *Job, launch *cpu.Launch) (thread uint32, address hip.Address, found bool) {
	room := f.worker.room()
	if probe.stackSize() > f.worker.stackSize || probe.Fibers > f.worker.fibers {
		return 0, 0, false
	}
	launch.Steps, launch.BadAddress = 0, uint64(f.Address)
	outcome := C.hipicd_cpu_run_alone(C.struct_hipicd_job{
		code: C.uintptr_t(probe.Code), launch: C.uintptr_t(uintptr(unsafe.Pointer(launch))), shared: room.shared, stacks: room.stacks,
		stack_size: room.stack_size, fibers: C.uint32_t(probe.Fibers), first: C.uint64_t(f.Block), count: 1,
	})
	thread = uint32(outcome.thread) - cpu.Suspect
	return thread, hip.Address(outcome.block), bool(outcome.faulted) && thread-f.Thread < abi.WarpSize
}

// Worker is the memory in which one thread runs blocks.
type Worker struct {
	memory    []byte // a guard, shared memory, then a guard and a stack for each fiber
	stackSize int    // with its guard
	fibers    int
}

// keptStack is the size, with its guard, of the stacks that an idle worker may have. Larger ones could hold much memory.
const keptStack = guardBytes + 512<<10

var catchFaults = sync.OnceFunc(func() { C.hipicd_cpu_catch_faults() })

// stackSize is what each of a job's fibers needs, with its guard.
func (j *Job) stackSize() int {
	// The tops of the stacks are staggered, and the C library's functions run on them too.
	const margin = 128 << 10
	return guardBytes + int(pages.RoundUp(uint64(j.StackBytes+margin)))
}

// grow replaces a worker's memory with some that has room for a job.
func (w *Worker) grow(size, fibers int) error {
	catchFaults()
	w.unmap()
	if size > keptStack {
		return w.mapStacks(size, fibers)
	}
	// Kernels with ordinary stacks soon all fit the same worker.
	return w.mapStacks(keptStack, max(w.fibers, 1<<bits.Len(uint(fibers-1))))
}

func (w *Worker) mapStacks(size, fibers int) (err error) {
	const start = guardBytes + SharedBytes
	w.stackSize, w.fibers = size, fibers
	if w.memory, err = unix.Mmap(-1, 0, start+fibers*size, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE); err != nil {
		return device.ErrOutOfMemory
	}
	err = unix.Mprotect(w.memory[guardBytes-slackBytes:start], unix.PROT_READ|unix.PROT_WRITE)
	for i := 0; i < fibers && err == nil; i++ {
		err = unix.Mprotect(w.memory[start+i*size:][guardBytes:size], unix.PROT_READ|unix.PROT_WRITE)
	}
	if err != nil {
		w.unmap()
		return device.ErrOutOfMemory
	}
	// A masked access is slow if its inactive lanes lie on a page that has never been touched.
	w.memory[guardBytes-1] = 0
	return nil
}

func (w *Worker) unmap() {
	if w.memory != nil {
		_ = unix.Munmap(w.memory) // it is a whole mapping
		w.memory = nil
	}
}

// room describes a worker's memory to C.
func (w *Worker) room() C.struct_hipicd_room {
	address := func(offset int) C.uintptr_t { return C.uintptr_t(uintptr(unsafe.Pointer(&w.memory[offset]))) }
	return C.struct_hipicd_room{
		shared: address(guardBytes), stacks: address(guardBytes + SharedBytes), stack_size: C.size_t(w.stackSize), fibers: C.uint32_t(w.fibers),
	}
}

// explain describes a fault of a block that ran in a worker.
func (w *Worker) explain(outcome *C.struct_hipicd_outcome) *Fault {
	stacks := w.room().stacks
	// The first guard also follows shared memory, from which an overrun comes in at its other end.
	offset := uint64(outcome.address - stacks)
	within := offset % uint64(w.stackSize)
	overflow := offset < uint64(w.fibers*w.stackSize) && within < guardBytes && within >= guardBytes-16<<10
	return &Fault{hip.Address(outcome.address), uint64(outcome.block), uint32(outcome.thread), overflow, w}
}
