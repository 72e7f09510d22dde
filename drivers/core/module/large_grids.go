package module

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/kernel/cache"
)

// versionFor returns the function to launch in a shape. Every launch must ask: a module that was
// lowered with the promise of small grids computes wrong indices in a large one.
func (c call) versionFor(handle hip.Function, shape *device.Launch) (hip.Function, error) {
	if c.Info.Compiler.Target().Grids.Admit(shape.Grid, shape.Block) {
		return handle, nil
	}
	f, err := functionHandles.Find(handle)
	if err != nil {
		return 0, err
	}
	m := f.module
	for err == nil && !m.grids.Admit(shape.Grid, shape.Block) {
		m, err = m.forLargerGrids()
	}
	if err != nil {
		return 0, err
	}
	return m.function(f.Name)
}

// forLargerGrids lowers the module again with the next weaker promise, once.
func (m *module) forLargerGrids() (*module, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.larger == nil {
		grids := m.grids - 1
		program, err := cache.Default().Lower(m.code, m.registry.Info.Compiler, grids)
		if err != nil {
			return nil, hip.ErrorInvalidImage.Because("%w", err)
		}
		m.larger = &module{
			registry: m.registry, code: m.code, grids: grids, program: program, data: m.data,
			functions: map[string]hip.Function{},
		}
	}
	return m.larger, nil
}
