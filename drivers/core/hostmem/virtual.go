// Package hostmem gives virtual memory and IPC to devices that share the host's address space,
// with memory files and mmap.
package hostmem

import (
	"errors"
	"fmt"
	"math"
	"os"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/memfile"
)

// Memory implements device.VirtualMemory and device.IPC.
type Memory struct{}

// Sharing returns what Memory can do for a device.
func Sharing(info *device.Info) device.Sharing {
	sharing := device.Sharing{Virtual: info.ReachesPageable, Files: info.ReachesPageable}
	if info.ReachesPageable && info.LocalOnHost {
		sharing.IPC = "host"
	}
	return sharing
}

const (
	readWrite = unix.PROT_READ | unix.PROT_WRITE
	private   = unix.MAP_PRIVATE | unix.MAP_ANONYMOUS
	noFile    = -1
)

func failure(call string, err error) error {
	if errors.Is(err, unix.ENOMEM) {
		return fmt.Errorf("%w: %s", device.ErrOutOfMemory, call)
	}
	return os.NewSyscallError(call, err)
}

func mmap(address hip.Address, size uint64, protection, flags, fd int) (hip.Address, error) {
	mapped, err := unix.MmapPtr(fd, 0, address.Pointer(), uintptr(size), protection, flags)
	return hip.Address(mapped), failure("mmap", err)
}

func munmap(address hip.Address, size uint64) error {
	return failure("munmap", unix.MunmapPtr(address.Pointer(), uintptr(size)))
}

// Granularity implements device.VirtualMemory.
func (Memory) Granularity() uint64 { return uint64(os.Getpagesize()) }

// Reserve implements device.VirtualMemory.
func (Memory) Reserve(hint hip.Address, size uint64) (hip.Address, error) {
	return mmap(hint, size, unix.PROT_NONE, private, noFile)
}

// Unreserve implements device.VirtualMemory.
func (Memory) Unreserve(address hip.Address, size uint64) error { return munmap(address, size) }

var protections = [...]int{device.NoAccess: unix.PROT_NONE, device.ReadOnly: unix.PROT_READ, device.ReadWrite: readWrite}

// Protect implements device.VirtualMemory.
func (Memory) Protect(address hip.Address, size uint64, access device.Access) error {
	return failure("mprotect", unix.Mprotect(address.Bytes(size), protections[access]))
}

// Unmap implements device.VirtualMemory.
func (Memory) Unmap(address hip.Address, size uint64) error {
	_, err := mmap(address, size, unix.PROT_NONE, private|unix.MAP_FIXED, noFile)
	return err
}

// physical is held by a mapping that nothing uses, since a process may have few descriptors.
type physical struct {
	anchor hip.Address
	size   uint64
	file   *os.File // nil unless it can be exported
}

// newPhysical takes over the file.
func newPhysical(file *os.File, size uint64, exportable bool) (device.Physical, error) {
	// Mapping it writable shows at once whether the descriptor allows that.
	anchor, err := mmap(0, size, readWrite, unix.MAP_SHARED, int(file.Fd()))
	if err != nil || !exportable {
		file.Close()
		file = nil
	}
	return &physical{anchor, size, file}, err
}

// Create implements device.VirtualMemory.
func (Memory) Create(size uint64, exportable bool) (device.Physical, error) {
	file, err := memfile.New("hipicd-physical")
	if err != nil {
		return nil, err
	}
	if err := memfile.Fix(file, size); err != nil {
		file.Close()
		return nil, err
	}
	return newPhysical(file, size, exportable)
}

// Import implements device.VirtualMemory.
func (Memory) Import(fd int) (device.Physical, error) {
	own, err := memfile.Duplicate(fd)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(own), "imported memory")
	size, err := memfile.FixedSize(file)
	if err == nil && (size == 0 || size > math.MaxInt || size%uint64(os.Getpagesize()) != 0) {
		err = fmt.Errorf("its %d bytes are not whole pages", size)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return newPhysical(file, size, true)
}

func (p *physical) Size() uint64 { return p.size }

func (p *physical) Map(address hip.Address, size, offset uint64) error {
	// With an old size of 0, mremap maps the same pages again.
	_, err := unix.MremapPtr((p.anchor + hip.Address(offset)).Pointer(), 0, address.Pointer(), uintptr(size), unix.MREMAP_MAYMOVE|unix.MREMAP_FIXED)
	if err != nil {
		return failure("mremap", err)
	}
	return Memory{}.Protect(address, size, device.NoAccess)
}

func (p *physical) Export() (int, error) {
	if p.file == nil {
		return 0, device.ErrNotExportable
	}
	return memfile.Duplicate(int(p.file.Fd()))
}

func (p *physical) Release() error {
	if p.file != nil {
		p.file.Close()
	}
	return munmap(p.anchor, p.size)
}
