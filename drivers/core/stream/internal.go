package stream

import (
	"cmp"
	"runtime"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// RunInternal runs commands apart from every stream, and waits. source is Go memory that they read, which it pins.
func (c *Context) RunInternal(commands func(device.Queue) error, source []byte) error {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(unsafe.SliceData(source))
	s, err := c.newStream(hip.StreamNonBlocking, device.Normal)
	if err != nil {
		return err
	}
	defer s.Release()
	s.Internal = true
	return cmp.Or(s.Enqueue(commands), s.Finish())
}

// QueueMemory reaches a device's memory through a queue that is no stream's.
type QueueMemory struct{ Queue device.Queue }

func (c QueueMemory) Read(from hip.Address, words []uint32) error {
	return c.withWords(words, func(at hip.Address, size uint64) error { return c.Queue.Copy(at, from, size) })
}

func (c QueueMemory) Write(to hip.Address, words ...uint32) error {
	return c.withWords(words, func(at hip.Address, size uint64) error { return c.Queue.Copy(to, at, size) })
}

func (c QueueMemory) withWords(words []uint32, command func(at hip.Address, size uint64) error) error {
	if len(words) == 0 {
		return nil
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&words[0])
	return c.Await(command(hip.Address(unsafe.Pointer(&words[0])), 4*uint64(len(words))))
}

// Await waits for a command, given the error of adding it.
func (c QueueMemory) Await(added error) error {
	if added != nil {
		return added
	}
	m, err := c.Queue.End()
	if err != nil {
		return err
	}
	defer m.Release()
	return m.Wait()
}
