package check

/*
#include "check.h"
*/
import "C"

import (
	"os"
	"path/filepath"
	"runtime/cgo"
	"sync"
	"unsafe"

	"hipicd/internal/findings"
	"hipicd/internal/log"
	"hipicd/internal/mangled"
	"hipicd/internal/process/entry"
	"hipicd/kernel/instrument"
)

// reporter turns the faults of kernels into findings.
type reporter struct {
	folder string
	counts map[identity]*C.uint64_t
}

// identity is what faults that make one finding have in common. The command merges findings further.
type identity struct {
	kind       findings.Kind
	kernel     string
	access     findings.AccessType
	own, other findings.Location
	space      findings.Space
	name       string
	size       uint64
}

var reports = reporter{counts: map[identity]*C.uint64_t{}}

func (r *reporter) serve() {
	for {
		C.hipicd_check_answer(r.countOf(C.hipicd_check_await_fault()))
	}
}

// countOf returns nil if the finding cannot be kept.
func (r *reporter) countOf(fault *C.struct_hipicd_check_fault) *C.uint64_t {
	defer entry.Recover(new(bool), false)
	f := cgo.Handle(fault.owner).Value().(*Kernel).describe(fault) //nolint:forcetypeassert // NewKernel made the handle
	id := identity{kind: f.Kind, kernel: f.Kernel, access: f.Type, own: f.Location}
	if f.Other != nil {
		id.other = f.Other.Location
	}
	if f.Memory != nil {
		id.space, id.name, id.size = f.Memory.Space, f.Memory.Name, f.Memory.Size
	}
	if r.counts[id] == nil {
		count, err := findings.Leave(r.folder, f)
		if err != nil {
			log.Errorf("a finding (%s in %s) cannot be kept: %v", f.Kind, f.Kernel, err)
			return nil
		}
		r.counts[id] = (*C.uint64_t)(unsafe.Pointer(&count[0]))
	}
	return r.counts[id]
}

var kinds = [...]findings.Kind{
	C.HIPICD_CHECK_OUT_OF_BOUNDS: findings.OutOfBounds, C.HIPICD_CHECK_USE_AFTER_FREE: findings.UseAfterFree,
	C.HIPICD_CHECK_MISALIGNED: findings.Misaligned, C.HIPICD_CHECK_HOST_POINTER: findings.HostPointer,
	C.HIPICD_CHECK_RACE: findings.Race, C.HIPICD_CHECK_UNINITIALISED: findings.Uninitialised,
	C.HIPICD_CHECK_SYNC_MASK: findings.SyncMask, C.HIPICD_CHECK_LOCKSTEP: findings.Lockstep,
}

var spaces = [...]findings.Space{
	C.HIPICD_CHECK_DEVICE: findings.Device, C.HIPICD_CHECK_MANAGED: findings.Managed, C.HIPICD_CHECK_PINNED: findings.Pinned,
	C.HIPICD_CHECK_VARIABLE: findings.Variable, C.HIPICD_CHECK_HEAP: findings.Heap,
	C.HIPICD_CHECK_SHARED: findings.Shared, C.HIPICD_CHECK_PRIVATE: findings.Private,
}

func (k *Kernel) describe(fault *C.struct_hipicd_check_fault) *findings.Finding {
	site := &k.Sites[fault.own.site]
	f := &findings.Finding{Kind: kinds[fault.kind], Kernel: k.name, Access: k.accessOf(fault.own, &fault.shape)}
	f.Address, f.Size = uint64(fault.address), uint64(fault.size)
	other := k.accessOf(fault.other, &fault.shape)
	switch f.Kind {
	case findings.Race, findings.Lockstep:
		f.Other, other.Address = &other, f.Address
	case findings.Uninitialised:
		f.Use = &findings.Access{Location: other.Location, Block: other.Block, Thread: other.Thread}
	case findings.Misaligned:
		f.Alignment = uint32(site.Align)
	case findings.SyncMask:
		f.Lanes = &findings.Lanes{Function: site.Function, Mask: uint32(fault.mask), Calling: uint32(fault.calling)}
	default:
	}
	if fault.memory != nil {
		f.Memory = k.memoryOf(fault.memory)
		if f.Memory.Offset = int64(fault.address - fault.memory.base); fault.memory.base == 0 {
			f.Address = 0 // the variable may be in registers
		}
	}
	return f
}

func locationOf(s *instrument.Site) findings.Location {
	return findings.Location{File: s.File, Line: s.Line}
}

func (k *Kernel) accessOf(side C.struct_hipicd_check_side, shape *C.struct_hipicd_check_shape) findings.Access {
	site := &k.Sites[side.site]
	a := findings.Access{
		Size: uint64(site.Size), Location: locationOf(site),
		Block: coordinates(uint64(side.block), &shape.grid), Thread: coordinates(uint64(side.thread), &shape.block),
	}
	switch {
	case site.Writes && site.Atomic:
		a.Type = findings.AtomicWrite
	case site.Writes:
		a.Type = findings.Write
	case site.Atomic:
		a.Type = findings.AtomicRead
	case site.Reads:
		a.Type = findings.Read
	}
	return a
}

func coordinates(n uint64, sizes *[3]C.uint32_t) [3]uint32 {
	width, height := uint64(sizes[0]), uint64(sizes[1])
	return [3]uint32{uint32(n % width), uint32(n / width % height), uint32(n / width / height)}
}

func (k *Kernel) memoryOf(m *C.struct_hipicd_check_memory) *findings.Memory {
	described := &findings.Memory{Space: spaces[m.space], Size: uint64(m.size), Made: framesOf(m.made), Freed: framesOf(m.freed)}
	if described.Space == findings.Shared || described.Space == findings.Private {
		v := k.Variables[m.name-1]
		described.Name, described.Dynamic = mangled.Demangle(v.Name), v.Dynamic
	} else if m.name != 0 {
		described.Name = frames.at(m.name).Function
	}
	return described
}

func framesOf(origin C.struct_hipicd_check_origin) (all []findings.Frame) {
	if origin.frame != 0 {
		return []findings.Frame{frames.at(origin.frame)}
	}
	if origin.host == nil {
		return nil
	}
	for _, address := range origin.host.frames[:origin.host.depth] {
		if place := C.hipicd_place_of(address - 1); place.file != nil {
			all = append(all, findings.Frame{Object: pathOf(C.GoString(place.file)), Address: uint64(place.address)})
		}
	}
	return all
}

// pathOf takes the dynamic loader's name for a file. A frame whose file cannot be found is shown by its address.
func pathOf(name string) (path string) {
	if name == "" {
		path, _ = os.Executable()
	} else {
		path, _ = filepath.Abs(name)
	}
	return path
}

// frameTable numbers, from 1, the places in kernels and the names of variables that C keeps for reports.
type frameTable struct {
	mu      sync.Mutex
	all     []findings.Frame
	numbers map[findings.Frame]C.uint32_t
}

var frames = frameTable{numbers: map[findings.Frame]C.uint32_t{}}

func (t *frameTable) numberOf(f findings.Frame) C.uint32_t {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.numbers[f] == 0 {
		t.all = append(t.all, f)
		t.numbers[f] = C.uint32_t(len(t.all))
	}
	return t.numbers[f]
}

func (t *frameTable) at(number C.uint32_t) findings.Frame {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.all[number-1]
}
