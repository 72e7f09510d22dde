package harness

import (
	"bytes"
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"hipicd/manifests"
)

// foreignFiles replaces HIPICD_DRIVER_FILES in the foreign library, and has the same length.
const foreignFiles = "FOREIG_DRIVER_FILES"

var foreign struct {
	sync.Mutex
	path string
}

// Forwarded returns a whole HIP library that runs kernels on PoCL, as a driver of backend hip. It is
// a copy of libamdhip64.so.6 that hipicd does not recognise, so it has handles, ordinals and a Go
// runtime of its own.
func Forwarded(t testing.TB) Runtime {
	t.Helper()
	if ForKit {
		return Runtime{Name: forwarded}
	}
	foreign.Lock()
	defer foreign.Unlock()
	if foreign.path == "" {
		foreign.path = disguise(t, Library(t, ROCm6))
	}
	return Runtime{
		Name: forwarded, Library: foreign.path,
		Manifest: WriteBackendManifest(t, "hip", forwarded, foreign.path, 0),
		Env:      []string{foreignFiles + "=" + PoCL(t).Manifest},
	}
}

func disguise(t testing.TB, library string) string {
	t.Helper()
	content, err := os.ReadFile(library)
	must(t, err)
	path := filepath.Join(cacheFolder(t, fmt.Sprintf("foreign/%.8x", sha256.Sum256(content))), filepath.Base(library))
	image, err := elf.NewFile(bytes.NewReader(content))
	must(t, err)
	const noteHeader = 12
	copy(content[image.Section(".note.hipicd").Offset+noteHeader:], "others")
	content = bytes.ReplaceAll(content, []byte(".note.hipicd"), []byte(".note.others"))
	content = bytes.ReplaceAll(content, []byte(manifests.EnvFiles), []byte(foreignFiles))
	content = bytes.ReplaceAll(content, []byte(manifests.EnvLayers), []byte("FOREIG_LAYERS"))
	partial := fmt.Sprintf("%s.%d", path, os.Getpid())
	must(t, os.WriteFile(partial, content, 0o755))
	must(t, os.Rename(partial, path))
	return path
}

// AMD returns AMD's own library of ROCm 6, which finds no device on a machine without its GPUs.
func AMD(t testing.TB) Runtime {
	t.Helper()
	library := require(t, ".deps/rocm/lib/libamdhip64.so.6", "make test-deps")
	return Runtime{
		Name: "amd", Library: library, Manifest: WriteBackendManifest(t, "hip", "amd", library, 0),
		Preload: []string{require(t, ".deps/rocm/lib/libstdc++.so.6", "make test-deps")},
	}
}
