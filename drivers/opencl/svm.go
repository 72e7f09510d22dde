package opencl

import (
	"maps"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// The bits of CL_DEVICE_SVM_CAPABILITIES.
const (
	svmCoarse = 1 << iota
	svmFine
	svmSystem
	svmAtomics
)

// svm is OpenCL 2's shared virtual memory.
type svm struct {
	memoryCommands
	device       *clDevice
	capabilities uint64

	mu      sync.Mutex
	live    map[hip.Address]struct{}
	version uint64 // of live
	// mappings holds the anonymous memory that stands in for pinned memory where SVM is only coarse-grained.
	mappings map[hip.Address][]byte
}

// newSVM returns nil if the device lacks SVM, and else adds what it can do to the device's Info.
func newSVM(d *clDevice) memoryModel {
	capabilities := get[uint64](d.getInfo, deviceSVM)
	if capabilities&svmCoarse == 0 {
		return nil
	}
	fine := capabilities&svmFine != 0
	d.info.MapsPinned, d.info.HasManaged, d.info.ConcurrentManaged = fine, fine, fine
	d.info.HostAtomics = fine && capabilities&svmAtomics != 0
	d.info.ReachesPageable = capabilities&svmSystem != 0
	return &svm{
		memoryCommands: memoryCommands{d.svmCopy, d.svmFill, d.svmSetArg},
		device:         d, capabilities: capabilities,
		live: map[hip.Address]struct{}{}, mappings: map[hip.Address][]byte{},
	}
}

func (m *svm) alloc(c contextID, kind device.Memory, size uint64) (hip.Address, error) {
	const readWrite, fineGrained, withAtomics = 1 << 0, 1 << 10, 1 << 11
	m.mu.Lock()
	defer m.mu.Unlock()
	flags := uint64(readWrite)
	if kind != device.Local {
		if m.capabilities&svmFine == 0 {
			return m.allocMapping(size)
		}
		flags |= fineGrained
		if m.capabilities&svmAtomics != 0 {
			flags |= withAtomics
		}
	}
	address := m.device.svmAlloc(c, flags, size, device.Alignment)
	if address == 0 {
		return 0, device.ErrOutOfMemory
	}
	m.live[address] = struct{}{}
	m.version++
	return address, nil
}

func (m *svm) allocMapping(size uint64) (hip.Address, error) {
	memory, err := unix.Mmap(-1, 0, int(size), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return 0, device.ErrOutOfMemory
	}
	address := hip.Address(unsafe.Pointer(&memory[0]))
	m.mappings[address] = memory
	return address, nil
}

func (m *svm) free(c contextID, _ device.Memory, address hip.Address) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if memory, ok := m.mappings[address]; ok {
		delete(m.mappings, address)
		return unix.Munmap(memory)
	}
	m.device.svmFree(c, address)
	delete(m.live, address)
	m.version++
	return nil
}

// Without system-wide sharing, a kernel must be given the list of all SVM allocations.
func (m *svm) allowIndirectAccess(k *clKernel) error {
	if m.capabilities&svmSystem != 0 {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if k.indirectAccess == m.version || len(m.live) == 0 {
		return nil
	}
	all := slices.Collect(maps.Keys(m.live))
	if s := m.device.setKernelInfo(k.id, kernelSVMPointers, uint64(8*len(all)), unsafe.Pointer(&all[0])); s != success {
		return s.asError("clSetKernelExecInfo")
	}
	k.indirectAccess = m.version
	return nil
}
