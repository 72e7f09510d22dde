package core

import (
	"maps"
	"sync"

	"hipicd/dispatch/hip"
)

// moduleCall is one HIP call on the device that the router picked.
type moduleCall struct {
	*moduleRegistry
	Caller
}

// moduleRegistry holds the modules that one device has loaded.
type moduleRegistry struct {
	*allocator
	hostcalls  *hostcalls
	resettable resettable

	mu      sync.Mutex
	modules map[*module]struct{}
}

var moduleRegistries perDevice[moduleRegistry]

// newModuleRegistry starts with no module.
func newModuleRegistry(on *allocator, server *hostcalls) *moduleRegistry {
	return moduleRegistries.add(on.ordinal, &moduleRegistry{allocator: on, hostcalls: server, modules: map[*module]struct{}{}})
}

// modulesOf returns nil for an ordinal that is no built-in device's.
func modulesOf(ordinal int32) *moduleRegistry { return moduleRegistries.find(ordinal) }

// functionOrdinal returns the device of a function, which may be a forwarded library's.
func functionOrdinal(handle hip.Function) (ordinal int32, alive bool) {
	return functionHandles.Ordinal(handle)
}

// resetVariables gives the variables their first values again, in the modules that ask for that.
func (c *moduleRegistry) resetVariables() error { return c.resettable.reset() }

// releaseModules releases all the modules of an idle device.
func (c *moduleRegistry) releaseModules() {
	c.mu.Lock()
	modules := maps.Clone(c.modules)
	c.mu.Unlock()
	for m := range modules {
		m.release(m.takeFunctions())
	}
}
