package module

import (
	"encoding/binary"
	"errors"
	"maps"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/ianlancetaylor/demangle"
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles"
	"hipicd/handles/pointers"
	"hipicd/internal/dl"
	"hipicd/kernel"
	"hipicd/kernel/abi"
	"hipicd/kernel/cache"
)

// module is device code, lowered for one device. The device compiles it at its first launch.
type module struct {
	registry *Registry
	code     *kernel.Module
	version  version // that program was lowered for
	program  *abi.Program
	compiler abi.Compiler // that lowered it
	data     hip.Address  // its variables; 0 if it has none

	unloaded atomic.Bool // graphs may still name its functions

	mu        sync.Mutex
	built     device.Module
	buildErr  error
	functions map[string]hip.Function
	others    map[version]*module // the versions that launches have needed, which share data
}

var moduleHandles = handles.Type[hip.Module, module]{Kind: handles.Module, Invalid: hip.ErrorInvalidHandle}

func (c call) HipModuleLoad(handle *hip.Module, path *byte) error {
	if handle == nil || path == nil || *path == 0 {
		return hip.ErrorInvalidValue
	}
	image, err := os.ReadFile(unix.BytePtrToString(path))
	if err != nil {
		return hip.ErrorFileNotFound.Because("%w", err)
	}
	if len(image) == 0 {
		return c.Results().EmptyFile.Because("%s is empty", unix.BytePtrToString(path))
	}
	return c.loadModule(handle, image)
}

func (c call) HipModuleLoadData(handle *hip.Module, address hip.Address) error {
	if handle == nil || address == 0 {
		return hip.ErrorInvalidValue
	}
	image, err := dl.ReadableFrom(address)
	if err != nil {
		return hip.ErrorInvalidImage.Because("%w", err)
	}
	return c.loadModule(handle, image)
}

func (c *Registry) loadModule(handle *hip.Module, image []byte) error {
	code, program, err := c.lower(image)
	if errors.Is(err, kernel.ErrNoCode) {
		return hip.ErrorNoBinaryForGpu.Because("%w", err)
	} else if err != nil {
		return hip.ErrorInvalidImage.Because("%w", err)
	}
	m := &module{
		registry: c, code: code, version: version{grids: c.Info.Compiler.Target().Grids}, program: program,
		compiler: c.Info.Compiler, functions: map[string]hip.Function{}, others: map[version]*module{},
	}
	c.mu.Lock()
	c.modules[m] = struct{}{}
	c.mu.Unlock()
	if err = m.placeData(); err == nil {
		err = m.connect()
	}
	if err == nil {
		*handle, err = moduleHandles.New(c.Table, c.Ordinal, m)
	}
	if err != nil {
		m.release(nil)
	}
	return err
}

func (c *Registry) lower(image []byte) (*kernel.Module, *abi.Program, error) {
	code, err := kernel.Open(image)
	if err != nil {
		return nil, nil, err
	}
	program, err := cache.Default().Lower(code, c.Info.Compiler, c.Info.Compiler.Target().Grids)
	return code, program, err
}

// placeData allocates and initialises the module's variables, on a queue of its own.
func (m *module) placeData() (err error) {
	data, c := &m.program.Data, m.registry
	if data.Size == 0 {
		return nil
	}
	m.data, err = c.Allocate(memory.Request{Kind: pointers.Module, Size: uint64(data.Size), Align: uint64(data.Align), Owner: memory.ByRuntime})
	if err != nil {
		return err
	}
	if data.Resets {
		c.resettable.add(m)
	}
	return m.fillData()
}

func (m *module) fillData() error {
	data, c := &m.program.Data, m.registry
	initial := slices.Clone(data.Init)
	for _, at := range data.Pointers {
		binary.NativeEndian.PutUint64(initial[at:], binary.NativeEndian.Uint64(initial[at:])+uint64(m.data))
	}
	return c.RunInternal(func(q device.Queue) error {
		if err := q.Fill(m.data, []byte{0}, uint64(data.Size)); err != nil || len(initial) == 0 {
			return err
		}
		return q.Copy(m.data, hip.Address(unsafe.Pointer(&initial[0])), uint64(len(initial)))
	}, initial)
}

