// Package pool runs the commands of in-order queues on the process's cores. It is C, since Go's scheduler takes tens of
// microseconds to hand work to another thread, and takes a core away from a long call. pool.h is its face for those who add tasks.
package pool

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter -D_GNU_SOURCE
#include "pool.h"
*/
import "C"

import (
	"fmt"
	"os"
	"runtime"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// Cores is how many threads the calling thread's affinity mask and the process's cgroups allow to run at once.
func Cores() int {
	cores := runtime.NumCPU()
	if mask := new(unix.CPUSet); unix.SchedGetaffinity(0, mask) == nil { // the program may have changed it since Go started
		cores = mask.Count()
	}
	return withinQuotas(cores, os.DirFS("/"))
}

// MaxThreads is the most that Configure takes.
const MaxThreads = C.HIPICD_POOL_MAX_THREADS

var configured sync.Once

// Configure says how many threads may run at once, and lets them use the calling thread's cores. Only its first call counts.
func Configure(threads int) { configured.Do(func() { C.hipicd_pool_configure(C.uint32_t(threads)) }) }

// Start comes after Configure, and before the first queue.
var Start = sync.OnceValue(func() error {
	if errno := C.hipicd_pool_start(); errno != 0 {
		return fmt.Errorf("cannot start a thread: %w", syscall.Errno(errno))
	}
	return nil
})

// spares keeps what C never frees, for its next user.
type spares[T comparable] struct {
	mu   sync.Mutex
	list []T
}

// take returns the zero value if there is none.
func (s *spares[T]) take() (spare T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n := len(s.list); n > 0 {
		spare, s.list = s.list[n-1], s.list[:n-1]
	}
	return spare
}

func (s *spares[T]) put(spare T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.list = append(s.list, spare)
}
