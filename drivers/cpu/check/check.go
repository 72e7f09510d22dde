// Package check is the runtime of the kernels that `hipicd check` runs. It is in C, since they call it for each access.
// docs/compiler.md explains how it works.
package check

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter -D_GNU_SOURCE -I${SRCDIR}/../../..
#include "check.h"
*/
import "C"

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"unsafe"

	"hipicd/dispatch/hip"
	_ "hipicd/internal/callstack" // for objects.c
	"hipicd/internal/findings"
	_ "hipicd/internal/ranges" // for objects.c
	"hipicd/kernel/emit/cpu"
	"hipicd/kernel/instrument"
)

// Imports gives the functions of this package that kernels call.
var Imports = map[string]hip.Address{
	"hipicd_check_row":         hip.Address(C.hipicd_check_row),
	"hipicd_check_lanes":       hip.Address(C.hipicd_check_lanes),
	"hipicd_check_private":     hip.Address(C.hipicd_check_private),
	"hipicd_check_copy":        hip.Address(C.hipicd_check_copy),
	"hipicd_check_use":         hip.Address(C.hipicd_check_use),
	"hipicd_check_mask":        hip.Address(C.hipicd_check_mask),
	"hipicd_check_malloc":      hip.Address(C.hipicd_check_malloc),
	"hipicd_check_free":        hip.Address(C.hipicd_check_free),
	"hipicd_check_begin_block": hip.Address(C.hipicd_check_begin_block),
	"hipicd_check_end_atomic":  hip.Address(C.hipicd_check_end_atomic),
	"hipicd_check_push_local":  hip.Address(C.hipicd_check_push_local),
	"hipicd_check_pop_locals":  hip.Address(C.hipicd_check_pop_locals),
	"hipicd_check_barrier":     hip.Address(C.hipicd_check_barrier),
	"hipicd_check_converge":    hip.Address(C.hipicd_check_converge),
	"hipicd_check_fence":       hip.Address(C.hipicd_check_fence),
	"hipicd_check_grid_arrive": hip.Address(C.hipicd_check_grid_arrive),
	"hipicd_check_grid_depart": hip.Address(C.hipicd_check_grid_depart),
}

// These do not compile unless C and the compiler agree.
var (
	_ [unsafe.Offsetof(cpu.Checker{}.Taints)]struct{}           = [unsafe.Offsetof(C.struct_hipicd_check_lanes{}.taints)]struct{}{}
	_ [unsafe.Offsetof(cpu.Checker{}.Sink)]struct{}             = [unsafe.Offsetof(C.struct_hipicd_check_lanes{}.sink)]struct{}{}
	_ [unsafe.Offsetof(cpu.Checker{}.HasPrivateTaints)]struct{} = [unsafe.Offsetof(C.struct_hipicd_check_lanes{}.has_private_taints)]struct{}{}
	_ [cpu.SharedStride]struct{}                                = [C.HIPICD_CHECK_SHARED_STRIDE]struct{}{}
)

// Start returns the checks that the environment asks for, and starts their runtime if there are any.
var Start = sync.OnceValues(func() (instrument.Checks, error) {
	checks, err := parseChecks(os.Getenv(findings.EnvChecks))
	if err != nil || !checks.Memory {
		return checks, err
	}
	if reports.folder = os.Getenv(findings.EnvFolder); reports.folder == "" {
		return checks, fmt.Errorf("%s is set without %s; run the program with `hipicd check`", findings.EnvChecks, findings.EnvFolder)
	}
	C.hipicd_check_start(C.struct_hipicd_checks{races: C.bool(checks.Races), uninitialised: C.bool(checks.Uninitialised), lockstep: C.bool(checks.Lockstep)})
	go reports.serve()
	return checks, nil
})

func parseChecks(list string) (checks instrument.Checks, err error) {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		switch checks.Memory = true; findings.Check(name) {
		case findings.CheckMemory:
		case findings.CheckRaces:
			checks.Races = true
		case findings.CheckUninitialised:
			checks.Uninitialised = true
		case findings.CheckMasks:
			checks.Masks = true
		case findings.CheckLockstep:
			checks.Races, checks.Lockstep = true, true
		default:
			return checks, fmt.Errorf("%s names the check %q, which does not exist", findings.EnvChecks, name)
		}
	}
	return checks, nil
}
