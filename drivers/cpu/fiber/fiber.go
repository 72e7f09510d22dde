// Package fiber runs a kernel's machine code, on stacks of its own and safe from its faults.
package fiber

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter -D_GNU_SOURCE -I${SRCDIR}/../../..
#include "fiber.h"
*/
import "C"

import (
	"math/bits"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	_ "hipicd/internal/faults" // for fiber.c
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
	_ [unsafe.Offsetof(cpu.Fiber{}.Stack)]struct{}  = [unsafe.Offsetof(C.struct_hipicd_fiber{}.stack)]struct{}{}
	_ [unsafe.Offsetof(cpu.Fiber{}.Next)]struct{}   = [unsafe.Offsetof(C.struct_hipicd_fiber{}.next)]struct{}{}
	_ [unsafe.Offsetof(cpu.Fiber{}.Block)]struct{}  = [unsafe.Offsetof(C.struct_hipicd_fiber{}.block)]struct{}{}
	_ [unsafe.Offsetof(cpu.Fiber{}.Thread)]struct{} = [unsafe.Offsetof(C.struct_hipicd_fiber{}.thread)]struct{}{}
)

// SharedBytes is the shared memory of a block.
const SharedBytes = 256 << 10

// slackBytes lie just below shared memory. AMD's GPUs forgive a read there, and programs make such reads and discard them.
const slackBytes = 64 << 10

// guardBytes lie below each stack, and on both sides of shared memory.
const guardBytes = 1 << 20

// Progress is what the workers of a launch share. Use it atomically.
type Progress struct {
	Stalls uint32 // counts the times that a block has waited for long
	_      uint64 // for the grid's barrier
}

var _ [unsafe.Sizeof(Progress{})]struct{} = [C.sizeof_struct_hipicd_progress]struct{}{}

// Job is a launch, as a worker needs it.
type Job struct {
	Code       hip.Address
	Launch     []byte // a cpu.Launch and its values
	Blocks     uint64
	Fibers     int
	StackBytes int // for each
	Progress   *Progress
	Stopped    *atomic.Bool // tells the blocks that wait to give up
}

// Fault is an access to a bad address.
type Fault struct {
	Address hip.Address
	Block   uint64
	Thread  uint32 // the first of the warp
	// Overflow says that the address is just past the end of a stack.
	Overflow bool
}

// Worker is the memory in which one thread runs blocks.
type Worker struct {
	memory    []byte // a guard, shared memory, then a guard and a stack for each fiber
	stackSize int    // with its guard
	fibers    int
}

var idle struct {
	sync.Mutex
	workers []*Worker
}

// keptStack is the size, with its guard, of the stacks that an idle worker may have. Larger ones could hold much memory.
const keptStack = guardBytes + 512<<10

var catchFaults = sync.OnceFunc(func() { C.hipicd_cpu_catch_faults() })

// Take returns a worker that has room for a job.
func Take(j *Job) (*Worker, error) {
	catchFaults()
	w := new(Worker)
	idle.Lock()
	if n := len(idle.workers); n > 0 {
		w, idle.workers = idle.workers[n-1], idle.workers[:n-1]
	}
	idle.Unlock()
	// The tops of the stacks are staggered, and the C library's functions run on them too.
	const margin = 128 << 10
	size := guardBytes + (j.StackBytes+margin+os.Getpagesize()-1)&-os.Getpagesize()
	if size <= w.stackSize && j.Fibers <= w.fibers {
		return w, nil
	}
	w.unmap()
	if size > keptStack {
		return w, w.mapStacks(size, j.Fibers)
	}
	// Kernels with ordinary stacks soon all fit the same worker.
	return w, w.mapStacks(keptStack, max(w.fibers, 1<<bits.Len(uint(j.Fibers-1))))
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
	return nil
}

func (w *Worker) unmap() {
	if w.memory != nil {
		_ = unix.Munmap(w.memory) // it is a whole mapping
		w.memory = nil
	}
}

// Release keeps a worker for later. There are more than cores only while blocks or streams wait for one another.
func (w *Worker) Release() {
	idle.Lock()
	keep := len(idle.workers) < 2*runtime.NumCPU() && w.stackSize <= keptStack
	if keep {
		idle.workers = append(idle.workers, w)
	}
	if idle.Unlock(); !keep {
		w.unmap()
	}
}

// Run runs consecutive blocks. After a fault, the rest of them are left out.
func (w *Worker) Run(j *Job, first, count uint64) *Fault {
	address := func(b *byte) C.uintptr_t { return C.uintptr_t(uintptr(unsafe.Pointer(b))) }
	stacks := address(&w.memory[guardBytes+SharedBytes])
	outcome := C.hipicd_cpu_run(C.struct_hipicd_job{
		code: C.uintptr_t(j.Code), launch: address(&j.Launch[0]), shared: address(&w.memory[guardBytes]),
		stacks: stacks, stack_size: C.size_t(w.stackSize), fibers: C.uint32_t(j.Fibers),
		first: C.uint64_t(first), count: C.uint64_t(count), blocks: C.uint64_t(j.Blocks),
		progress: address((*byte)(unsafe.Pointer(j.Progress))), stopped: address((*byte)(unsafe.Pointer(j.Stopped))),
	})
	if !outcome.faulted {
		return nil
	}
	// The first guard also follows shared memory, from which an overrun comes in at its other end.
	offset := uint64(outcome.address - stacks)
	within := offset % uint64(w.stackSize)
	overflow := offset < uint64(w.fibers*w.stackSize) && within < guardBytes && within >= guardBytes-16<<10
	return &Fault{hip.Address(outcome.address), uint64(outcome.block), uint32(outcome.thread), overflow}
}
