// Package entry holds what is common to the Go functions that C calls.
package entry

/*
#cgo CFLAGS: -Wall -Wextra
#include "../call_site.h"
#include "exports.h"
*/
import "C"

import (
	"errors"
	"runtime"
	"runtime/debug"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/internal/log"
)

// CallSite tells what the calling thread is in the middle of. call_site.h describes each value.
type CallSite int32

// The call sites.
const (
	UnknownSite  CallSite = C.HIPICD_SITE_UNKNOWN
	OrdinarySite CallSite = C.HIPICD_SITE_ORDINARY
	LoaderSite   CallSite = C.HIPICD_SITE_LOADER
	ExitSite     CallSite = C.HIPICD_SITE_EXIT
)

// ErrNeedCallSite makes the C side find out the CallSite, which Go cannot, and repeat the call.
const ErrNeedCallSite hip.Error = C.HIPICD_NEED_CALL_SITE

// Recover keeps a panic from reaching the program. Every export defers it, with its result and the value that means failure.
func Recover[T ~int32 | ~uint32 | ~uint64 | ~uintptr | ~bool](result *T, failure T) {
	if cause := recover(); cause != nil {
		log.Errorf("internal error: %v", cause)
		log.Debugf("%s", debug.Stack())
		*result = failure
	}
}

// Status turns an error into a hipError_t, and logs its message if it has one.
func Status(err error, doing func() string) hip.Error {
	if err == nil {
		return hip.Success
	}
	if code, bare := err.(hip.Error); bare { //nolint:errorlint // a wrapped code has a message to show
		return code
	}
	log.Errorf("%s: %v", doing(), err)
	if code, ok := errors.AsType[hip.Error](err); ok {
		return code
	}
	return hip.ErrorUnknown
}

var raising sync.Mutex

// hipicd_go_ready returns once Go has started, and has a processor for each of so many threads and
// some for itself. A thread keeps its processor between calls, so with fewer they would take turns.
//
//export hipicd_go_ready
func hipicd_go_ready(threads C.int) {
	const spare, most = 2, 256
	raising.Lock()
	defer raising.Unlock()
	if have := runtime.GOMAXPROCS(0); have < int(threads)+spare && have < most {
		runtime.GOMAXPROCS(2 * have)
	}
}
