package cache

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// An entry is a file named after its key. It holds a checksum of the key and the payload, then the payload.

var errDamaged = errors.New("it is damaged")

func checksum(k key, payload []byte) []byte {
	hash := sha256.New()
	hash.Write(k[:])
	hash.Write(payload)
	return hash.Sum(nil)
}

func seal(k key, payload []byte) []byte { return slices.Concat(checksum(k, payload), payload) }

func unseal(k key, content []byte) ([]byte, error) {
	if len(content) < sha256.Size || !bytes.Equal(content[:sha256.Size], checksum(k, content[sha256.Size:])) {
		return nil, errDamaged
	}
	return content[sha256.Size:], nil
}

// readEntry also marks the entry as used.
func readEntry(path string, k key, limit int64) ([]byte, error) {
	content, err := readFile(path, limit, checkOwner)
	if err != nil {
		return nil, err
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // a read-only cache is never trimmed either
	return unseal(k, content)
}

// checkOwner is needed because an entry is code that this process will run.
func checkOwner(info fs.FileInfo) error {
	if owner := int(info.Sys().(*syscall.Stat_t).Uid); owner != 0 && owner != os.Geteuid() {
		return fmt.Errorf("it belongs to user %d", owner)
	}
	return nil
}

func readFile(path string, limit int64, checkTrust func(fs.FileInfo) error) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // a FIFO must not block
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > limit {
		return nil, errDamaged
	}
	if err := checkTrust(info); err != nil {
		return nil, err
	}
	content := make([]byte, info.Size())
	_, err = io.ReadFull(file, content)
	return content, err
}

func writeEntry(path string, k key, payload []byte, limit int64) error {
	content := seal(k, payload)
	room := uint64(limit)
	// Writing past `ulimit -f` would end the program with SIGXFSZ.
	if allowed := new(syscall.Rlimit); syscall.Getrlimit(syscall.RLIMIT_FSIZE, allowed) == nil {
		room = min(room, allowed.Cur)
	}
	if uint64(len(content)) > room {
		return fmt.Errorf("it has %d bytes, and the limit is %d", len(content), room)
	}
	return replaceFile(path, content, 0o600)
}

// replaceFile does so in one step. It does not sync: the checksum shows what a crash has cut.
func replaceFile(path string, content []byte, mode fs.FileMode) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".new")
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	_ = file.Chmod(mode) // some file systems have no modes
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return err
}
