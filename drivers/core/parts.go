package core

import (
	"cmp"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/advice"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/event"
	"hipicd/drivers/core/graph"
	"hipicd/drivers/core/hostcall"
	"hipicd/drivers/core/image"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/settings"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/core/virtual"
	"hipicd/drivers/device"
	"hipicd/handles"
	"hipicd/internal/process/entry"
)

// parts is what the packages below keep for one device.
type parts struct {
	streams   *stream.Context
	settings  *settings.Store
	events    *event.Registry
	memory    *memory.Allocator
	hostcalls *hostcall.Server
	modules   *module.Registry

	// apis holds the device's API for each ABI and call site, so that a call builds none.
	apis [caller.LatestABI + 1][entry.ExitSite + 1]*API
}

var devices topology.PerDevice[parts]

// Expect makes room for the ordinals of so many devices, of any driver. It comes before Add.
func Expect(count int) { topology.Expect(count) }

// Add takes on a device, with a higher ordinal than those before it, and returns its context. table is this package's.
func Add(d device.Device, ordinal int32, table handles.Table) (hip.Ctx, error) {
	place, handle, err := topology.Add(d.Info(), ordinal, table)
	if err != nil {
		return 0, err
	}
	p := &parts{streams: stream.NewContext(place, d)}
	p.settings, p.events, p.memory = settings.New(p.streams), event.NewRegistry(p.streams), memory.NewAllocator(p.streams)
	p.hostcalls = hostcall.NewServer(p.memory, p.settings)
	p.modules = module.NewRegistry(p.memory, p.hostcalls, p.settings)
	advice.WatchManaged(p.memory)
	for abi := range p.apis {
		for site := range p.apis[abi] {
			p.apis[abi][site] = p.newAPI(caller.Caller{ABI: abi, Site: entry.CallSite(site)})
		}
	}
	devices.Add(ordinal, p)
	return handle, nil
}

// HipDeviceReset keeps the loaded modules and their variables, as AMD's runtime does, unless a module asks otherwise.
func (c *API) HipDeviceReset() error {
	p := c.parts
	waited := p.streams.FinishWithPeers()
	if fault := p.streams.LastingFault(); fault != nil {
		return fault
	}
	err := cmp.Or(p.hostcalls.Reset(waited), p.modules.ResetVariables(), graph.ResetMemory(p.memory),
		virtual.ReleaseAll(p.memory), p.memory.DetachAll())
	p.streams.DestroyStreams()
	p.streams.DisablePeers()
	p.settings.Reset()
	p.events.DestroyAll()
	return cmp.Or(err, image.ReleaseObjects(p.memory), image.ReleaseArrays(p.memory), p.memory.Reset())
}

// Drain waits for the work in flight, and reports whether the drivers are idle.
func Drain() bool {
	return stream.Drain(func() bool {
		return slices.ContainsFunc(devices.All(), func(p *parts) bool { return p.hostcalls.MayPrint() })
	})
}

// Close releases all that the idle devices hold, where a driver would report it as leaked. Elsewhere
// the end of the process does that sooner, and a late destructor can still read pinned or managed memory.
func Close() {
	for _, p := range devices.All() {
		if p.streams.Info.LeakChecked && p.streams.Driver != nil {
			p.close()
		}
	}
}

// close ignores errors, since the driver's leak checker reports what stays.
func (p *parts) close() {
	p.hostcalls.Close()
	graph.CloseExecs(p.streams)
	_, _ = virtual.ReleaseAll(p.memory), p.memory.DetachAll()
	p.events.DestroyAll()
	p.memory.TrimPools()
	p.streams.ReleaseStreams()
	p.modules.ReleaseAll()
	_, _, _ = image.ReleaseObjects(p.memory), image.ReleaseArrays(p.memory), p.memory.FreeAll()
	p.streams.Driver.Close()
}
