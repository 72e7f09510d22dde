package core

import (
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles"
)

// topologyCall is one HIP call on the device that the router picked.
type topologyCall struct {
	*topologyDevice
	Caller
}

// topologyDevice is a device's place among the others, and its description.
type topologyDevice struct {
	ordinal int32
	table   handles.Table // the dispatch table that its handles carry
	info    *device.Info

	enabledPeers sync.Map // ordinals
}

// perDevice holds a package's state for each built-in device. It is complete before the first HIP call.
type perDevice[T any] struct{ all, byOrdinal []*T }

// add takes the state of a device with a higher ordinal than those before it, and returns it.
func (p *perDevice[T]) add(ordinal int32, state *T) *T {
	p.byOrdinal = append(p.byOrdinal, make([]*T, int(ordinal)-len(p.byOrdinal))...)
	p.all, p.byOrdinal = append(p.all, state), append(p.byOrdinal, state)
	return state
}

// find returns nil for an ordinal that is no device's, or a forwarded library's.
func (p *perDevice[T]) find(ordinal int32) *T {
	if uint(ordinal) >= uint(len(p.byOrdinal)) {
		return nil
	}
	return p.byOrdinal[ordinal]
}

// each lists the state of every device, by ordinal.
func (p *perDevice[T]) each() []*T { return p.all }

var (
	builtInDevices perDevice[topologyDevice]
	ordinals       int32
	contextHandles = handles.Type[hip.Ctx, topologyDevice]{Kind: handles.Context, Invalid: hip.ErrorInvalidContext}
)

// expectDevices counts so many more devices, of any driver. It comes before they are added.
func expectDevices(devices int) { ordinals += int32(devices) }

// deviceCount is the number of devices, those of forwarded libraries included.
func deviceCount() int { return int(ordinals) }

// isDevice reports whether any driver's device has this ordinal.
func isDevice(ordinal int32) bool { return ordinal >= 0 && ordinal < ordinals }

// addDevice takes on a built-in device, and returns it with the handle of its primary context.
func addDevice(info *device.Info, ordinal int32, table handles.Table) (*topologyDevice, hip.Ctx, error) {
	d := &topologyDevice{ordinal: ordinal, table: table, info: info}
	handle, err := contextHandles.New(table, ordinal, d)
	if err != nil {
		return nil, 0, err
	}
	return builtInDevices.add(ordinal, d), handle, nil
}

// ordinalOf returns the device of a context, which may be a forwarded library's.
func ordinalOf(handle hip.Ctx) (ordinal int32, alive bool) { return contextHandles.Ordinal(handle) }
