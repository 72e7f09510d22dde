package graph

import (
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/event"
	"hipicd/drivers/core/loader"
	"hipicd/drivers/core/stream"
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

// CheckDuringCapture applies the rules that need no argument of the call.
func (c call) CheckDuringCapture(name string) error {
	if since, isUnsafe := unsafeSince[name]; isUnsafe && c.ABI >= since {
		return hooks{}.CheckSafe()
	}
	if name != "hipDeviceSynchronize" || loader.CallingThread().CaptureMode == hip.StreamCaptureModeRelaxed {
		return nil
	}
	thread := unix.Gettid()
	return failCaptures(func(s *stream.Stream, in *capture) bool {
		return s.Context == c.Context && (in.thread == thread || in.mode == hip.StreamCaptureModeGlobal)
	}, hip.ErrorStreamCaptureUnsupported.Because("a stream of the device is capturing"))
}

// CheckSafe refuses an unsafe call during this thread's capture, and in global mode during any thread's.
func (hooks) CheckSafe() error {
	mode, thread := loader.CallingThread().CaptureMode, unix.Gettid()
	if mode == hip.StreamCaptureModeRelaxed {
		return nil
	}
	return failCaptures(func(_ *stream.Stream, in *capture) bool {
		return (in.thread == thread && in.mode != hip.StreamCaptureModeRelaxed) ||
			(mode == hip.StreamCaptureModeGlobal && in.mode == hip.StreamCaptureModeGlobal)
	}, hip.ErrorStreamCaptureUnsupported.Because("this call is not allowed while a stream captures, unless the mode is relaxed"))
}

// CheckUncaptured invalidates the captures that a use of the stream conflicts with.
func (hooks) CheckUncaptured(s *stream.Stream) error {
	if s == s.Context.Null {
		return failCaptures(func(other *stream.Stream, _ *capture) bool { return s.Follows(other) },
			hip.ErrorStreamCaptureImplicit.Because("the null stream cannot be used while a blocking stream captures"))
	}
	return failCaptures(func(other *stream.Stream, _ *capture) bool { return other == s },
		hip.ErrorStreamCaptureUnsupported.Because("this call cannot be captured"))
}

// CheckEventUncaptured guards the calls that ask whether, or when, an event happened.
func (hooks) CheckEventUncaptured(e *event.Event) error {
	return editGraphs(func() error {
		if point, inside := captures.events[e]; inside {
			return point.fail(hip.ErrorCapturedEvent)
		}
		return nil
	})
}
