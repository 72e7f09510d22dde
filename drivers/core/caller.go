package core

import (
	"hipicd/dispatch/hip"
	"hipicd/internal/process/entry"
)

// Caller describes the thread that makes a call.
type Caller struct {
	ABI  int // the major version of ROCm that its code was built for
	Site entry.CallSite
}

// results holds the errors that ROCm's releases disagree on.
type results struct {
	emptyGrid, blockTooLarge, emptyFile hip.Error
	nullPointerIsUnregistered           bool
}

// latestABI is the highest major version of ROCm that a caller may be built for.
const latestABI = 7

var resultsByABI = [latestABI + 1]results{
	5: {hip.ErrorInvalidValue, hip.ErrorInvalidValue, hip.ErrorInvalidValue, false},
	6: {hip.ErrorInvalidConfiguration, hip.ErrorInvalidValue, hip.ErrorInvalidValue, false},
	7: {hip.ErrorInvalidValue, hip.ErrorInvalidConfiguration, hip.ErrorInvalidImage, true},
}

func (c Caller) results() *results { return &resultsByABI[c.ABI] }

// mayCompile refuses where a driver's compiler would hang: it works on other threads, and
// loads its output with dlopen.
func (c Caller) mayCompile() error {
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
