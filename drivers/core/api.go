package core

import (
	"hipicd/drivers/core/advice"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/event"
	"hipicd/drivers/core/graph"
	"hipicd/drivers/core/image"
	"hipicd/drivers/core/memop"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/pointer"
	"hipicd/drivers/core/properties"
	"hipicd/drivers/core/settings"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/core/transfer"
	"hipicd/drivers/core/virtual"
)

// API is the HIP functions of one device, for one kind of caller. Each is promoted from the package that owns its subject.
type API struct {
	parts *parts

	topologyAPI
	streamAPI
	settingsAPI
	eventAPI
	memoryAPI
	adviceAPI
	virtualAPI
	pointerAPI
	imageAPI
	transferAPI
	memopAPI
	moduleAPI
	propertiesAPI
	graphAPI
}

// An embedded field takes the name of its type, so each API needs an alias. A package imports only those before it.
type (
	topologyAPI   = topology.API
	streamAPI     = stream.API
	settingsAPI   = settings.API
	eventAPI      = event.API
	memoryAPI     = memory.API
	adviceAPI     = advice.API
	virtualAPI    = virtual.API
	pointerAPI    = pointer.API
	imageAPI      = image.API
	transferAPI   = transfer.API
	memopAPI      = memop.API
	moduleAPI     = module.API
	propertiesAPI = properties.API
	graphAPI      = graph.API
)

func (p *parts) newAPI(from caller.Caller) *API {
	return &API{
		parts:         p,
		topologyAPI:   topologyAPI{Device: p.streams.Device, Caller: from},
		streamAPI:     streamAPI{Context: p.streams, Caller: from},
		settingsAPI:   settingsAPI{Store: p.settings, Caller: from},
		eventAPI:      eventAPI{Registry: p.events, Caller: from},
		memoryAPI:     memoryAPI{Allocator: p.memory, Caller: from},
		adviceAPI:     adviceAPI{Allocator: p.memory, Caller: from},
		virtualAPI:    virtualAPI{Allocator: p.memory, Caller: from},
		pointerAPI:    pointerAPI{Allocator: p.memory, Caller: from},
		imageAPI:      imageAPI{Allocator: p.memory, Caller: from},
		transferAPI:   transferAPI{Allocator: p.memory, Caller: from},
		memopAPI:      memopAPI{Allocator: p.memory, Caller: from},
		moduleAPI:     moduleAPI{Registry: p.modules, Caller: from},
		propertiesAPI: propertiesAPI{Registry: p.modules, Caller: from},
		graphAPI:      graphAPI{Context: p.streams, Caller: from},
	}
}

// On returns the API of a built-in device.
func On(ordinal int32, from caller.Caller) *API {
	return devices.Find(ordinal).apis[from.ABI][from.Site]
}
