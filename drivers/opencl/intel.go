package opencl

import (
	"strings"
	"sync/atomic"
	"time"
)

// Intel's CPU runtime has two habits that this driver works around.
//
// It lists the pending commands of each USM allocation, and searches that list as each one ends, so a long queue takes
// quadratic time. Kernels therefore get their pointers as SVM, and short copies and fills are native kernels.
//
// It also lends a thread that waits for an event to any queue, whose kernel may be spinning until that thread goes on.

// maxNativeTransfer is the size from which the runtime's own commands, which use all cores, dwarf its search.
const maxNativeTransfer = 256 << 10

// How often a thread that waits aside looks at its event itself.
const firstLook, longestLook = time.Millisecond, 50 * time.Millisecond

func (d *clDevice) isIntelCPU() bool {
	return !d.info.GPU && strings.HasPrefix(d.name, "Intel")
}

func (d *clDevice) transfersNatively(size uint64) bool {
	return d.copiesBoxes && size <= maxNativeTransfer && d.isIntelCPU()
}

// asideWaits counts the threads that the runtime has been lent.
var asideWaits atomic.Int64

// Lingers implements device.Lingerer.
func (*context) Lingers() bool { return asideWaits.Load() > 0 }

// WaitAside lends the runtime another thread. If that is caught in a kernel, the caller still sees the event end.
func (e *event) WaitAside() error {
	if !e.on.isIntelCPU() {
		return e.Wait()
	}
	if spinUntil(e.isComplete) {
		return nil
	}
	e.on.retainEvent(e.id)
	done := make(chan error, 1)
	asideWaits.Add(1)
	go func() {
		err := e.block()
		e.Release()
		asideWaits.Add(-1)
		done <- err
	}()
	for pause := firstLook; ; pause = min(pause+pause/4, longestLook) {
		select {
		case err := <-done:
			return err
		case <-time.After(pause):
			if reached, err := e.Reached(); reached || err != nil {
				return err
			}
		}
	}
}
