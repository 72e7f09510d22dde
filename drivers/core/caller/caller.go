// Package caller describes the thread that makes a HIP call, and what follows from its ABI and its call site.
package caller

import (
	"hipicd/dispatch/hip"
	"hipicd/internal/process/entry"
)

// Caller describes the thread that makes a call.
type Caller struct {
	ABI  int // the major version of ROCm that its code was built for
	Site entry.CallSite
}

// Results holds the errors that ROCm's releases disagree on.
type Results struct {
	EmptyGrid, BlockTooLarge, EmptyFile hip.Error
	NullPointerIsUnregistered           bool
}

// LatestABI is the highest major version of ROCm that a caller may be built for.
const LatestABI = 7

var resultsByABI = [LatestABI + 1]Results{
	5: {hip.ErrorInvalidValue, hip.ErrorInvalidValue, hip.ErrorInvalidValue, false},
	6: {hip.ErrorInvalidConfiguration, hip.ErrorInvalidValue, hip.ErrorInvalidValue, false},
	7: {hip.ErrorInvalidValue, hip.ErrorInvalidConfiguration, hip.ErrorInvalidImage, true},
}

// Results gives those of the caller's ABI.
func (c Caller) Results() *Results { return &resultsByABI[c.ABI] }

// MayCompile refuses where a driver's compiler would hang: it works on other threads, and
// loads its output with dlopen.
func (c Caller) MayCompile() error {
	switch c.Site {
	case entry.UnknownSite:
		return entry.ErrNeedCallSite
	case entry.LoaderSite:
		return hip.ErrorNotSupported.Because("a kernel cannot be compiled under dlopen or dlclose: " +
			"move its first launch out of the library's constructor or destructor")
	case entry.OrdinarySite, entry.ExitSite:
	}
	return nil
}
