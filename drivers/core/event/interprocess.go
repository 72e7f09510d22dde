package event

import (
	"errors"
	"os"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/ipc"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
	"hipicd/internal/memfile"
)

// sharedEvent is an event that other processes record and wait for too. The host passes its state
// between streams and a ledger, so it works on any device.
type sharedEvent struct {
	*memfile.Ledger
	file   *os.File // nil where the event was opened
	handle hip.IpcEventHandle
}

const eventPurpose = "event"

// livenessInterval is how long a wait for another process lasts before it looks whether that has ended.
const livenessInterval = 50 * time.Millisecond

// unshare ends the event's handle. Waits and records in flight keep the ledger.
func (e *Event) unshare() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.shared == nil {
		return
	}
	if e.shared.file != nil {
		e.shared.file.Close()
	}
	e.shared.Release()
	e.shared = nil
}

// ledger returns a reference to that of a shared event, and else nil.
func (e *Event) ledger() *memfile.Ledger {
	if e.flags&hip.EventInterprocess == 0 {
		return nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.shared == nil {
		return nil
	}
	return e.shared.Retain()
}

func (c call) HipIpcGetEventHandle(handle *hip.IpcEventHandle, of hip.Event) error {
	e, err := eventHandles.Find(of)
	if err != nil || handle == nil {
		return hip.ErrorInvalidValue
	}
	if e.flags&hip.EventInterprocess == 0 {
		return hip.ErrorInvalidHandle
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.shared == nil {
		if e.shared, err = newSharedEvent(e.marker); err != nil {
			return reply.Failed(hip.ErrorOperatingSystem, "share the event", err)
		}
	}
	return reply.Store(handle, e.shared.handle)
}

// newSharedEvent takes account of a record that came before the event was shared.
func newSharedEvent(recorded *stream.Marker) (*sharedEvent, error) {
	file, ticket, err := memfile.Issue(eventPurpose)
	if err != nil {
		return nil, err
	}
	ledger, err := memfile.NewLedger(file)
	if err != nil {
		file.Close()
		return nil, err
	}
	if errors.Is(recorded.Query(), hip.ErrorNotReady) {
		entry := ledger.Retain().Begin()
		recorded.Retain().WhenReached(func(failure error) {
			defer ledger.Release()
			ledger.End(entry, failure == nil)
		})
	}
	return &sharedEvent{ledger, file, hip.IpcEventHandle{Reserved: ticket.Encode()}}, nil
}

func (c call) HipIpcOpenEventHandle(opened *hip.Event, handle hip.IpcEventHandle) error {
	if opened == nil {
		return hip.ErrorInvalidValue
	}
	if err := ipc.RefuseOwn(handle.Reserved); err != nil {
		return err
	}
	_, file, err := ipc.Redeem(handle.Reserved, eventPurpose)
	if err != nil {
		return err
	}
	defer file.Close()
	ledger, err := memfile.OpenLedger(file)
	if err != nil {
		return reply.Failed(hip.ErrorMapFailed, "map the event", err)
	}
	var e *Event
	if err = c.HipEventCreateWithFlags(opened, hip.EventInterprocess|hip.EventDisableTiming); err == nil {
		e, err = eventHandles.Find(*opened)
	}
	if err != nil {
		ledger.Release()
		return err
	}
	e.shared = &sharedEvent{Ledger: ledger, handle: handle}
	return nil
}

// The functions that follow take over a reference to the ledger.

// recordShared holds the stream until the ledger shows the record as ended, so that a finished stream means a reached event everywhere.
func recordShared(s *stream.Stream, ledger *memfile.Ledger) error {
	entry := ledger.Begin()
	end := func(status hip.Error) {
		defer ledger.Release()
		ledger.End(entry, status == hip.Success)
	}
	err := s.OnHost(end)
	if err != nil {
		end(hip.ErrorLaunchFailure)
	}
	return err
}

func awaitShared(s *stream.Stream, ledger *memfile.Ledger) error {
	entry := ledger.Latest()
	if ended, err := ledger.Ended(entry, 0); ended || err != nil {
		ledger.Release()
		return sharedEventError(err)
	}
	err := s.OnHost(func(hip.Error) {
		defer ledger.Release()
		s.Poll(func() (bool, error) { return ledger.Ended(entry, livenessInterval) })
	})
	if err != nil {
		ledger.Release()
	}
	return err
}

func queryShared(ledger *memfile.Ledger) error {
	defer ledger.Release()
	ended, err := ledger.Ended(ledger.Latest(), 0)
	if err == nil && !ended {
		return hip.ErrorNotReady
	}
	return sharedEventError(err)
}

func synchronizeShared(ledger *memfile.Ledger) error {
	defer ledger.Release()
	for entry := ledger.Latest(); ; {
		if ended, err := ledger.Ended(entry, livenessInterval); ended || err != nil {
			return sharedEventError(err)
		}
	}
}

func sharedEventError(err error) error {
	return reply.Failed(hip.ErrorLaunchFailure, "reach the shared event", err)
}

// IsShared reports whether other processes may know the event.
func (e *Event) IsShared() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.shared != nil
}
