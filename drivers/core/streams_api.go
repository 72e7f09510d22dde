package core

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles"
)

var streamHandles = handles.Type[hip.Stream, stream]{Kind: handles.Stream, Invalid: hip.ErrorContextIsDestroyed}

// stream opens the device if need be, and finds a stream.
func (c *context) stream(handle hip.Stream) (*stream, error) {
	if handle != 0 {
		return streamHandles.Find(handle)
	}
	err := c.open()
	return c.null, err
}

func (c *context) priorities() (least, greatest device.Priority) {
	if c.info.Priorities {
		return device.Low, device.High
	}
	return device.Normal, device.Normal
}

func (c streamCall) hipDeviceGetStreamPriorityRange(least, greatest *int32) error {
	low, high := c.priorities()
	storeIfAsked(least, int32(low))
	storeIfAsked(greatest, int32(high))
	return nil
}

func (c streamCall) hipStreamCreateWithPriority(handle *hip.Stream, flags uint32, priority int32) error {
	if handle == nil || flags&^hip.StreamNonBlocking != 0 {
		return hip.ErrorInvalidValue
	}
	if err := c.open(); err != nil {
		return err
	}
	least, greatest := c.priorities()
	s, err := c.newStream(flags, min(max(device.Priority(priority), greatest), least))
	if err != nil {
		return err
	}
	if s.handle, err = streamHandles.New(c.table, c.ordinal, s); err != nil {
		s.queue.Release()
		return err
	}
	c.register(s)
	return store(handle, s.handle)
}

// hipStreamDestroy returns at once; the stream's work goes on.
func (streamCall) hipStreamDestroy(handle hip.Stream) error { return destroyStream(handle) }

func destroyStream(handle hip.Stream) error {
	s, err := streamHandles.Free(handle)
	if err != nil {
		return err
	}
	if capturing() {
		streamCapturer.Leave(s)
	}
	s.afterWork(s.release)
	return nil
}

// atStreamEnd checks a stream's work. For the null stream, that includes the blocking streams'.
func (c *context) atStreamEnd(handle hip.Stream, check func(*marker) error) error {
	if err := c.checkMayWait(handle); err != nil {
		return err
	}
	if handle != 0 {
		s, err := streamHandles.Find(handle)
		if err != nil {
			return err
		}
		return s.atEnd(check)
	}
	for _, s := range c.allStreams() {
		if s.blocking() {
			if err := s.atEnd(check); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c streamCall) hipStreamQuery(handle hip.Stream) error {
	return c.atStreamEnd(handle, (*marker).reached)
}

func (c streamCall) hipStreamSynchronize(handle hip.Stream) error {
	defer c.onSynchronize()
	return c.atStreamEnd(handle, (*marker).wait)
}

func (c streamCall) hipStreamGetFlags(handle hip.Stream, flags *uint32) error {
	if handle == 0 {
		return hip.ErrorInvalidValue // as in AMD's runtime
	}
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	return store(flags, s.flags)
}

func (c streamCall) hipStreamGetPriority(handle hip.Stream, priority *int32) error {
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	return store(priority, int32(s.priority))
}

func (c streamCall) hipStreamGetDevice(_ hip.Stream, ordinal *int32) error {
	return store(ordinal, c.ordinal)
}

func (c streamCall) hipDeviceSynchronize() error {
	defer c.onSynchronize()
	return c.finish()
}
