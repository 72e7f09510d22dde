// Package loader tells drivers/core what only the loader knows: the calling thread's settings, and
// the kernels and variables that the program names by address. Call it only on the thread of a HIP call.
package loader

import "hipicd/dispatch/hip"

// Thread is the state of a thread of the program.
type Thread struct {
	Device      int32 // the current one
	CaptureMode hip.StreamCaptureMode
	// DefaultIsPerThread is set during an _spt call that has no stream parameter.
	DefaultIsPerThread bool
}

// Callbacks answers the functions of this package that have the same names.
type Callbacks interface {
	CallingThread() Thread
	Kernel(ordinal int32, host hip.Address) (hip.Function, error)
	Variable(ordinal int32, host hip.Address) (address hip.Address, size uint64, err error)
	KernelAddress(ordinal int32, function hip.Function) hip.Address
}

var connected Callbacks

// Connect comes before the first HIP call.
func Connect(callbacks Callbacks) { connected = callbacks }

// CallingThread describes the thread that makes the call in progress.
func CallingThread() Thread { return connected.CallingThread() }

// Kernel finds a kernel on a device. It may call the runtime, to load a module.
func Kernel(ordinal int32, host hip.Address) (hip.Function, error) {
	return connected.Kernel(ordinal, host)
}

// Variable finds a variable on a device. It may call the runtime, to load a module.
func Variable(ordinal int32, host hip.Address) (address hip.Address, size uint64, err error) {
	return connected.Variable(ordinal, host)
}

// KernelAddress is the inverse of Kernel. It is 0 for a function of a module that the program loaded itself.
func KernelAddress(ordinal int32, function hip.Function) hip.Address {
	return connected.KernelAddress(ordinal, function)
}
