package manifests

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

const maxFileSize = 1 << 20

// load reads the manifest at an absolute path.
func (k kind) load(path string) Entry {
	data, err := readFile(path)
	if err != nil {
		return rejected(path, withoutPath(err))
	}
	entry := k.parse(path, data)
	if strings.Contains(entry.Library, "/") && !filepath.IsAbs(entry.Library) {
		// The folder's links are resolved first, so that ".." means what it does to the kernel.
		folder, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			return rejected(path, err)
		}
		entry.Library = filepath.Join(folder, entry.Library)
	}
	return entry
}

// readFile reads a small regular file. It never waits, as opening a FIFO otherwise would.
func readFile(path string) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, errors.New("larger than 1 MiB, the limit for a manifest")
	}
	return data, err
}
