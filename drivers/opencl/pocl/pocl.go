// Package pocl gives PoCL's library its own versions of some functions of the C library. Through them it gets
// settings that the rest of the process does not see, and a cache that cannot fail it.
//
// They are written in C because PoCL calls them on its own threads and in children that it forks, where Go must not run.
package pocl

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter -D_GNU_SOURCE -I${SRCDIR}/../../..
#include "adopt.h"
#include "cache.h"
#include "helper.h"
#include "settings.h"
*/
import "C"

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"hipicd/internal/dl"
	_ "hipicd/internal/objects" // the C that this package calls
)

// Adopt rebinds PoCL's imports if the library is PoCL, or as soon as it loads PoCL. It must come before
// the library's first OpenCL call. Call started once its devices have been listed.
func Adopt(library dl.Library) (started func()) {
	setFolder()
	C.hipicd_pocl_adopt(C.uintptr_t(library))
	return func() { C.hipicd_pocl_started() }
}

// Adopted reports whether PoCL has its settings. It makes up for an Adopt that could not see PoCL behind another library.
func Adopted() bool { return bool(C.hipicd_pocl_adopt_loaded()) }

// WithoutSpecializationConstants runs create, which hands PoCL some SPIR-V that has none. PoCL would start a
// program to list them, which takes most of the time of a build from its cache.
func WithoutSpecializationConstants(create func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	C.hipicd_pocl_promise_no_constants(true)
	defer C.hipicd_pocl_promise_no_constants(false)
	create()
}

var setFolder = sync.OnceFunc(func() { C.hipicd_pocl_folder = C.CString(cacheFolder(os.Getenv)) })

const (
	// nowhere can never be made, so all of the cache stays in memory. PoCL would share /tmp/pocl with other users.
	nowhere = "/dev/null/pocl"
	// longestFolder leaves PoCL room for its own names, without which it aborts.
	longestFolder = 512
)

// cacheFolder follows PoCL's own rule, wherever that gives a folder.
func cacheFolder(getenv func(string) string) string {
	folder, own := getenv("POCL_CACHE_DIR"), "pocl/kcache"
	if setting := getenv("POCL_KERNEL_CACHE"); setting != "" && setting[0] != '1' {
		own = "pocl/uncached"
	}
	switch base, home := getenv("XDG_CACHE_HOME"), getenv("HOME"); {
	case folder != "":
	case base != "":
		folder = filepath.Join(base, own)
	case home != "":
		folder = filepath.Join(home, ".cache", own)
	default:
		return nowhere
	}
	folder, err := filepath.Abs(folder)
	if err != nil || folder == "/" || len(folder) > longestFolder {
		return nowhere
	}
	return folder
}
