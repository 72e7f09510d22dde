package cache

import (
	"errors"
	"os"
	"syscall"
	"time"

	"hipicd/internal/log"
)

const lockPoll = 10 * time.Millisecond

// lock waits until no other process is making the entry at path, and keeps others waiting until
// unlock. Entries are safe without it, so it gives up where it must. It is a POSIX record lock:
// the kernel ends that with its process, and unlike flock's, a forked child does not keep it.
func (c *Cache) lock(path string) (unlock func()) {
	_ = os.MkdirAll(c.folder, 0o700) // opening the file fails too
	file, err := os.OpenFile(path+".lock", os.O_RDWR|os.O_CREATE|syscall.O_NOFOLLOW, 0o600)
	if err != nil {
		return func() {}
	}
	deadline := time.Now().Add(c.lockWait)
	for waited := false; heldByAnother(file); waited = true {
		if !waited {
			log.Infof("cache: waiting for the process that holds %s", file.Name())
		}
		if time.Now().After(deadline) {
			log.Warnf("cache: another process has held %s for %v; going on without it", file.Name(), c.lockWait)
			break
		}
		time.Sleep(lockPoll)
	}
	return func() {
		os.Remove(file.Name())
		file.Close()
	}
}

// heldByAnother takes the lock if it can. A file system without locks has no holder.
func heldByAnother(file *os.File) bool {
	err := syscall.FcntlFlock(file.Fd(), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK})
	return errors.Is(err, syscall.EAGAIN) || errors.Is(err, syscall.EACCES)
}
