package module

import (
	"os"
	"sync"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/handles"
	"hipicd/internal/dl"
	"hipicd/kernel"
)

// library is device code that becomes a module when it is first needed, on the device that is current then.
type library struct {
	code *kernel.Module

	mu     sync.Mutex
	module hip.Module
}

var libraryHandles = handles.Type[hip.Library, library]{Kind: handles.Library, Invalid: hip.ErrorInvalidHandle}

// errJITOptions is AMD's answer too.
var errJITOptions = hip.ErrorInvalidValue.Because("a library takes no JIT options")

// HipLibraryLoadData ignores the library's options, which are hints.
func (c call) HipLibraryLoadData(handle *hip.Library, address hip.Address, _ *hip.JitOption, _ *hip.Address, jitOptions uint32,
	_ *hip.LibraryOption, _ *hip.Address, _ uint32,
) error {
	if handle == nil || address == 0 {
		return hip.ErrorInvalidValue
	} else if jitOptions > 0 {
		return errJITOptions
	}
	image, err := dl.ReadableFrom(address)
	if err != nil {
		return imageError(err)
	}
	return c.newLibrary(handle, image)
}

func (c call) HipLibraryLoadFromFile(handle *hip.Library, path *byte, _ *hip.JitOption, _ *hip.Address, jitOptions uint32,
	_ *hip.LibraryOption, _ *hip.Address, _ uint32,
) error {
	if handle == nil || path == nil {
		return hip.ErrorInvalidValue
	} else if jitOptions > 0 {
		return errJITOptions
	}
	image, err := os.ReadFile(unix.BytePtrToString(path))
	if err != nil {
		return hip.ErrorInvalidValue.Because("%w", err)
	}
	return c.newLibrary(handle, image)
}

func (c call) newLibrary(handle *hip.Library, image []byte) error {
	code, err := open(image)
	if err == nil {
		*handle, err = libraryHandles.New(c.Table, c.Ordinal, &library{code: code})
	}
	return err
}

func (c call) HipLibraryUnload(handle hip.Library) error {
	l, err := libraryHandles.Free(handle)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.module == 0 {
		return nil
	}
	return c.HipModuleUnload(l.module)
}

// moduleOf returns a library's module, which it loads if this is the first use.
func (c call) moduleOf(handle hip.Library) (hip.Module, error) {
	l, err := libraryHandles.Find(handle)
	if err != nil {
		return 0, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.module != 0 {
		return l.module, nil
	}
	var loaded hip.Module
	if err := c.loadCode(&loaded, l.code); err != nil {
		return 0, err
	}
	m, err := moduleHandles.Find(loaded)
	if err == nil {
		m.library, err = handle, m.placeManaged()
	}
	if err != nil {
		_ = c.HipModuleUnload(loaded) // the handle is new
		return 0, err
	}
	l.module = loaded
	return loaded, nil
}

func (c call) HipLibraryGetModule(result *hip.Module, handle hip.Library) error {
	m, err := c.moduleOf(handle)
	if err != nil {
		return err
	}
	return reply.Store(result, m)
}

func (c call) HipLibraryGetKernel(result *hip.Function, handle hip.Library, name *byte) error {
	m, err := c.moduleOf(handle)
	if err != nil {
		return err
	}
	return c.HipModuleGetFunction(result, m, name)
}

func (c call) HipLibraryGetKernelCount(count *uint32, handle hip.Library) error {
	m, err := c.moduleOf(handle)
	if err != nil {
		return err
	}
	return c.HipModuleGetFunctionCount(count, m)
}

func (c call) HipLibraryEnumerateKernels(kernels *hip.Function, most uint32, handle hip.Library) error {
	m, err := c.moduleOf(handle)
	if err != nil {
		return err
	}
	return c.HipModuleEnumerateFunctions(kernels, most, m)
}

func (c call) HipLibraryGetGlobal(address *hip.Address, size *uint64, handle hip.Library, name *byte) error {
	if address == nil && size == nil {
		return hip.ErrorInvalidValue
	}
	m, err := c.moduleOf(handle)
	if err != nil {
		return err
	}
	return c.HipModuleGetGlobal(address, size, m, name)
}

func (c call) HipLibraryGetManaged(address *hip.Address, size *uint64, handle hip.Library, cName *byte) error {
	name := unix.BytePtrToString(cName)
	if address == nil && size == nil || name == "" {
		return hip.ErrorInvalidValue
	}
	loaded, err := c.moduleOf(handle)
	if err != nil {
		return err
	}
	m, err := moduleHandles.Find(loaded)
	if err != nil {
		return err
	}
	v, found := m.managed[name]
	if !m.registry.Info.HasManaged {
		return hip.ErrorNotSupported.Because("%s has no managed memory", m.registry.Info.Name)
	} else if !found {
		return hip.ErrorNotFound
	}
	reply.StoreIfAsked(address, v.address)
	reply.StoreIfAsked(size, v.size)
	return nil
}

func (c call) HipKernelGetLibrary(result *hip.Library, handle hip.Function) error {
	f, err := functionHandles.Find(handle)
	if err != nil {
		return err
	}
	if f.module.original.library == 0 {
		return hip.ErrorInvalidHandle
	}
	return reply.Store(result, f.module.original.library)
}
