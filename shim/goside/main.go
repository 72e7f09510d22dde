// Command goside is the Go half of the libraries: the functions that golang.h declares.
package main

import "C"

import (
	"errors"
	"runtime"
	"runtime/debug"
	"sync"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/handles"
	"hipicd/icd"
	"hipicd/internal/log"
	"hipicd/shim/rtc"
)

func main() {}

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

// hipicd_go_load loads the drivers, describes each device by ordinal, and returns their number.
//
//export hipicd_go_load
func hipicd_go_load(table, found unsafe.Pointer, capacity C.int) (count C.int) {
	defer contain(&count, 0)
	return C.int(icd.Load(handles.Table(table), unsafe.Slice((*icd.Found)(found), capacity)))
}

// hipicd_go_call runs one entry of the runtime's table, and returns its hipError_t.
//
//export hipicd_go_call
func hipicd_go_call(slot C.int, frame unsafe.Pointer, ordinal, abi, place C.int) (result C.int) {
	defer contain(&result, C.int(hip.ErrorUnknown))
	err := core.Call(core.Slot(slot), frame, int32(ordinal), core.Caller{ABI: int(abi), Place: core.Place(place)})
	return status(err, core.Slot(slot).String)
}

// hipicd_go_suits checks that device code suits a forwarded device, and returns a hipError_t.
//
//export hipicd_go_suits
func hipicd_go_suits(ordinal C.int, image unsafe.Pointer) (result C.int) {
	defer contain(&result, C.int(hip.ErrorUnknown))
	return status(icd.Suits(int32(ordinal), hip.Address(image)), func() string { return "loading kernels" })
}

// status turns an error into a hipError_t, and logs its message if it has one.
func status(err error, doing func() string) C.int {
	if err == nil {
		return C.int(hip.Success)
	}
	if code, bare := err.(hip.Error); bare { //nolint:errorlint // a wrapped code has a message to show
		return C.int(code)
	}
	log.Errorf("%s: %v", doing(), err)
	if code, ok := errors.AsType[hip.Error](err); ok {
		return C.int(code)
	}
	return C.int(hip.ErrorUnknown)
}

// hipicd_go_rtc runs one function of hipRTC, and returns its hiprtcResult.
//
//export hipicd_go_rtc
func hipicd_go_rtc(slot C.int, frame unsafe.Pointer) (result C.int) {
	defer contain(&result, C.int(hip.RtcErrorInternalError))
	return C.int(rtc.Call(rtc.Slot(slot), frame))
}

// hipicd_go_drain lets the work in flight finish before the process ends, and returns 1 if it did.
//
//export hipicd_go_drain
func hipicd_go_drain() (idle C.int) {
	defer contain(&idle, 0)
	if core.Drain() {
		return 1
	}
	return 0
}

// hipicd_go_close follows the last drain, if that left the drivers idle. No HIP call may follow it.
//
//export hipicd_go_close
func hipicd_go_close() {
	defer contain(new(C.int), 0)
	core.Close()
}

// contain keeps a panic from reaching the program.
func contain(result *C.int, failure C.int) {
	if cause := recover(); cause != nil {
		log.Errorf("internal error: %v", cause)
		log.Debugf("%s", debug.Stack())
		*result = failure
	}
}
