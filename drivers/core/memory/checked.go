package memory

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
)

// Track tells the device's checker, if it has one, of memory that kernels may use from now on. With a stream, that is in its order.
func (c *Allocator) Track(s *stream.Stream, a device.Allocation) error {
	return c.tellChecker(s, func(q device.Queue) error { return c.Info.Checker.Track(q, a) })
}

// Retire undoes Track.
func (c *Allocator) Retire(s *stream.Stream, base hip.Address, size uint64) error {
	return c.tellChecker(s, func(q device.Queue) error { return c.Info.Checker.Retire(q, base, size) })
}

func (c *Allocator) tellChecker(s *stream.Stream, tell func(device.Queue) error) error {
	switch {
	case c.Info.Checker == nil:
		return nil
	case s == nil:
		return tell(nil)
	default:
		return s.Submit(tell)
	}
}

// trackRequest leaves a module's variables to the module.
func (c *Allocator) trackRequest(base hip.Address, r Request) error {
	a := device.Allocation{Base: base, Size: r.Size, Use: device.Unwritten}
	switch {
	case r.Kind == pointers.Module:
		return nil
	case r.Kind == pointers.Managed:
		a.Use = device.Anywhere
	case r.Kind == pointers.Pinned:
		a.Use = device.OnHost
	case r.Owner == ByRuntime || r.coherent:
		a.Use = device.Prepared
	}
	return c.Track(nil, a)
}

// RemoveRange makes the memory at base unknown, if it is not in a block. No work uses it.
func (c *Allocator) RemoveRange(base hip.Address) {
	if r, found := pointers.Find(base); found {
		_ = c.Retire(nil, base, r.Size) // only a queue can fail
	}
	pointers.Remove(base)
}
