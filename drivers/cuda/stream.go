package cuda

// #include "api.h"
import "C"

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/drivers/device/gated"
	"hipicd/internal/log"
)

// stream implements gated.Direct. Nothing in it ever waits for the host, so it can hold up neither the streams that share
// its hardware queue nor the calls that wait for the whole context.
type stream struct {
	*context
	stream C.CUstream
	used   bool    // it has had a command
	last   *marker // after the latest command, or nil
	// mayRunLong says that it has had a kernel or a wait since it was last seen idle. releases.starting guards it.
	mayRunLong bool
}

func (c *context) NewGate() (device.Gate, error) { return gated.NewGate(), nil }

// NewQueue makes a stream that ignores CUDA's legacy default stream, on which the program's own CUDA code may work.
func (c *context) NewQueue(priority device.Priority) (device.Queue, error) {
	var handle C.CUstream
	r := C.cuStreamCreateWithPriority(c.api, &handle, C.CU_STREAM_NON_BLOCKING, c.priorities[priority])
	if err := c.check("cuStreamCreateWithPriority", r); err != nil {
		return nil, err
	}
	s := &stream{context: c, stream: handle}
	c.releases.watch(s)
	return gated.NewQueue(s), nil
}

func (s *stream) Release() {
	s.setLast(nil)
	s.releases.forget(s)
	s.warn("cuStreamDestroy", C.cuStreamDestroy_v2(s.api, s.stream))
}

func (s *stream) Fail(err error) {
	if s.Spoiled() == nil && s.reportFailure(hip.ErrorLaunchFailure) {
		log.Errorf("%s refused a command that had waited for the host: %v", s.info.Name, err)
	}
}

// isBusy is false after a failure, which the stream's next call reports.
func (s *stream) isBusy() bool { return C.cuStreamQuery(s.api, s.stream) == C.CUDA_ERROR_NOT_READY }

// setLast comes with each command. It takes over a reference to the marker that follows the command, if there is one.
func (s *stream) setLast(m *marker) {
	if s.last != nil {
		s.last.Release()
	}
	s.used, s.last = true, m
}

func (s *stream) Mark() (gated.Marker, error) { return s.record(timed) }

// End adds nothing where it can, so a stream that has passed a gate is found idle at once.
func (s *stream) End() (gated.Marker, error) {
	switch {
	case !s.used:
		return nil, nil
	case s.last != nil:
		s.last.Retain()
		return s.last, nil
	default:
		return s.record(untimed)
	}
}

// record returns no marker after a fault, since all work is then over.
func (s *stream) record(kind eventKind) (gated.Marker, error) {
	m, err := s.newMarker(kind)
	if err == nil {
		if err = s.check("cuEventRecord", C.cuEventRecord(s.api, m.event, s.stream)); err == nil {
			m.Retain()
			s.setLast(m)
			return m, nil
		}
		m.Release()
	}
	if s.Spoiled() != nil {
		return nil, nil
	}
	return nil, err
}

func (s *stream) After(m gated.Marker) error {
	s.setLast(nil)
	s.releases.starting.RLock()
	defer s.releases.starting.RUnlock()
	s.mayRunLong = true
	return s.check("cuStreamWaitEvent", C.cuStreamWaitEvent(s.api, s.stream, m.(*marker).event, 0))
}

// Prefetch only warns of a failure, as Advise does.
func (s *stream) Prefetch(address hip.Address, size uint64, toHost bool) error {
	if !s.info.TakesAdvice {
		return nil
	}
	target := s.id
	if toHost {
		target = C.CU_DEVICE_CPU
	}
	s.setLast(nil)
	s.warn("cuMemPrefetchAsync", C.cuMemPrefetchAsync(s.api, C.CUdeviceptr(address), C.size_t(size), target, s.stream))
	return nil
}

var adviceValues = [...]C.CUmem_advise{
	device.ReadMostly:    C.CU_MEM_ADVISE_SET_READ_MOSTLY,
	device.NotReadMostly: C.CU_MEM_ADVISE_UNSET_READ_MOSTLY,
	device.Preferred:     C.CU_MEM_ADVISE_SET_PREFERRED_LOCATION,
	device.NotPreferred:  C.CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION,
}

// Advise takes effect at once, since CUDA's advice belongs to no stream.
func (s *stream) Advise(address hip.Address, size uint64, advice device.Advice) error {
	s.warn("cuMemAdvise", C.cuMemAdvise(s.api, C.CUdeviceptr(address), C.size_t(size), adviceValues[advice], s.id))
	return nil
}