// build compiles the module, once.
func (m *module) build() (device.Module, error) {
	if err := m.registry.Open(); err != nil {
		return nil, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.built == nil && m.buildErr == nil {
		var err error
		info := m.registry.Info
		identity := cache.Device{Name: info.Name, Driver: info.Driver, Compiler: info.Compiler}
		if m.built, err = cache.Build(cache.Default(), m.registry.Driver, identity, m.program.Code); err != nil {
			m.buildErr = hip.ErrorInvalidImage
			return nil, hip.ErrorInvalidImage.Because("%s cannot compile the kernels: %w", info.Name, err)
		}
	}
	return m.built, m.buildErr
}

// HipModuleUnload returns at once, and releases the module when the device is done with it.
func (c call) HipModuleUnload(handle hip.Module) error {
	m, err := moduleHandles.Free(handle)
	if err != nil {
		return err
	}
	functions := m.takeFunctions()
	c.AfterWork(func() { m.release(functions) })
	return nil
}

// takeFunctions ends the handles of the module's functions.
func (m *module) takeFunctions() (functions []*Function) {
	m.unloaded.Store(true)
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, other := range m.others {
		functions = append(functions, other.takeFunctions()...)
	}
	for _, h := range m.functions {
		if f, err := functionHandles.Free(h); err == nil {
			functions = append(functions, f)
		}
	}
	return functions
}

func (m *module) release(functions []*Function) {
	m.registry.mu.Lock()
	delete(m.registry.modules, m)
	m.registry.mu.Unlock()
	for _, f := range functions {
		f.releaseInstances()
	}
	for _, each := range append(slices.Collect(maps.Values(m.others)), m) {
		if each.built != nil {
			each.built.Release()
		}
	}
	m.registry.resettable.remove(m)
	m.registry.hostcalls.Disconnect(m.variableAt(abi.StoppedVariable))
	if m.data != 0 {
		_ = m.registry.Free(m.data) // the program's call has returned, so nothing can report an error
	}
}

func (c call) HipModuleGetFunction(result *hip.Function, handle hip.Module, cName *byte) error {
	name := unix.BytePtrToString(cName)
	if result == nil || name == "" {
		return hip.ErrorInvalidValue
	}
	m, err := moduleHandles.Find(handle)
	if err != nil {
		return err
	}
	f, err := m.function(name)
	if err != nil {
		return err
	}
	return reply.Store(result, f)
}

func (m *module) function(name string) (handle hip.Function, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.functions[name] == 0 {
		i := slices.IndexFunc(m.program.Kernels, func(k abi.Kernel) bool { return k.Name == name })
		if i < 0 {
			return 0, hip.ErrorNotFound
		}
		var k *abi.Kernel
		if k, err = cache.Default().Describe(m.code, m.program, m.compiler, i); err != nil {
			return 0, hip.ErrorInvalidImage.Because("kernel %s: %w", demangle.Filter(name), err)
		}
		m.functions[name], err = functionHandles.New(m.registry.Table, m.registry.Ordinal, newFunction(m, k))
	}
	return m.functions[name], err
}

func (c call) HipModuleGetFunctionCount(count *uint32, handle hip.Module) error {
	m, err := moduleHandles.Find(handle)
	if err != nil {
		return err
	}
	return reply.Store(count, uint32(len(m.program.Kernels)))
}

func (c call) HipModuleGetGlobal(address *hip.Address, size *uint64, handle hip.Module, cName *byte) error {
	name := unix.BytePtrToString(cName)
	if name == "" {
		return hip.ErrorInvalidValue
	}
	m, err := moduleHandles.Find(handle)
	if err != nil {
		return err
	}
	for _, v := range m.program.Data.Variables {
		if v.Name == name {
			reply.StoreIfAsked(address, m.data+hip.Address(v.Span.Offset))
			reply.StoreIfAsked(size, uint64(v.Span.Size))
			return nil
		}
	}
	return hip.ErrorNotFound
}

// variableAt returns the address of one of the module's variables, or 0.
func (m *module) variableAt(name string) hip.Address {
	variables := m.program.Data.Variables
	if i := slices.IndexFunc(variables, func(v abi.Variable) bool { return v.Name == name }); i >= 0 {
		return m.data + hip.Address(variables[i].Span.Offset)
	}
	return 0
}

// connect gives a module that calls the host the address of the buffer for that.
func (m *module) connect() error {
	variable := m.variableAt(abi.HostcallVariable)
	if variable == 0 {
		return nil
	}
	return m.registry.hostcalls.Connect(variable, m.variableAt(abi.StoppedVariable))
}
