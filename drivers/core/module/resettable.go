package module

import (
	"cmp"
	"sync"
)

// resettable holds the modules whose variables hipDeviceReset returns to their first values. Its lock keeps
// a module that is being released from freeing them meanwhile.
type resettable struct {
	mu      sync.Mutex
	modules map[*module]struct{}
}

func (r *resettable) add(m *module) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.modules == nil {
		r.modules = map[*module]struct{}{}
	}
	r.modules[m] = struct{}{}
}

func (r *resettable) remove(m *module) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.modules, m)
}

func (r *resettable) reset() (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for m := range r.modules {
		err = cmp.Or(err, m.fillData(), m.connect())
	}
	return err
}
