package main

import "C"

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/internal/mangled"
	"hipicd/layers"
)

// hipicd_go_open_layers opens the layers that are asked for, the outermost first, and returns their number.
//
//export hipicd_go_open_layers
func hipicd_go_open_layers(found unsafe.Pointer, capacity C.int) (count C.int) {
	defer contain(&count, 0)
	return C.int(layers.Open(unsafe.Slice((*layers.Found)(found), capacity)))
}

// hipicd_go_is_spare returns 1 if a device keeps the freed memory at an address.
//
//export hipicd_go_is_spare
func hipicd_go_is_spare(address C.size_t) (spare C.int) {
	defer contain(&spare, 0)
	if core.IsSpare(hip.Address(address)) {
		return 1
	}
	return 0
}

// hipicd_go_demangle stores a name as it is written in C++.
//
//export hipicd_go_demangle
func hipicd_go_demangle(name *C.char, text unsafe.Pointer, size C.size_t) {
	defer contain(new(C.int), 0)
	hip.StoreText(unsafe.Slice((*byte)(text), size), mangled.Demangle(C.GoString(name)))
}

// hipicd_go_kernel_pointers stores the pointers among a launch's arguments, and returns how many it stored.
// function is a built-in driver's, or null.
//
//export hipicd_go_kernel_pointers
func hipicd_go_kernel_pointers(name *C.char, function, arguments, extra, pointers unsafe.Pointer, capacity C.size_t) (count C.int) {
	defer contain(&count, 0)
	found := layers.KernelPointers(C.GoString(name), hip.Function(function), (*hip.Address)(arguments), (*hip.Address)(extra))
	return C.int(copy(unsafe.Slice((*layers.Pointer)(pointers), capacity), found))
}

// hipicd_go_describe_code stores what is at an address of code, which its file knows as linked.
//
//export hipicd_go_describe_code
func hipicd_go_describe_code(address, linked C.size_t, text unsafe.Pointer, size C.size_t) {
	defer contain(new(C.int), 0)
	hip.StoreText(unsafe.Slice((*byte)(text), size), layers.DescribeCode(hip.Address(address), uint64(linked)))
}

// hipicd_go_time_graph makes the next launch of a built-in driver's exec record its steps.
//
//export hipicd_go_time_graph
func hipicd_go_time_graph(exec unsafe.Pointer) {
	defer contain(new(C.int), 0)
	core.TimeGraph(hip.GraphExec(exec))
}

// hipicd_go_take_graph_step stores the oldest of those, and returns 1 if there was one.
//
//export hipicd_go_take_graph_step
func hipicd_go_take_graph_step(exec, step unsafe.Pointer) (taken C.int) {
	defer contain(&taken, 0)
	if core.TakeGraphStep(hip.GraphExec(exec), (*core.GraphStep)(step)) {
		return 1
	}
	return 0
}
