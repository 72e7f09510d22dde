// Package harness compiles whole programs and runs them against what `make` has built, on real
// OpenCL runtimes. A missing part fails the test: `make test` installs them all.
package harness

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
)

// Soname names one of hipicd's libraries.
type Soname string

// The libraries, one for each ABI of ROCm.
const (
	ROCm5 Soname = "libamdhip64.so.5"
	ROCm6 Soname = "libamdhip64.so.6"
	ROCm7 Soname = "libamdhip64.so.7"
)

// Root returns the checkout's folder.
var Root = sync.OnceValue(func() string {
	folder, _ := os.Getwd()
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	panic("the tests must run inside the checkout")
})

// Library returns the path of a built library.
func Library(t testing.TB, soname Soname) string {
	t.Helper()
	return require(t, filepath.Join("build/lib", string(soname)), "make")
}

// UnpackedROCm returns the prefix of a release of ROCm that Debian has in another suite: "5.7", "6" or "7". The last two
// have only headers, and are what `hipicd sdk` has downloaded.
func UnpackedROCm(t testing.TB, release string) string {
	t.Helper()
	if release == "5.7" {
		return require(t, ".deps/rocm-5.7/usr", "make test-deps")
	}
	return require(t, ".deps/sdk-"+release, "make test-deps")
}

// Hipicd returns the path of the built command.
func Hipicd(t testing.TB) string {
	t.Helper()
	return require(t, "build/bin/hipicd", "make")
}

// require returns the full path of a file of the checkout. Looking at the file also tells Go's
// test cache that the result depends on it.
func require(t testing.TB, path, remedy string) string {
	t.Helper()
	path = filepath.Join(Root(), path)
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("%v: run `%s`", err, remedy)
	}
	return path
}

// cacheFolder returns a folder that lasts from one test run to the next.
func cacheFolder(t testing.TB, name string) string {
	t.Helper()
	folder := filepath.Join(Root(), "build/test-cache", name)
	must(t, os.MkdirAll(folder, 0o755))
	return folder
}

// WriteFile writes a file, making its folder first, and returns its path.
func WriteFile(t testing.TB, path, content string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
