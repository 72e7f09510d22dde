package exports

// #include "exports.h"
import "C"

import (
	"encoding/binary"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/graph"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/module"
	"hipicd/internal/process/entry"
)

//export hipicd_go_core_is_spare
func hipicd_go_core_is_spare(address C.uintptr_t) (spare C.bool) {
	defer entry.Recover(&spare, false)
	return C.bool(memory.IsSpare(hip.Address(address)))
}

//export hipicd_go_core_time_graph
func hipicd_go_core_time_graph(exec C.uintptr_t) {
	defer entry.Recover(new(bool), false)
	graph.Time(hip.GraphExec(exec))
}

//export hipicd_go_core_take_graph_step
func hipicd_go_core_take_graph_step(exec C.uintptr_t, result *C.struct_hipicd_layer_step) (taken C.bool) {
	defer entry.Recover(&taken, false)
	var step graph.TimedStep
	if !graph.TakeStep(hip.GraphExec(exec), &step) {
		return false
	}
	result._type, result.device, result.branch = C.hipGraphNodeType(step.Type), C.hipDevice_t(step.Device), C.size_t(step.Branch)
	*(*hip.Function)(unsafe.Pointer(&result.function)) = step.Function
	*(*hip.Event)(unsafe.Pointer(&result.start)) = step.Start
	*(*hip.Event)(unsafe.Pointer(&result.end)) = step.End
	return true
}

//export hipicd_go_core_pointer_parameters
func hipicd_go_core_pointer_parameters(function C.uintptr_t, extra *unsafe.Pointer, pointers *C.struct_hipicd_layer_pointer, capacity C.size_t) (count C.size_t) {
	defer entry.Recover(&count, 0)
	indices, values := module.PointerParameters(hip.Function(function), (*hip.Address)(unsafe.Pointer(extra)))
	if extra != nil {
		indices = indices[:len(values)]
	}
	stored := unsafe.Slice(pointers, min(int(capacity), len(indices)))
	for i := range stored {
		stored[i].index = C.size_t(indices[i])
		if extra != nil {
			stored[i].value = C.uintptr_t(binary.NativeEndian.Uint64(values[i]))
		}
	}
	return C.size_t(len(stored))
}
