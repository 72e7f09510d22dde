// Package topology knows which devices exist, and which of them are peers.
package topology

import (
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/device"
	"hipicd/handles"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*Device
	caller.Caller
}

// Device is a device's place among the others, and its description.
type Device struct {
	Ordinal int32
	Table   handles.Table // the dispatch table that its handles carry
	Info    *device.Info

	enabledPeers sync.Map // ordinals
}

// PerDevice holds a package's state for each built-in device. It is complete before the first HIP call.
type PerDevice[T any] struct{ all, byOrdinal []*T }

// Add takes the state of a device with a higher ordinal than those before it, and returns it.
func (p *PerDevice[T]) Add(ordinal int32, state *T) *T {
	p.byOrdinal = append(p.byOrdinal, make([]*T, int(ordinal)-len(p.byOrdinal))...)
	p.all, p.byOrdinal = append(p.all, state), append(p.byOrdinal, state)
	return state
}

// Find returns nil for an ordinal that is no device's, or a forwarded library's.
func (p *PerDevice[T]) Find(ordinal int32) *T {
	if uint(ordinal) >= uint(len(p.byOrdinal)) {
		return nil
	}
	return p.byOrdinal[ordinal]
}

// All lists the state of every device, by ordinal.
func (p *PerDevice[T]) All() []*T { return p.all }

var (
	builtIn        PerDevice[Device]
	ordinals       int32
	contextHandles = handles.Type[hip.Ctx, Device]{Kind: handles.Context, Invalid: hip.ErrorInvalidContext}
)

// Expect counts so many more devices, of any driver. It comes before they are added.
func Expect(devices int) { ordinals += int32(devices) }

// Count is the number of devices, those of forwarded libraries included.
func Count() int { return int(ordinals) }

// IsDevice reports whether any driver's device has this ordinal.
func IsDevice(ordinal int32) bool { return ordinal >= 0 && ordinal < ordinals }

// Add takes on a built-in device, and returns it with the handle of its primary context.
func Add(info *device.Info, ordinal int32, table handles.Table) (*Device, hip.Ctx, error) {
	d := &Device{Ordinal: ordinal, Table: table, Info: info}
	handle, err := contextHandles.New(table, ordinal, d)
	if err != nil {
		return nil, 0, err
	}
	return builtIn.Add(ordinal, d), handle, nil
}

// OrdinalOf returns the device of a context, which may be a forwarded library's.
func OrdinalOf(handle hip.Ctx) (ordinal int32, alive bool) { return contextHandles.Ordinal(handle) }
