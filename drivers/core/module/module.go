package module

import (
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
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles"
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
	original *module      // the version that was loaded, which has the data

	placing sync.Mutex
	data    hip.Address // its variables; 0 if it has none, or none has been used

	// These two are set for a library's module, before any other call can find it.
	library hip.Library
	managed map[string]managedVariable

	unloaded atomic.Bool // graphs may still name its functions

	mu        sync.Mutex
	built     map[string]device.Module // by entry point, or "" for the program's Code; nil if the device refused it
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
	code, err := open(image)
	if err != nil {
		return err
	}
	return c.loadCode(handle, code)
}

func open(image []byte) (*kernel.Module, error) {
	code, err := kernel.Open(image)
	return code, imageError(err)
}

// imageError gives a failure to read or to lower code its hipError_t.
func imageError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, kernel.ErrNoCode):
		return hip.ErrorNoBinaryForGpu.Because("%w", err)
	default:
		return hip.ErrorInvalidImage.Because("%w", err)
	}
}

func (c *Registry) loadCode(handle *hip.Module, code *kernel.Module) error {
	target := c.Info.Compiler.Target()
	program, err := cache.Default().Lower(code, c.Info.Compiler, target.Grids)
	if err != nil {
		return imageError(err)
	}
	m := &module{
		registry: c, code: code, version: version{grids: target.Grids, promise: target.Promise}, program: program,
		compiler: c.Info.Compiler, built: map[string]device.Module{}, functions: map[string]hip.Function{}, others: map[version]*module{},
	}
	m.original = m
	c.mu.Lock()
	c.modules[m] = struct{}{}
	c.mu.Unlock()
	// An outline has room for all that any kernel might use, and most use none of it.
	if !program.Outline {
		_, err = m.needData()
	}
	if err == nil {
		*handle, err = moduleHandles.New(c.Table, c.Ordinal, m)
	}
	if err != nil {
		m.release(nil)
	}
	return err
}

// build compiles the code that holds a kernel, once.
func (m *module) build(k *abi.Kernel) (device.Module, error) {
	if err := m.registry.Open(); err != nil {
		return nil, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	key, code := "", m.program.Code
	if len(k.Code) > 0 {
		key, code = k.Entry, k.Code
	}
	if built, tried := m.built[key]; built != nil {
		return built, nil
	} else if tried {
		return nil, hip.ErrorInvalidImage
	}
	info := m.registry.Info
	built, err := cache.Build(cache.Default(), m.registry.Driver, cache.Device{Name: info.Name, Driver: info.Driver, Compiler: info.Compiler}, code)
	if err != nil {
		m.built[key] = nil
		return nil, hip.ErrorInvalidImage.Because("%s cannot compile the kernels: %w", info.Name, err)
	}
	m.built[key] = built
	return built, nil
}

// HipModuleUnload returns at once, and releases the module when the device is done with it.
func (c call) HipModuleUnload(handle hip.Module) error {
	m, err := moduleHandles.Free(handle)
	if err != nil {
		return err
	}
	functions := m.takeFunctions()
	m.registry.AfterWork(func() { m.release(functions) })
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
		for _, built := range each.built {
			if built != nil {
				built.Release()
			}
		}
	}
	m.freeData()
	m.freeManaged()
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
		f := newFunction(m, k)
		if !m.program.Outline || k.UsesData {
			if f.data, err = m.needData(); err != nil {
				return 0, err
			}
		}
		m.functions[name], err = functionHandles.New(m.registry.Table, m.registry.Ordinal, f)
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

func (c call) HipModuleEnumerateFunctions(functions *hip.Function, most uint32, handle hip.Module) error {
	m, err := moduleHandles.Find(handle)
	if err != nil {
		return err
	}
	if functions == nil {
		return hip.ErrorInvalidValue
	}
	room := unsafe.Slice(functions, min(int(most), len(m.program.Kernels)))
	for i := range room {
		if room[i], err = m.function(m.program.Kernels[i].Name); err != nil {
			return err
		}
	}
	return nil
}
