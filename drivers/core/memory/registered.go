package memory

import (
	"cmp"
	"math"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// registeredFlag marks the Pinned ranges that are the program's own memory. Copies take them as pageable.
const registeredFlag = 1 << 16

// IsRegistered reports whether a range came from hipHostRegister.
func IsRegistered(r pointers.Range) bool { return r.Flags&registeredFlag != 0 }

// MayHaveAliases reports whether the bytes of a range may be mapped at other addresses too.
func MayHaveAliases(r pointers.Range) bool { return r.Flags&(registeredFlag|sharingFlags) != 0 }

// ProgramFlags returns the flags that the program gave for a range.
func ProgramFlags(r pointers.Range) uint32 { return r.Flags &^ (registeredFlag | sharingFlags) }

// MapForKernels lets the device's kernels use a range of host memory, or says why they cannot.
func (c *Allocator) MapForKernels(r pointers.Range) error {
	own := !IsRegistered(r) && c.Reaches(r.Ordinal)
	switch {
	case own && c.Info.MapsPinned, !own && c.Info.ReachesPageable:
		return nil
	case IsRegistered(r) && r.Ordinal == c.Ordinal && c.Info.MapsHost:
		if err := c.mapHost(r); err != nil {
			return hip.ErrorNotSupported.Because("%s cannot map this host memory: %w", c.Info.Name, err)
		}
		return nil
	default:
		return hip.ErrorNotSupported.Because("%s cannot map this host memory", c.Info.Name)
	}
}

// isMapped uses msync, which does nothing when asynchronous but refuses a range with a hole.
func isMapped(address hip.Address, size uint64) bool {
	offset := uint64(address) % pages.Size
	_, _, errno := unix.Syscall(unix.SYS_MSYNC, uintptr(uint64(address)-offset), uintptr(size+offset), unix.MS_ASYNC)
	return errno != unix.ENOMEM
}

func (c call) HipHostRegister(address hip.Address, size uint64, flags uint32) error {
	const known = hip.HostRegisterPortable | hip.HostRegisterMapped | hip.HostRegisterIoMemory | hip.HostRegisterReadOnly |
		hip.ExtHostRegisterUncached
	if address == 0 || size == 0 || size > math.MaxInt64-min(uint64(address), math.MaxInt64) || flags&^known != 0 {
		return hip.ErrorInvalidValue
	}
	if !isMapped(address, size) {
		return hip.ErrorInvalidValue.Because("not all of the %d bytes at %#x are memory of the process", size, address)
	}
	r := pointers.Range{Base: address, Size: size, Ordinal: c.Ordinal, Kind: pointers.Pinned, Flags: flags | registeredFlag}
	if err := c.register(r); err != nil {
		return err
	}
	// Where copies gain nothing, other memory is mapped only when its device pointer is asked for: a driver may fail
	// every launch once the program has freed memory that is still mapped.
	if c.Info.PinsHost {
		_ = c.mapHost(r) // copies work without it, and hipHostGetDevicePointer gives the reason
	} else if flags&hip.HostRegisterMapped != 0 {
		_ = c.MapForKernels(r) // likewise
	}
	return c.Track(nil, device.Allocation{Base: address, Size: size, Use: device.OnHost})
}

func (c call) register(r pointers.Range) error {
	address := r.Base
	if c.ABI < 7 && c.hostPages.holds(address) { // it is about to be replaced
		if err := cmp.Or(c.Finish(), c.unmapHost(address)); err != nil {
			return err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// AMD's runtime before ROCm 7 allows this, so programs free without unregistering, and get the address again.
	if _, again := c.registered[address]; again && c.ABI < 7 {
		return replaceRange(r)
	}
	if !pointers.Add(r) {
		return hip.ErrorHostMemoryAlreadyRegistered
	}
	c.registered[address] = struct{}{}
	return nil
}

// replaceRange keeps the range that starts where r does, if r would overlap another.
func replaceRange(r pointers.Range) error {
	old, _ := pointers.Find(r.Base)
	pointers.Remove(r.Base)
	if !pointers.Add(r) {
		pointers.Add(old)
		return hip.ErrorHostMemoryAlreadyRegistered
	}
	return nil
}

func (c call) HipHostUnregister(address hip.Address) error {
	if address == 0 {
		return hip.ErrorInvalidValue
	}
	c.mu.Lock()
	_, found := c.registered[address]
	delete(c.registered, address)
	c.mu.Unlock()
	if !found {
		return hip.ErrorHostMemoryNotRegistered
	}
	defer c.RemoveRange(address)
	return cmp.Or(c.FinishWithPeers(), c.unmapHost(address)) // the program is about to free it
}
