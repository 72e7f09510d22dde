// Package dl loads drivers' libraries and binds their functions.
package dl

/*
#cgo CFLAGS: -Wall -Wextra -D_GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>

static Dl_info library_of(uintptr_t address) {
  Dl_info info = {.dli_fname = ""};
  dladdr((void*)address, &info);
  return info;
}
*/
import "C"

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/ebitengine/purego"

	"hipicd/dispatch/hip"
)

// Library is a loaded library. It is never unloaded.
type Library uintptr

// Function is the address of a C function, or 0.
type Function uintptr

// Open loads a library on the calling thread, which may already hold the dynamic loader's lock.
func Open(path string) (Library, error) {
	runtime.LockOSThread() // dlerror is per thread
	defer runtime.UnlockOSThread()
	handle, err := purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
	if err != nil && strings.Contains(err.Error(), "libstdc++.so.6: version") {
		err = fmt.Errorf("%w; use `hipicd run`, or add a newer libstdc++.so.6 to LD_PRELOAD", err)
	}
	return Library(handle), err
}

// Find returns a function of the library or of one that it needs.
func (l Library) Find(name string) Function {
	address, _ := purego.Dlsym(uintptr(l), name) // 0 says all that callers need
	return Function(address)
}

// LoadedAs returns the path by which the library that holds a function was found, which may be a link's.
func (f Function) LoadedAs() string { return C.GoString(C.library_of(C.uintptr_t(f)).dli_fname) }

// File returns the real path of the library that holds a function.
func (f Function) File() string {
	path := f.LoadedAs()
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// Base returns the address at which the library that holds a function was loaded.
func (f Function) Base() hip.Address { return hip.Address(C.library_of(C.uintptr_t(f)).dli_fbase) }

// Bind makes *target call the function, and reports whether there is one.
func Bind[F any](target *F, f Function) bool {
	if f != 0 {
		purego.RegisterFunc(target, uintptr(f))
	}
	return f != 0
}
