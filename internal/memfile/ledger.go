package memfile

import (
	"errors"
	"os"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Ledger tells processes of one another's work: each piece has an entry, which begins and later ends.
type Ledger struct {
	*book
	references atomic.Int32
}

// Entry numbers a piece of work, from 1. Entry 0 ended long ago.
type Entry uint64

// Entries may end in any order, except those that share a line.
const lines = 4096

// book is the content of a ledger's file.
type book struct {
	latest, failed atomic.Uint64 // entries
	changes        atomic.Uint32 // a futex
	lines          [lines]struct {
		ended   atomic.Uint64 // the last such entry
		process atomic.Int32  // that began the last
	}
}

const bookSize = unsafe.Sizeof(book{})

// The ways in which work is lost.
var (
	ErrFailed    = errors.New("the work before it failed")
	ErrAbandoned = errors.New("the process that recorded it has ended")
)

// NewLedger starts a ledger in an empty file.
func NewLedger(file *os.File) (*Ledger, error) {
	if err := Fix(file, uint64(bookSize)); err != nil {
		return nil, err
	}
	return OpenLedger(file)
}

// OpenLedger returns the ledger in a file, with one reference.
func OpenLedger(file *os.File) (*Ledger, error) {
	address, err := Map(file, uint64(bookSize))
	if err != nil {
		return nil, err
	}
	return (&Ledger{book: (*book)(address.Pointer())}).Retain(), nil
}

// Retain adds a reference.
func (l *Ledger) Retain() *Ledger {
	l.references.Add(1)
	return l
}

// Release drops a reference.
func (l *Ledger) Release() {
	if l.references.Add(-1) == 0 {
		_ = unix.MunmapPtr(unsafe.Pointer(l.book), bookSize) // it fails only for a bad range
	}
}

// Latest returns the entry that began last.
func (l *Ledger) Latest() Entry { return Entry(l.latest.Load()) }

// Begin adds an entry, which this process must end.
func (l *Ledger) Begin() Entry {
	e := l.latest.Add(1)
	line := &l.lines[e%lines]
	if e > lines {
		// Once the line is this process's, nobody could tell that the last entry in it was abandoned.
		if _, err := l.Ended(Entry(e-lines), 0); errors.Is(err, ErrAbandoned) {
			line.ended.Store(e - lines)
		}
	}
	line.process.Store(int32(os.Getpid()))
	return Entry(e)
}

// End ends an entry, after the one before it in its line.
func (l *Ledger) End(e Entry, succeeded bool) {
	for ended := e <= lines; !ended; {
		ended, _ = l.Ended(e-lines, time.Second) // lost work has ended too
	}
	if !succeeded {
		l.failed.Store(uint64(e))
	}
	l.lines[e%lines].ended.Store(uint64(e))
	l.changes.Add(1)
	l.futex(futexWake, 1<<31-1, nil)
}

// Ended reports whether an entry has ended, after waiting at most so long. Lost work has, with an error.
func (l *Ledger) Ended(e Entry, patience time.Duration) (bool, error) {
	line := &l.lines[e%lines]
	for deadline := time.Now().Add(patience); ; {
		seen := l.changes.Load()
		if line.ended.Load() >= uint64(e) {
			if e != 0 && l.failed.Load() == uint64(e) {
				return true, ErrFailed
			}
			return true, nil
		}
		if left := time.Until(deadline); left > 0 {
			l.futex(futexWait, seen, new(unix.NsecToTimespec(left.Nanoseconds())))
		} else if !hasEnded(line.process.Load()) {
			return false, nil
		} else if line.ended.Load() < uint64(e) {
			return true, ErrAbandoned
		}
	}
}

const futexWait, futexWake = 0, 1

// futex may return for any reason, so its callers look again.
func (l *Ledger) futex(operation uintptr, value uint32, timeout *unix.Timespec) {
	_, _, _ = unix.Syscall6(unix.SYS_FUTEX, uintptr(unsafe.Pointer(&l.changes)), operation, uintptr(value), uintptr(unsafe.Pointer(timeout)), 0, 0)
}

// hasEnded is true of a process that its parent has yet to wait for, too.
func hasEnded(process int32) bool {
	fd, err := unix.PidfdOpen(int(process), 0)
	if err != nil {
		return errors.Is(err, unix.ESRCH)
	}
	defer unix.Close(fd)
	ready, _ := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, 0)
	return ready > 0
}
