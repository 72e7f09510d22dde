package core

import (
	"errors"
	"os"
	"time"

	"hipicd/dispatch/hip"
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
func (e *event) unshare() {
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
func (e *event) ledger() *memfile.Ledger {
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

func (c eventCall) hipIpcGetEventHandle(handle *hip.IpcEventHandle, of hip.Event) error {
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
			return failed(hip.ErrorOperatingSystem, "share the event", err)
		}
	}
	return store(handle, e.shared.handle)
}

// newSharedEvent takes account of a record that came before the event was shared.
func newSharedEvent(recorded *marker) (*sharedEvent, error) {
	file, ticket, err := memfile.Issue(eventPurpose)
	if err != nil {
		return nil, err
	}
	ledger, err := memfile.NewLedger(file)
	if err != nil {
		file.Close()
		return nil, err
	}
	if errors.Is(recorded.reached(), hip.ErrorNotReady) {
		entry := ledger.Retain().Begin()
		recorded.retain().whenReached(func(failure error) {
			defer ledger.Release()
			ledger.End(entry, failure == nil)
		})
	}
	return &sharedEvent{ledger, file, hip.IpcEventHandle{Reserved: ticket.Encode()}}, nil
}

func (c eventCall) hipIpcOpenEventHandle(opened *hip.Event, handle hip.IpcEventHandle) error {
	if opened == nil {
		return hip.ErrorInvalidValue
	}
	if err := refuseOwn(handle.Reserved); err != nil {
		return err
	}
	_, file, err := redeem(handle.Reserved, eventPurpose)
	if err != nil {
		return err
	}
	defer file.Close()
	ledger, err := memfile.OpenLedger(file)
	if err != nil {
		return failed(hip.ErrorMapFailed, "map the event", err)
	}
	var e *event
	if err = c.hipEventCreateWithFlags(opened, hip.EventInterprocess|hip.EventDisableTiming); err == nil {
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
func (s *stream) recordShared(ledger *memfile.Ledger) error {
	entry := ledger.Begin()
	end := func(status hip.Error) {
		defer ledger.Release()
		ledger.End(entry, status == hip.Success)
	}
	err := s.onHost(end)
	if err != nil {
		end(hip.ErrorLaunchFailure)
	}
	return err
}

func (s *stream) awaitShared(ledger *memfile.Ledger) error {
	entry := ledger.Latest()
	if ended, err := ledger.Ended(entry, 0); ended || err != nil {
		ledger.Release()
		return sharedEventError(err)
	}
	err := s.onHost(func(hip.Error) {
		defer ledger.Release()
		s.poll(func() (bool, error) { return ledger.Ended(entry, livenessInterval) })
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
	return failed(hip.ErrorLaunchFailure, "reach the shared event", err)
}

// isShared reports whether other processes may know the event.
func (e *event) isShared() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.shared != nil
}
