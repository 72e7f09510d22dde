package module

import (
	"math/bits"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/kernel/abi"
	"hipicd/kernel/cache"
)

// version says which launches a module has been lowered for.
type version struct {
	grids   abi.Grids
	promise abi.Promise
	stack   int // the least bytes that each stack has; 0 leaves that to the compiler
}

// versionFor returns the function to launch in a shape. Every launch must ask: a module that was lowered with the
// promise of small grids computes wrong indices in a large one, lanes meet only where a promise does not prove
// it needless, and the stacks for recursion and alloca have fixed sizes.
func (f *Function) versionFor(shape *device.Launch, args arguments) (*Function, error) {
	m, wanted := f.module, f.module.version
	for !wanted.grids.Admit(shape.Grid, shape.Block) {
		wanted.grids--
	}
	if kept := abi.BlocksOf(shape.Block); kept < f.Blocks {
		wanted.promise.Blocks = kept
	}
	if !f.pointsApart(args) {
		wanted.promise.Apart = false
	}
	if f.SpillableShared > 0 && !f.hasRoomFor(shape.Shared) && int64(shape.Shared) <= f.maxDynamicShared() {
		wanted.promise.Room = false
	}
	if f.StackBytes > 0 {
		if stack := stackFor(m.registry.settings.Limit(hip.LimitStackSize)); stack > f.StackBytes {
			wanted.stack = stack
		}
	}
	if wanted == m.version {
		return f, nil
	}
	other, err := m.original.lowerAgain(wanted)
	if err != nil {
		return nil, err
	}
	handle, err := other.function(f.Name)
	if err != nil {
		return nil, err
	}
	if f, err = functionHandles.Find(handle); err != nil {
		return nil, err
	}
	return f.versionFor(shape, args) // its proofs may count on another part of the promise
}

// stackFor returns the stack for a value of hipLimitStackSize. It is at least twice that, since frames are laid out
// before the device's compiler optimises, and a power of two, so that there are few versions.
func stackFor(limit uint64) int { return 2 << bits.Len64(max(limit, 1)-1) }

// lowerAgain makes each version once.
func (m *module) lowerAgain(v version) (*module, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.others[v] == nil {
		compiler := m.compiler.WithStack(v.stack).WithPromise(v.promise)
		program, err := cache.Default().Lower(m.code, compiler, v.grids)
		if err != nil {
			return nil, hip.ErrorInvalidImage.Because("%w", err)
		}
		m.others[v] = &module{
			registry: m.registry, code: m.code, version: v, program: program, original: m,
			compiler: compiler, built: map[string]device.Module{}, functions: map[string]hip.Function{},
		}
	}
	return m.others[v], nil
}
