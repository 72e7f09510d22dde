package runtime

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"unsafe"

	"github.com/ianlancetaylor/demangle"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/device"
	"hipicd/internal/icd/pointers"
)

func (c call) hipModuleLaunchKernel(handle hip.Function, gridX, gridY, gridZ, blockX, blockY, blockZ, shared uint32,
	streamHandle hip.Stream, params, extra *hip.Address,
) error {
	shape := device.Launch{Grid: [3]uint32{gridX, gridY, gridZ}, Block: [3]uint32{blockX, blockY, blockZ}, Shared: shared}
	s, err := c.stream(streamHandle)
	if err != nil {
		return err
	}
	if !s.captured() { // then nothing needs to be kept
		return c.withLaunch(handle, shape, params, extra, func(f *function) error { return f.run(s) })
	}
	l, err := c.keepLaunch(handle, shape, params, extra)
	if err != nil {
		return err
	}
	return s.issue(l)
}

// withLaunch checks a launch, and calls use with a function that is locked and has it in f.launch.
func (c call) withLaunch(handle hip.Function, shape device.Launch, params, extra *hip.Address, use func(*function) error) error {
	if err := c.checkShape(shape.Grid, shape.Block); err != nil {
		return err
	}
	return c.withFunction(handle, func(f *function) error {
		f.launch.Grid, f.launch.Block, f.launch.Shared = shape.Grid, shape.Block, shape.Shared
		if err := cmp.Or(c.checkFit(f), f.gather(params, extra)); err != nil {
			return err
		}
		return use(f)
	})
}

func (f *function) run(s *stream) error {
	return s.watch(f.Kernel, func() error { return f.start(s) })
}

// kernelLaunch is the command that runs a kernel. Its Values are the argument block.
type kernelLaunch struct {
	device.Launch
	function *function
	handle   hip.Function
	name     hip.Address // what a node's parameters call the kernel; 0 if it was captured
}

func (c call) keepLaunch(handle hip.Function, shape device.Launch, params, extra *hip.Address) (l *kernelLaunch, err error) {
	err = c.withLaunch(handle, shape, params, extra, func(f *function) error {
		l = &kernelLaunch{Launch: shape, function: f, handle: handle}
		l.Values = slices.Clone(f.launch.Values[:f.BlockSize])
		return nil
	})
	return l, err
}

func (l *kernelLaunch) enqueue(s *stream) error {
	f := l.function
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.module.unloaded.Load() {
		return hip.ErrorInvalidDeviceFunction.Because("the module of kernel %s has been unloaded", demangle.Filter(f.Name))
	}
	f.launch.Grid, f.launch.Block, f.launch.Shared = l.Grid, l.Block, l.Shared
	copy(f.launch.Values, l.Values)
	return f.run(s)
}

func volume(block [3]uint32) uint64 { return uint64(block[0]) * uint64(block[1]) * uint64(block[2]) }

func (c call) checkShape(grid, block [3]uint32) error {
	for d := range 3 {
		switch {
		case grid[d] == 0 || block[d] == 0:
			return c.results().emptyGrid
		case uint64(block[d]) > c.maxBlockDim(d):
			return c.results().blockTooLarge
		case uint64(grid[d])*uint64(block[d]) > math.MaxUint32:
			return hip.ErrorInvalidConfiguration.Because("a grid may have at most 2^32-1 threads along one dimension")
		}
	}
	if volume(block) > c.maxBlock() {
		return c.results().blockTooLarge
	}
	return nil
}

// checkFit checks f.launch against the function's own limits.
func (c call) checkFit(f *function) error {
	l := &f.launch
	if int64(l.Shared) > f.maxDynamicShared() {
		return hip.ErrorInvalidValue.Because("kernel %s needs %d bytes of shared memory, and the device has %d for it",
			demangle.Filter(f.Name), f.StaticShared+int(l.Shared), int64(f.StaticShared)+f.maxDynamicShared())
	}
	if volume(l.Block) > f.maxBlock {
		return hip.ErrorLaunchFailure.Because("kernel %s takes at most %d threads in a block, not %d",
			demangle.Filter(f.Name), f.maxBlock, volume(l.Block))
	}
	// Some drivers compile a kernel again for each shape of block.
	if !f.blocks[l.Block] {
		if err := c.mayCompile(); err != nil {
			return err
		}
		f.blocks[l.Block] = true
	}
	return nil
}

// gather copies the arguments, from an array of pointers to them or from a buffer named in extra.
func (f *function) gather(params, extra *hip.Address) error {
	block := f.launch.Values[:f.BlockSize]
	switch {
	case params != nil && extra != nil:
		return hip.ErrorInvalidValue
	case len(f.Params) == 0:
		return nil
	case extra != nil:
		buffer, err := argumentBuffer(extra)
		if last := f.Params[len(f.Params)-1]; err == nil && len(buffer) < last.Offset+last.Size {
			return hip.ErrorInvalidValue.Because("kernel %s takes %d bytes of arguments, not %d",
				demangle.Filter(f.Name), last.Offset+last.Size, len(buffer))
		}
		copy(block, buffer)
		return err
	case params == nil:
		return hip.ErrorInvalidValue
	}
	for i, param := range unsafe.Slice(params, len(f.Params)) {
		if param == 0 {
			return hip.ErrorInvalidValue
		}
		copy(block[f.Params[i].Offset:], param.Bytes(uint64(f.Params[i].Size)))
	}
	return nil
}

// argumentBuffer reads a list of HIP_LAUNCH_PARAM_* keys and their values.
func argumentBuffer(extra *hip.Address) ([]byte, error) {
	const pointerKey, sizeKey, endKey, longest = 1, 2, 3, 5
	var values [endKey]hip.Address
	list := unsafe.Slice(extra, longest)
	for i := 0; i+1 < longest && (list[i] == pointerKey || list[i] == sizeKey); i += 2 {
		values[list[i]] = list[i+1]
	}
	if values[pointerKey] == 0 || values[sizeKey] == 0 {
		return nil, hip.ErrorInvalidValue
	}
	// Only the low half is read, since programs pass the address of an int as often as of a size_t.
	return values[pointerKey].Bytes(uint64(*(*uint32)(values[sizeKey].Pointer()))), nil
}

// start submits f.launch.
func (f *function) start(s *stream) error {
	hidden := f.launch.Values[f.BlockSize:]
	binary.NativeEndian.PutUint64(hidden, uint64(f.module.data))
	if f.copyBlock {
		block, release, err := f.placeBlock(s)
		if err != nil {
			return err
		}
		defer s.later(release)
		binary.NativeEndian.PutUint64(hidden[pointerSize:], uint64(block))
	}
	return s.submit(func(q device.Queue) error { return q.Launch(f.kernel, &f.launch) })
}

// placeBlock puts the argument block where the kernel can read it, in stream order.
func (f *function) placeBlock(s *stream) (block hip.Address, release func(), err error) {
	c, size := s.context, uint64(f.BlockSize)
	onHost, err := c.allocate(request{kind: pointers.Pinned, size: size, owner: byRuntime})
	if err != nil {
		return 0, nil, err
	}
	copy(onHost.Bytes(size), f.launch.Values)
	if c.info.MapsPinned {
		return onHost, func() { _ = c.free(onHost) }, nil
	}
	block, err = c.allocate(request{kind: pointers.Device, size: size, owner: byRuntime})
	release = func() { _, _ = c.free(onHost), c.free(block) }
	if err == nil {
		err = s.copy(block, onHost, size, false)
	}
	if err != nil {
		release()
	}
	return block, release, err
}
