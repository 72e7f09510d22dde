package core

import (
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/loader"
)

// unsafeSince holds the calls whose effect a graph could not repeat, with the first ABI that refuses
// them during a capture. The modes of the capture and of the thread decide whether it does.
var unsafeSince = map[string]int{
	"hipMalloc": 5, "hipHostMalloc": 5, "hipFree": 5, "hipHostFree": 5, "hipHostRegister": 5, "hipHostUnregister": 5,
	"hipMallocPitch": 5, "hipMalloc3D": 5, "hipMemAllocPitch": 5, "hipExtMallocWithFlags": 5,
	"hipMallocArray": 5, "hipMalloc3DArray": 5, "hipArrayCreate": 5, "hipArray3DCreate": 5, "hipFreeArray": 5,
	"hipMallocMipmappedArray": 5, "hipMipmappedArrayCreate": 5, "hipMipmappedArrayDestroy": 5,
	"hipMallocManaged": 7, "hipMemAdvise": 7,
	"hipMemPoolCreate": 7, "hipMemPoolDestroy": 7, "hipMemPoolSetAttribute": 7, "hipMemPoolSetAccess": 7, "hipDeviceSetMemPool": 7,
}

// checkDuringCapture applies the rules that need no argument of the call.
func (c call) checkDuringCapture(slot Slot) error {
	name := slot.String()
	if since, isUnsafe := unsafeSince[name]; isUnsafe && c.ABI >= since {
		return checkSafe()
	}
	if name != "hipDeviceSynchronize" || loader.CallingThread().CaptureMode == hip.StreamCaptureModeRelaxed {
		return nil
	}
	thread := unix.Gettid()
	return failCaptures(func(s *stream, in *capture) bool {
		return s.context == c.context && (in.thread == thread || in.mode == hip.StreamCaptureModeGlobal)
	}, hip.ErrorStreamCaptureUnsupported.Because("a stream of the device is capturing"))
}

// checkSafe refuses an unsafe call during this thread's capture, and in global mode during any thread's.
func checkSafe() error {
	mode, thread := loader.CallingThread().CaptureMode, unix.Gettid()
	if mode == hip.StreamCaptureModeRelaxed {
		return nil
	}
	return failCaptures(func(_ *stream, in *capture) bool {
		return (in.thread == thread && in.mode != hip.StreamCaptureModeRelaxed) ||
			(mode == hip.StreamCaptureModeGlobal && in.mode == hip.StreamCaptureModeGlobal)
	}, hip.ErrorStreamCaptureUnsupported.Because("this call is not allowed while a stream captures, unless the mode is relaxed"))
}

// checkUncaptured guards all that is submitted or waited for, so that nothing runs at once that the
// program means to capture, and the null stream never follows a stream that is capturing.
func (s *stream) checkUncaptured() error {
	switch {
	case !capturing():
		return nil
	case s == s.context.null:
		return failCaptures(func(other *stream, _ *capture) bool { return s.follows(other) },
			hip.ErrorStreamCaptureImplicit.Because("the null stream cannot be used while a blocking stream captures"))
	default:
		return failCaptures(func(other *stream, _ *capture) bool { return other == s },
			hip.ErrorStreamCaptureUnsupported.Because("this call cannot be captured"))
	}
}

// follows reports whether the null stream waits for another.
func (s *stream) follows(other *stream) bool { return other.context == s.context && other.blocking() }

// checkMayWait guards hipStreamSynchronize and hipStreamQuery.
func (c *context) checkMayWait(handle hip.Stream) error {
	if !capturing() {
		return nil
	}
	s, err := c.stream(handle)
	if err == nil {
		err = s.checkUncaptured()
	}
	if err != nil || handle == 0 {
		return err
	}
	return checkSafe()
}

// checkMayBlock guards a copy that the caller waits for. Before ROCm 7 a stream captures it, if the program named one.
func (c call) checkMayBlock(handle hip.Stream) error {
	if !capturing() || (c.ABI < 7 && !loader.CallingThread().DefaultIsPerThread) {
		return nil
	}
	s, err := c.stream(handle)
	if err != nil {
		return err
	}
	return s.checkUncaptured()
}

// checkUncaptured guards the calls that ask whether, or when, an event happened.
func (e *event) checkUncaptured() error {
	if !capturing() {
		return nil
	}
	return editGraphs(func() error {
		if point, inside := captures.events[e]; inside {
			return point.fail(hip.ErrorCapturedEvent)
		}
		return nil
	})
}
