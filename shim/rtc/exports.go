package rtc

/*
#cgo CFLAGS: -Wall -Wextra
#include "exports.h"
*/
import "C"

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/internal/process/entry"
)

// hipicd_go_rtc runs one function of hipRTC, and returns its hiprtcResult.
//
//export hipicd_go_rtc
func hipicd_go_rtc(slot C.int, frame unsafe.Pointer) (result C.int) {
	defer entry.Recover(&result, C.int(hip.RtcErrorInternalError))
	return C.int(Call(Slot(slot), frame))
}
