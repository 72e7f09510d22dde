package core

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/handles"
	"hipicd/internal/process/entry"
)

// parts is what the packages below keep for one device.
type parts struct {
	streams   *context
	settings  *settingsStore
	events    *eventRegistry
	memory    *allocator
	hostcalls *hostcalls
	modules   *moduleRegistry

	// apis holds the device's API for each ABI and call site, so that a call builds none.
	apis [latestABI + 1][entry.ExitSite + 1]*API
}

var devices perDevice[parts]

// Expect makes room for the ordinals of so many devices, of any driver. It comes before Add.
func Expect(count int) { expectDevices(count) }

// Add takes on a device, with a higher ordinal than those before it, and returns its context. table is this package's.
func Add(d device.Device, ordinal int32, table handles.Table) (hip.Ctx, error) {
	place, handle, err := addDevice(d.Info(), ordinal, table)
	if err != nil {
		return 0, err
	}
	p := &parts{streams: newContext(place, d)}
	p.settings, p.events, p.memory = newSettingsStore(p.streams), newEventRegistry(p.streams), newAllocator(p.streams)
	p.hostcalls = newHostcalls(p.memory, p.settings)
	p.modules = newModuleRegistry(p.memory, p.hostcalls)
	watchManaged(p.memory)
	for abi := range p.apis {
		for site := range p.apis[abi] {
			p.apis[abi][site] = p.newAPI(Caller{ABI: abi, Site: entry.CallSite(site)})
		}
	}
	devices.add(ordinal, p)
	return handle, nil
}

// hipDeviceReset keeps the loaded modules and their variables, as AMD's runtime does, unless a module asks otherwise.
func (c *API) hipDeviceReset() error {
	p := c.parts
	err := cmp.Or(p.hostcalls.resetHostcalls(p.streams.finishWithPeers()), p.modules.resetVariables(), p.memory.resetGraphMemory(),
		p.memory.releaseVirtual(), p.memory.detachAll())
	p.streams.destroyStreams()
	p.streams.disablePeers()
	p.settings.resetSettings()
	p.events.destroyEvents()
	return cmp.Or(err, p.memory.releaseImages(), p.memory.releaseArrays(), p.memory.resetMemory())
}

// Drain waits for the work in flight, and reports whether the drivers are idle.
func Drain() bool { return drain() }

// Close releases all that the idle devices hold, where a driver would report it as leaked. Elsewhere
// the end of the process does that sooner, and a late destructor can still read pinned or managed memory.
func Close() {
	for _, p := range devices.each() {
		if p.streams.info.LeakChecked && p.streams.driver != nil {
			p.close()
		}
	}
}

// close ignores errors, since the driver's leak checker reports what stays.
func (p *parts) close() {
	p.hostcalls.close()
	p.streams.closeExecs()
	_, _ = p.memory.releaseVirtual(), p.memory.detachAll()
	p.events.destroyEvents()
	p.memory.trimPools()
	p.streams.releaseStreams()
	p.modules.releaseModules()
	_, _, _ = p.memory.releaseImages(), p.memory.releaseArrays(), p.memory.freeAll()
	p.streams.driver.Close()
}
