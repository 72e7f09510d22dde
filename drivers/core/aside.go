package core

import (
	"cmp"
	"runtime"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// runInternal runs commands apart from every stream, and waits. source is Go memory that they read, which it pins.
func (c *context) runInternal(commands func(device.Queue) error, source []byte) error {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(unsafe.SliceData(source))
	s, err := c.newStream(hip.StreamNonBlocking, device.Normal)
	if err != nil {
		return err
	}
	defer s.release()
	s.internal = true
	return cmp.Or(s.enqueue(commands), s.finish())
}

// queueMemory reaches a device's memory through a queue that is no stream's.
type queueMemory struct{ queue device.Queue }

func (c queueMemory) Read(from hip.Address, words []uint32) error {
	return c.withWords(words, func(at hip.Address, size uint64) error { return c.queue.Copy(at, from, size) })
}

func (c queueMemory) Write(to hip.Address, words ...uint32) error {
	return c.withWords(words, func(at hip.Address, size uint64) error { return c.queue.Copy(to, at, size) })
}

func (c queueMemory) withWords(words []uint32, command func(at hip.Address, size uint64) error) error {
	if len(words) == 0 {
		return nil
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&words[0])
	return c.await(command(hip.Address(unsafe.Pointer(&words[0])), 4*uint64(len(words))))
}

// await waits for a command, given the error of adding it.
func (c queueMemory) await(added error) error {
	if added != nil {
		return added
	}
	m, err := c.queue.End()
	if err != nil {
		return err
	}
	defer m.Release()
	return m.Wait()
}
