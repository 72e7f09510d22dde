package core

import (
	"cmp"
	"runtime"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// aside runs commands apart from every stream, and waits. source is Go memory that they read.
func (c *context) aside(commands func(device.Queue) error, source []byte) error {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(unsafe.SliceData(source))
	s, err := c.newStream(hip.StreamNonBlocking, device.Normal)
	if err != nil {
		return err
	}
	defer s.release()
	s.apart = true
	return cmp.Or(s.enqueue(commands), s.finish())
}

// copies reaches a device's memory through a queue that is no stream's.
type copies struct{ queue device.Queue }

func (c copies) Read(from hip.Address, words []uint32) error {
	return c.withWords(words, func(at hip.Address, size uint64) error { return c.queue.Copy(at, from, size) })
}

func (c copies) Write(to hip.Address, words ...uint32) error {
	return c.withWords(words, func(at hip.Address, size uint64) error { return c.queue.Copy(to, at, size) })
}

func (c copies) withWords(words []uint32, command func(at hip.Address, size uint64) error) error {
	if len(words) == 0 {
		return nil
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&words[0])
	return c.await(command(hip.Address(unsafe.Pointer(&words[0])), 4*uint64(len(words))))
}

// await waits for a command, given the error of adding it.
func (c copies) await(added error) error {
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
