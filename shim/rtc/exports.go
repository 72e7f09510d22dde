package rtc

/*
#cgo CFLAGS: -Wall -Wextra
#include "exports.h"
*/
import "C"

import (
	"sync"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/icd/backends"
	"hipicd/internal/process/entry"
)

// hipicd_go_rtc runs one function of hipRTC, and returns its hiprtcResult. device is -1 unless the drivers are loaded.
//
//export hipicd_go_rtc
func hipicd_go_rtc(slot C.int, frame unsafe.Pointer, device C.int) (result C.int) {
	defer entry.Recover(&result, C.int(hip.RtcErrorInternalError))
	return C.int(Call(Slot(slot), frame, int32(device)))
}

var mayForward = sync.OnceValue(backends.MayForward)

// hipicd_go_rtc_may_forward tells whether a request can be one for a forwarded library's compiler.
//
//export hipicd_go_rtc_may_forward
func hipicd_go_rtc_may_forward() (may C.bool) {
	defer entry.Recover(&may, false)
	return C.bool(mayForward())
}
