package stream

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles"
)

var streamHandles = handles.Type[hip.Stream, Stream]{Kind: handles.Stream, Invalid: hip.ErrorContextIsDestroyed}

// Stream opens the device if need be, and finds a stream.
func (c *Context) Stream(handle hip.Stream) (*Stream, error) {
	if handle != 0 {
		return streamHandles.Find(handle)
	}
	err := c.Open()
	return c.Null, err
}

func (c *Context) priorities() (least, greatest device.Priority) {
	if c.Info.Priorities {
		return device.Low, device.High
	}
	return device.Normal, device.Normal
}

func (c call) HipDeviceGetStreamPriorityRange(least, greatest *int32) error {
	low, high := c.priorities()
	reply.StoreIfAsked(least, int32(low))
	reply.StoreIfAsked(greatest, int32(high))
	return nil
}

func (c call) HipStreamCreateWithPriority(handle *hip.Stream, flags uint32, priority int32) error {
	if handle == nil || flags&^hip.StreamNonBlocking != 0 {
		return hip.ErrorInvalidValue
	}
	if err := c.Open(); err != nil {
		return err
	}
	least, greatest := c.priorities()
	s, err := c.newStream(flags, min(max(device.Priority(priority), greatest), least))
	if err != nil {
		return err
	}
	if s.Handle, err = streamHandles.New(c.Table, c.Ordinal, s); err != nil {
		s.queue.Release()
		return err
	}
	c.register(s)
	return reply.Store(handle, s.Handle)
}

// HipStreamDestroy returns at once; the stream's work goes on.
func (call) HipStreamDestroy(handle hip.Stream) error { return destroyStream(handle) }

func destroyStream(handle hip.Stream) error {
	s, err := streamHandles.Free(handle)
	if err != nil {
		return err
	}
	if Capturing() {
		capturer.Leave(s)
	}
	s.AfterWork(s.Release)
	return nil
}

// atStreamEnd checks a stream's work. For the null stream, that includes the blocking streams'.
func (c *Context) atStreamEnd(handle hip.Stream, check func(*Marker) error) error {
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
	for _, s := range c.unfinished.all() {
		if s.blocking() {
			if err := s.atEnd(check); err != nil {
				return err
			}
		}
	}
	return c.Failure()
}

func (c call) HipStreamQuery(handle hip.Stream) error {
	return c.atStreamEnd(handle, (*Marker).Query)
}

func (c call) HipStreamSynchronize(handle hip.Stream) error {
	defer c.OnSynchronize()
	return c.atStreamEnd(handle, (*Marker).Wait)
}

func (c call) HipStreamGetFlags(handle hip.Stream, flags *uint32) error {
	if handle == 0 {
		return hip.ErrorInvalidValue // as in AMD's runtime
	}
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	return reply.Store(flags, s.flags)
}

func (c call) HipStreamGetPriority(handle hip.Stream, priority *int32) error {
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	return reply.Store(priority, int32(s.priority))
}

func (c call) HipStreamGetDevice(_ hip.Stream, ordinal *int32) error {
	return reply.Store(ordinal, c.Ordinal)
}

func (c call) HipDeviceSynchronize() error {
	defer c.OnSynchronize()
	return c.Finish()
}
