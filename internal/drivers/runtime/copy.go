package runtime

import (
	"cmp"
	"encoding/binary"
	"math"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/icd/pointers"
)

// allocated reports whether HIP allocated the memory at one end of a copy, so that it is not pageable.
// The router has dealt with other devices' memory.
func allocated(address hip.Address, size uint64) (bool, error) {
	r, known := pointers.Find(address)
	if address == 0 || (known && !r.Holds(address, size)) {
		return false, hip.ErrorInvalidValue
	}
	return known, nil
}

// copy goes by what the pointers are, whatever direction the caller names, as AMD's runtime does.
func (c call) copy(dst, src hip.Address, size uint64, kind hip.MemcpyKind, handle hip.Stream, wait bool) error {
	if size == 0 {
		return nil
	}
	toKnown, err := allocated(dst, size)
	fromKnown, err2 := allocated(src, size)
	s, err3 := c.stream(handle)
	switch {
	case cmp.Or(err, err2, err3) != nil:
		return cmp.Or(err, err2, err3)
	case (kind < 0 || kind > hip.MemcpyDefault) && kind != hip.MemcpyDeviceToDeviceNoCU:
		return hip.ErrorInvalidMemcpyDirection
	case !toKnown && !fromKnown && kind != hip.MemcpyHostToHost && kind != hip.MemcpyDefault:
		return hip.ErrorInvalidValue
	case dst == src:
		return nil
	case uint64(max(dst, src)-min(dst, src)) < size:
		return hip.ErrorInvalidValue.Because("the source and the destination overlap")
	}
	// The program may reuse pageable memory as soon as the call returns.
	return s.copy(dst, src, size, wait || !toKnown || !fromKnown)
}

func (s *stream) copy(dst, src hip.Address, size uint64, wait bool) error {
	err := s.submit(func(q device.Queue) error { return q.Copy(dst, src, size) })
	if err != nil || !wait {
		return err
	}
	return s.finish()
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
	if r.Kind != pointers.ManagedVariable && !isRegistered(r) && (r.Kind != pointers.Pinned || c.info.MapsPinned) {
		return s.submit(func(q device.Queue) error { return q.Fill(dst, pattern, size) })
	}
	// The device does not know this memory, so the host fills it.
	if err := c.hipStreamSynchronize(handle); err != nil {
		return err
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
