package opencl

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
)

// usm is cl_intel_unified_shared_memory.
type usm struct {
	memoryCommands
	device                   *clDevice
	usualLimit               uint64 // on the size of an allocation, which Intel's GPU driver can be asked to lift
	allocHost                func(c contextID, properties *uint64, size uint64, alignment uint32, s *status) hip.Address
	allocDevice, allocShared func(c contextID, d deviceID, properties *uint64, size uint64, alignment uint32, s *status) hip.Address
	migrateMem               func(q queueID, address hip.Address, size, flags uint64, waits uint32, waitFor, event *eventID) status
	release                  func(contextID, hip.Address) status
}

// newUSM returns nil if the device lacks USM, and else adds what it can do to the device's Info.
func newUSM(d *clDevice) memoryModel {
	const access, concurrent, concurrentAtomic = 1 << 0, 1 << 2, 1 << 3
	if !d.has("cl_intel_unified_shared_memory") {
		return nil
	}
	host, shared := get[uint64](d.getInfo, deviceUSMHost), get[uint64](d.getInfo, deviceUSMShared)
	if get[uint64](d.getInfo, deviceUSMDevice)&host&access == 0 {
		return nil
	}
	m := &usm{device: d, usualLimit: d.info.MaxAllocation}
	b := binder{resolve: func(name string, _ int) dl.Function { return d.getExtension(d.platform.id, name) }}
	dl.Bind(&m.allocHost, b.find("clHostMemAllocINTEL", 0))
	dl.Bind(&m.allocDevice, b.find("clDeviceMemAllocINTEL", 0))
	dl.Bind(&m.allocShared, b.find("clSharedMemAllocINTEL", 0))
	dl.Bind(&m.release, b.find("clMemFreeINTEL", 0))
	m.copy = b.find("clEnqueueMemcpyINTEL", 0)
	m.fill = b.find("clEnqueueMemFillINTEL", 0)
	m.setArg = b.find("clSetKernelArgMemPointerINTEL", 0)
	if b.err() != nil {
		return nil
	}
	dl.Bind(&m.migrateMem, b.find("clEnqueueMigrateMemINTEL", 0)) // early drivers lack it
	// PoCL's USM claims less than its SVM, though both are the host's own memory.
	svm := get[uint64](d.getInfo, deviceSVM)
	system := svm&svmSystem != 0 && svm&svmAtomics != 0
	if system && d.isIntelCPU() {
		m.setArg = d.svmSetArg
	}
	d.info.MapsPinned = true
	d.info.HasManaged = shared&access != 0
	d.info.ConcurrentManaged = shared&concurrent != 0 || system
	d.info.HostAtomics = host&concurrentAtomic != 0 || system
	d.info.ReachesPageable = get[uint64](d.getInfo, deviceUSMSystem)&access != 0 || system
	if d.isIntelGPU() {
		d.info.MaxAllocation, d.info.MapsHost = max(d.info.MaxAllocation, d.info.Memory), true
	}
	return m
}

func (m *usm) alloc(c contextID, kind device.Memory, size uint64) (hip.Address, error) {
	var s status
	var address hip.Address
	var properties *uint64
	if size > m.usualLimit && m.device.isIntelGPU() {
		properties = &[]uint64{intelMemoryFlags, intelUnrestrictedSize, 0}[0]
	}
	switch kind {
	case device.Local:
		address = m.allocDevice(c, m.device.id, properties, size, device.Alignment, &s)
	case device.Pinned:
		address = m.allocHost(c, properties, size, device.Alignment, &s)
	case device.Managed:
		address = m.allocShared(c, m.device.id, properties, size, device.Alignment, &s)
	}
	if address == 0 && (s == success || s == outOfResources) {
		return 0, device.ErrOutOfMemory
	}
	return address, s.asError("allocating USM")
}

func (m *usm) free(c contextID, _ device.Memory, address hip.Address) error {
	return m.release(c, address).asError("clMemFreeINTEL")
}

// A CPU reaches all memory anyway, and with these flags would visit every allocation at each launch.
func (m *usm) allowIndirectAccess(k *clKernel) error {
	if k.indirectAccess != 0 || !m.device.info.GPU {
		return nil
	}
	for _, kind := range []query{kernelIndirectHost, kernelIndirectDevice, kernelIndirectShared} {
		if s := m.device.setKernelInfo(k.id, kind, 4, unsafe.Pointer(new(uint32(1)))); s != success {
			return s.asError("clSetKernelExecInfo")
		}
	}
	k.indirectAccess = 1
	return nil
}
