package runtime

import (
	"cmp"
	"encoding/binary"
	"math"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/icd/pointers"
)

// stagingSize bounds the buffer through which two devices exchange data.
const stagingSize = 4 << 20

// region is one end of a copy, or the target of a fill.
type region struct {
	address hip.Address
	known   bool     // HIP allocated it, so it is not pageable
	home    *context // nil for host memory
}

func findRegion(address hip.Address, size uint64) (region, error) {
	r, known := pointers.Find(address)
	if address == 0 || (known && !r.Holds(address, size)) {
		return region{}, hip.ErrorInvalidValue
	}
	if known && !r.Kind.OnHost() {
		return region{address, true, contexts[r.Ordinal]}, nil
	}
	return region{address: address, known: known}, nil
}

// reaches reports whether the context's queues can copy to and from a region.
func (c *context) reaches(r region) bool { return r.home == nil || r.home == c }

// copy goes by what the pointers are, whatever direction the caller names, as AMD's runtime does.
func (c call) copy(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream, wait bool) error {
	if size == 0 {
		return nil
	}
	to, err := findRegion(dst, size)
	from, err2 := findRegion(src, size)
	s, err3 := c.stream(handle)
	switch {
	case cmp.Or(err, err2, err3) != nil:
		return cmp.Or(err, err2, err3)
	case (kind < 0 || kind > hip.MemcpyDefault) && kind != hip.MemcpyDeviceToDeviceNoCU:
		return hip.ErrorInvalidMemcpyDirection
	case !to.known && !from.known && kind != hip.MemcpyHostToHost && kind != hip.MemcpyDefault:
		return hip.ErrorInvalidValue
	case dst == src:
		return nil
	case uint64(max(dst, src)-min(dst, src)) < size:
		return hip.ErrorInvalidValue.Because("the source and the destination overlap")
	case !c.reaches(to) || !c.reaches(from):
		if err := c.hipStreamSynchronize(handle); err != nil {
			return err
		}
		return copyElsewhere(to, from, size)
	}
	// The program may reuse pageable memory as soon as the call returns.
	return s.copy(dst, src, size, wait || !to.known || !from.known)
}

func (s *stream) copy(dst, src hip.Address, size uint64, wait bool) error {
	err := s.submit(func(q device.Queue) error { return q.Copy(dst, src, size) })
	if err != nil || !wait {
		return err
	}
	return s.finish()
}

// copyElsewhere copies on the null streams of the devices that own the memory, and waits.
func copyElsewhere(to, from region, size uint64) error {
	if to.home == nil || from.home == nil || to.home == from.home {
		return cmp.Or(to.home, from.home).null.copy(to.address, from.address, size, true)
	}
	staging, err := from.home.allocate(request{kind: pointers.Pinned, size: min(size, stagingSize), owner: byRuntime})
	if err != nil {
		return err
	}
	for done := uint64(0); done < size && err == nil; done += stagingSize {
		part := min(size-done, stagingSize)
		if err = from.home.null.copy(staging, from.address+hip.Address(done), part, true); err == nil {
			err = to.home.null.copy(to.address+hip.Address(done), staging, part, true)
		}
	}
	return cmp.Or(err, from.home.free(staging))
}

func (c call) hipMemcpyWithStream(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	return c.copy(dst, src, size, kind, handle, true)
}

func (c call) hipMemcpyAsync(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream) error {
	return c.copy(dst, src, size, kind, handle, false)
}

func (c call) fill(dst hip.Address, pattern []byte, count uint64, handle hip.Stream) error {
	if count == 0 {
		return nil
	}
	width := uint64(len(pattern))
	size := count * width
	r, known := pointers.Find(dst)
	if !known || count > math.MaxUint64/width || !r.Holds(dst, size) || uint64(dst)%width != 0 {
		return hip.ErrorInvalidValue
	}
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	fill := func(q device.Queue) error { return q.Fill(dst, pattern, size) }
	if r.Ordinal == c.ordinal && r.Kind != pointers.ManagedVariable && !isRegistered(r) &&
		(r.Kind != pointers.Pinned || c.info.MapsPinned) {
		return s.submit(fill)
	}
	// This device's queues cannot fill the memory.
	if err := c.hipStreamSynchronize(handle); err != nil {
		return err
	}
	if !r.Kind.OnHost() {
		home := contexts[r.Ordinal].null
		return cmp.Or(home.submit(fill), home.finish())
	}
	memory := dst.Bytes(size)
	for done := copy(memory, pattern); done < len(memory); {
		done += copy(memory[done:], memory[:done])
	}
	return nil
}

func (c call) hipMemsetD8Async(dst hip.Address, value uint8, count uint64, handle hip.Stream) error {
	return c.fill(dst, []byte{value}, count, handle)
}

func (c call) hipMemsetD16Async(dst hip.Address, value uint16, count uint64, handle hip.Stream) error {
	return c.fill(dst, binary.NativeEndian.AppendUint16(nil, value), count, handle)
}

func (c call) hipMemsetD32Async(dst hip.Address, value int32, count uint64, handle hip.Stream) error {
	return c.fill(dst, binary.NativeEndian.AppendUint32(nil, uint32(value)), count, handle)
}
