package module

import (
	"slices"
	"sync/atomic"

	"github.com/ianlancetaylor/demangle"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
)

// instance is a driver's object for a function. It holds the arguments, so it serves one launch at a
// time. A function gets another when all are busy, and so threads never wait for one another here.
type instance struct {
	busy   atomic.Bool
	kernel device.Kernel
	// launch.Values holds the argument block, then a word each for the module's data address, the block's address,
	// the size of dynamic shared memory with the shape of the block, and the address of scratch memory.
	launch device.Launch
}

func (f *Function) newInstance() (*instance, error) {
	built, err := f.module.build(f.Kernel)
	if err != nil {
		return nil, err
	}
	k, err := built.Kernel(f.Entry, f.deviceArgs())
	if err != nil {
		return nil, hip.ErrorInvalidImage.Because("kernel %s: %w", demangle.Filter(f.Name), err)
	}
	return &instance{kernel: k, launch: device.Launch{Values: make([]byte, f.BlockSize+4*pointerSize)}}, nil
}

// acquire returns an instance of a compiled function, which the caller must release. It tries the stream's last one first.
func (f *Function) acquire(s *stream.Stream) (*instance, error) {
	all, hint := *f.instances.Load(), s.KernelHint.Load()
	for i := range uint32(len(all)) {
		if at := (hint + i) % uint32(len(all)); all[at].busy.CompareAndSwap(false, true) {
			if i > 0 {
				s.KernelHint.Store(at)
			}
			return all[at], nil
		}
	}
	added, err := f.newInstance()
	if err != nil {
		return nil, err
	}
	added.busy.Store(true)
	f.mu.Lock()
	defer f.mu.Unlock()
	all = append(slices.Clone(*f.instances.Load()), added)
	f.instances.Store(new(all))
	s.KernelHint.Store(uint32(len(all) - 1))
	return added, nil
}

func (in *instance) release() { in.busy.Store(false) }

func (f *Function) releaseInstances() {
	if all := f.instances.Load(); all != nil {
		for _, in := range *all {
			in.kernel.Release()
		}
	}
}
