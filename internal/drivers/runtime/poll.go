package runtime

import (
	"time"

	"golang.org/x/sys/unix"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/log"
)

// A poll pauses for a sixteenth of the time that it has waited, within these bounds.
const shortestPoll, longestPoll = 20 * time.Microsecond, 5 * time.Millisecond

// poll runs in a stream's chores, and returns when a condition holds or the device has failed.
// If the condition cannot be read, the device fails, since later work would run too soon.
func (s *stream) poll(holds func() (bool, error)) {
	defer s.vainPolls.Store(0)
	for began := time.Now(); s.failure() == nil; s.vainPolls.Add(1) {
		if gaveUp.Load() {
			select {} // the process is ending, and the drivers with it
		}
		done, err := holds()
		if err != nil {
			log.Errorf("a stream of device %d cannot go on waiting: %v", s.context.ordinal, err)
			s.context.hostcalls.failed.CompareAndSwap(0, int32(hip.ErrorLaunchFailure))
		}
		if done {
			return
		}
		if pause := min(max(time.Since(began)/16, shortestPoll), longestPoll); pause >= time.Millisecond {
			time.Sleep(pause)
		} else { // time.Sleep would round up to a millisecond
			_ = unix.Nanosleep(new(unix.NsecToTimespec(pause.Nanoseconds())), nil)
		}
	}
}
