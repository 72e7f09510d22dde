// Package module loads device code, and launches its kernels.
package module

import (
	"maps"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/hostcall"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/settings"
	"hipicd/drivers/core/topology"
	"hipicd/kernel/abi"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*Registry
	caller.Caller
}

// Registry holds the modules that one device has loaded.
type Registry struct {
	*memory.Allocator
	hostcalls  *hostcall.Server
	settings   *settings.Store
	resettable resettable
	scratch    scratchTables

	mu      sync.Mutex
	modules map[*module]struct{}
}

var registries topology.PerDevice[Registry]

// NewRegistry starts with no module.
func NewRegistry(on *memory.Allocator, server *hostcall.Server, chosen *settings.Store) *Registry {
	return registries.Add(on.Ordinal, &Registry{
		Allocator: on, hostcalls: server, settings: chosen, modules: map[*module]struct{}{},
		scratch: scratchTables{tables: map[abi.Scratch]hip.Address{}},
	})
}

// Of returns nil for an ordinal that is no built-in device's.
func Of(ordinal int32) *Registry { return registries.Find(ordinal) }

// FunctionOrdinal returns the device of a function, which may be a forwarded library's.
func FunctionOrdinal(handle hip.Function) (ordinal int32, alive bool) {
	return functionHandles.Ordinal(handle)
}

// ResetVariables gives the variables their first values again, in the modules that ask for that.
func (c *Registry) ResetVariables() error { return c.resettable.reset() }

// ReleaseAll releases all the modules of an idle device.
func (c *Registry) ReleaseAll() {
	c.mu.Lock()
	modules := maps.Clone(c.modules)
	c.mu.Unlock()
	for m := range modules {
		m.release(m.takeFunctions())
	}
}
