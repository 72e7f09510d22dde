package stream

import (
	"time"

	"golang.org/x/sys/unix"
)

// A poll pauses for a sixteenth of the time that it has waited, within these bounds.
const shortestPoll, longestPoll = 20 * time.Microsecond, 5 * time.Millisecond

// Poll runs in a stream's host tasks, and returns when a condition holds or the device has failed.
// If the condition cannot be read, the device fails, since later work would run too soon.
func (s *Stream) Poll(holds func() (bool, error)) { s.poll(holds, nil) }

// poll also looks again as soon as wake is closed.
func (s *Stream) poll(holds func() (bool, error), wake <-chan struct{}) {
	defer s.failedPolls.Store(0)
	for began := time.Now(); s.Failure() == nil; s.failedPolls.Add(1) {
		if drainAbandoned.Load() {
			select {} // the process is ending, and the drivers with it
		}
		done, err := holds()
		if err != nil {
			s.Context.fail("cannot go on waiting", err)
		}
		if done {
			return
		}
		pauseSince(began, wake)
	}
}

func pauseSince(began time.Time, wake <-chan struct{}) {
	if pause := min(max(time.Since(began)/16, shortestPoll), longestPoll); pause >= time.Millisecond {
		select {
		case <-time.After(pause):
		case <-wake:
		}
	} else {
		Nanosleep(pause)
	}
}

// Nanosleep sleeps in the kernel, since time.Sleep would round up to a millisecond.
func Nanosleep(pause time.Duration) {
	_ = unix.Nanosleep(new(unix.NsecToTimespec(pause.Nanoseconds())), nil)
}

// pollDuringValueWaits returns when the marker is reached or no stream of its device waits for a value.
// Some drivers spin in Wait, and the marker may lie behind such a stream.
func (m *Marker) pollDuringValueWaits() {
	for began := time.Now(); m.Stream.Context.valueWaits.Load() > 0; pauseSince(began, nil) {
		if reached, err := m.driver.Reached(); reached || err != nil {
			return
		}
	}
}
