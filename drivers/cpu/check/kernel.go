package check

/*
#include "check.h"
*/
import "C"

import (
	"runtime/cgo"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/pool"
	"hipicd/drivers/device"
	"hipicd/internal/findings"
	"hipicd/internal/mangled"
	"hipicd/kernel/emit/cpu"
	"hipicd/kernel/instrument"
)

// Kernel is the runtime's side of one version of a checked kernel.
type Kernel struct {
	*instrument.Table
	name string // demangled
	inC  *C.struct_hipicd_check_kernel
}

// NewKernel takes the memory in which the kernel's code has been loaded.
func NewKernel(entry string, traits *cpu.Traits, image []byte) (*Kernel, error) {
	k := &Kernel{Table: traits.Table, name: mangled.Demangle(entry)}
	if err := findings.NoteChecked(reports.folder, k.name); err != nil {
		return nil, err
	}
	if k.inC = C.hipicd_check_new_kernel(C.uint32_t(len(k.Sites)), C.uint32_t(len(k.Variables))); k.inC == nil {
		return nil, device.ErrOutOfMemory
	}
	k.inC.shared_count, k.inC.waits, k.inC.owner = C.uint32_t(k.Shared), C.bool(traits.Waits), C.uintptr_t(cgo.NewHandle(k))
	k.inC.image, k.inC.image_size = C.uintptr_t(uintptr(unsafe.Pointer(&image[0]))), C.uintptr_t(len(image))
	for i, s := range k.Sites {
		site := &unsafe.Slice(k.inC.sites, len(k.Sites))[i]
		*site = C.struct_hipicd_check_site{
			size: C.uint32_t(s.Size), align: C.uint32_t(s.Align), variable: C.uint32_t(s.Variable),
			reads: C.bool(s.Reads), writes: C.bool(s.Writes), updates: C.bool(s.Updates), whole: C.bool(s.Whole),
			skips_races: s.Part == instrument.AllButRaces, only_races: s.Part == instrument.OnlyRaces,
			atomic: C.bool(s.Atomic), is_volatile: C.bool(s.Volatile), block_scope: C.bool(s.BlockScope),
			acquires: C.bool(s.Acquires), releases: C.bool(s.Releases), observes: C.bool(s.Observes),
		}
		if s.Function != "" {
			site.frame = frames.numberOf(findings.Frame{Function: k.name, Location: locationOf(&s)})
		}
	}
	for i, v := range k.Variables {
		unsafe.Slice(k.inC.variables, len(k.Variables))[i] = C.struct_hipicd_check_variable{
			size: C.uint64_t(v.Size), stride: C.uint64_t(v.Stride), dynamic: C.bool(v.Dynamic),
		}
	}
	return k, nil
}

// Release follows the kernel's last launch.
func (k *Kernel) Release() {
	cgo.Handle(k.inC.owner).Delete()
	C.hipicd_check_free_kernel(k.inC)
}

// Launch is the address of what the blocks of a checked launch share.
type Launch hip.Address

// NewLaunch comes before a launch is put in a queue, and EndIn after that.
func (k *Kernel) NewLaunch(given *device.Launch) (Launch, error) {
	shape := C.struct_hipicd_check_shape{dynamic_bytes: C.uint32_t(given.Shared)}
	for axis := range given.Grid {
		shape.grid[axis], shape.block[axis] = C.uint32_t(given.Grid[axis]), C.uint32_t(given.Block[axis])
	}
	made := C.hipicd_check_new_launch(k.inC, shape)
	if made == nil {
		return 0, device.ErrOutOfMemory
	}
	return Launch(unsafe.Pointer(made)), nil
}

// EndIn frees it once a queue's work so far is over.
func (l Launch) EndIn(q *pool.Queue) {
	_ = inOrder(q, func(q *C.struct_hipicd_queue) C.uint64_t { // without memory for the command, a few bytes stay in use
		return C.hipicd_check_end_launch(q, (*C.struct_hipicd_check_launch)(hip.Address(l).Pointer()))
	})
}
