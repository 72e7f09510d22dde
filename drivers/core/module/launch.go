package module

import (
	"cmp"
	"encoding/binary"
	"math"
	"unsafe"

	"github.com/ianlancetaylor/demangle"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

func (c call) HipModuleLaunchKernel(handle hip.Function, gridX, gridY, gridZ, blockX, blockY, blockZ, shared uint32,
	streamHandle hip.Stream, params, extra *hip.Address,
) error {
	shape := device.Launch{Grid: [3]uint32{gridX, gridY, gridZ}, Block: [3]uint32{blockX, blockY, blockZ}, Shared: shared}
	s, err := c.Stream(streamHandle)
	if err != nil {
		return err
	}
	if s.Captured() {
		l, err := NewLaunch(c.Registry, c.Caller, handle, shape, params, extra)
		if err != nil {
			return err
		}
		return s.Issue(l)
	}
	f, err := c.checkLaunch(handle, &shape, arguments{params, extra})
	if err != nil {
		return err
	}
	fill := func(block []byte) error { return f.packArguments(block, params, extra) }
	if s.InBurst() && f.mayBatch(&shape) {
		return s.AddToBacklog(f, f.BlockSize, &shape, true, fill)
	}
	if err := f.checkFirstRun(&shape, c.Caller); err != nil {
		return err
	}
	defer s.CountLaunch(s.LaunchesInARow())
	return f.run(s, &shape, fill)
}

// checkLaunch returns the compiled function, if it can be launched in that shape.
func (c call) checkLaunch(handle hip.Function, shape *device.Launch, args arguments) (*Function, error) {
	if err := c.checkShape(shape.Grid, shape.Block); err != nil {
		return nil, err
	}
	f, err := functionHandles.Find(handle)
	if err == nil {
		f, err = f.versionFor(shape, args)
	}
	if err == nil && f.instances.Load() == nil {
		err = f.prepare(c.Caller)
	}
	if err != nil {
		return nil, err
	}
	return f, f.checkFit(shape)
}

// run gives the driver a launch, whose argument block fill writes.
func (f *Function) run(s *stream.Stream, shape *device.Launch, fill func(block []byte) error) error {
	in, err := f.acquire(s)
	if err != nil {
		return err
	}
	defer in.release()
	if err := fill(in.launch.Values[:f.BlockSize]); err != nil {
		return err
	}
	f.complete(in, shape)
	if !f.isPlain() {
		return f.noteRun(shape, f.module.registry.hostcalls.Watch(s, f.Kernel, func() error { return f.start(in, s) }))
	}
	// The same without the calls between. A driver's own calls overflow the processor's stack of return addresses, so each
	// function that is active meanwhile costs a mispredicted return.
	if err := s.Failure(); err != nil {
		return err
	}
	if err := s.FollowOthers(); err != nil {
		return err
	}
	q, err := s.LockQueue()
	if err != nil {
		return err
	}
	defer s.UnlockQueue()
	f.noteWrites(s)
	return f.noteRun(shape, q.Launch(in.kernel, &in.launch))
}

// isPlain reports whether a launch needs nothing but the queue.
func (f *Function) isPlain() bool { return f.Needs == 0 && !f.copyBlock }

func (f *Function) complete(in *instance, shape *device.Launch) {
	in.launch.Grid, in.launch.Block, in.launch.Shared = shape.Grid, shape.Block, shape.Shared
	in.launch.Cooperative = f.isCooperative(shape)
	binary.NativeEndian.PutUint64(in.launch.Values[f.BlockSize:], uint64(f.data))
	binary.NativeEndian.PutUint32(in.launch.Values[f.BlockSize+2*pointerSize:], shape.Shared)
	binary.NativeEndian.PutUint64(in.launch.Values[f.BlockSize+3*pointerSize:], uint64(f.scratch))
	if f.takesShape {
		binary.NativeEndian.PutUint32(in.launch.Values[f.BlockSize+shapeOffset:], abi.PackShape(shape.Block))
		in.launch.Block = [3]uint32{uint32(volume(shape.Block)), 1, 1}
	}
}

// KernelLaunch is the command that runs a kernel. Its Values are the argument block.
type KernelLaunch struct {
	device.Launch
	Function *Function
	Handle   hip.Function
	Name     hip.Address // what a node's parameters call the kernel; 0 if it was captured
}

// NewLaunch checks a launch, and copies its arguments.
func NewLaunch(on *Registry, from caller.Caller, handle hip.Function, shape device.Launch, params, extra *hip.Address) (*KernelLaunch, error) {
	c := call{on, from}
	f, err := c.checkLaunch(handle, &shape, arguments{params, extra})
	if err != nil {
		return nil, err
	}
	shape.Values = make([]byte, f.BlockSize)
	if err := cmp.Or(f.checkFirstRun(&shape, c.Caller), f.packArguments(shape.Values, params, extra)); err != nil {
		return nil, err
	}
	return &KernelLaunch{Launch: shape, Function: f, Handle: handle}, nil
}

// Enqueue may leave the launch in the backlog, since a graph's launch ends with a marker on each of its streams.
func (l *KernelLaunch) Enqueue(s *stream.Stream) error {
	f := l.Function
	if f.module.unloaded.Load() {
		return hip.ErrorInvalidDeviceFunction.Because("the module of kernel %s has been unloaded", demangle.Filter(f.Name))
	}
	if f.mayBatch(&l.Launch) {
		return s.AddToBacklog(f, f.BlockSize, &l.Launch, false, l.fill)
	}
	return f.run(s, &l.Launch, l.fill)
}

func (l *KernelLaunch) fill(block []byte) error {
	copy(block, l.Values)
	return nil
}

func volume(block [3]uint32) uint64 { return uint64(block[0]) * uint64(block[1]) * uint64(block[2]) }

func (c call) checkShape(grid, block [3]uint32) error {
	for d := range 3 {
		switch {
		case grid[d] == 0 || block[d] == 0:
			return c.Results().EmptyGrid
		case uint64(block[d]) > c.MaxBlockDim(d):
			return c.Results().BlockTooLarge
		case uint64(grid[d])*uint64(block[d]) > math.MaxUint32:
			return hip.ErrorInvalidConfiguration.Because("a grid may have at most 2^32-1 threads along one dimension")
		}
	}
	if volume(block) > c.MaxBlock() {
		return c.Results().BlockTooLarge
	}
	return nil
}

// checkFit checks a launch against the function's own limits.
func (f *Function) checkFit(l *device.Launch) error {
	if int64(l.Shared) > f.maxDynamicShared() {
		return hip.ErrorInvalidValue.Because("kernel %s needs %d bytes of shared memory, and the device has %d for it",
			demangle.Filter(f.Name), f.StaticShared+int(l.Shared), int64(f.StaticShared)+f.maxDynamicShared())
	}
	if volume(l.Block) > f.maxBlock {
		return hip.ErrorLaunchFailure.Because("kernel %s takes at most %d threads in a block, not %d",
			demangle.Filter(f.Name), f.maxBlock, volume(l.Block))
	}
	return nil
}

// packArguments copies the arguments, from an array of pointers to them or from a buffer named in extra.
func (f *Function) packArguments(block []byte, params, extra *hip.Address) error {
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

// start submits an instance's launch.
func (f *Function) start(in *instance, s *stream.Stream) error {
	if f.copyBlock {
		block, release, err := placeBlock(s, in.launch.Values[:f.BlockSize])
		if err != nil {
			return err
		}
		defer s.AfterWork(release)
		binary.NativeEndian.PutUint64(in.launch.Values[f.BlockSize+pointerSize:], uint64(block))
	}
	return s.Submit(func(q device.Queue) error { return f.launch(in, s, q) })
}

// placeBlock puts the argument block where the kernel can read it, in stream order.
func placeBlock(s *stream.Stream, values []byte) (block hip.Address, release func(), err error) {
	c, size := memory.Of(s.Context.Ordinal), uint64(len(values))
	onHost, err := c.Allocate(memory.Request{Kind: pointers.Pinned, Size: size, Owner: memory.ByRuntime})
	if err != nil {
		return 0, nil, err
	}
	copy(onHost.Bytes(size), values)
	if c.Info.MapsPinned {
		return onHost, func() { _ = c.Free(onHost) }, nil
	}
	block, err = c.Allocate(memory.Request{Kind: pointers.Device, Size: size, Owner: memory.ByRuntime})
	release = func() { _, _ = c.Free(onHost), c.Free(block) }
	if err == nil {
		err = s.Submit(func(q device.Queue) error { return q.Copy(block, onHost, size) })
	}
	if err != nil {
		release()
	}
	return block, release, err
}

// mayBatch reports whether a launch needs nothing but the queue, and is of a shape that the driver is known to take.
func (f *Function) mayBatch(shape *device.Launch) bool {
	return f.module.registry.Info.Batches && f.isPlain() && f.hasRun(shape)
}

// Send gives the driver a launch that waited in a stream's backlog.
func (f *Function) Send(s *stream.Stream, q device.Queue, held *device.Launch) error {
	in, err := f.acquire(s)
	if err != nil {
		return err
	}
	defer in.release()
	copy(in.launch.Values, held.Values)
	f.complete(in, held)
	return f.launch(in, s, q)
}

// launch adds an instance's launch to a stream's queue, which the caller has locked.
func (f *Function) launch(in *instance, s *stream.Stream, q device.Queue) error {
	f.noteWrites(s)
	return q.Launch(in.kernel, &in.launch)
}

func (f *Function) noteWrites(s *stream.Stream) {
	if !f.ReadOnly && s.Context.Info.ReachesPageable {
		s.NotePageableWrite()
	}
}
