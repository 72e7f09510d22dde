// Package memfile makes files that exist only in memory, and lets the user's other processes find them.
package memfile

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
)

// New returns an empty file that only this user can open. It is in no folder.
func New(name string) (*os.File, error) {
	fd, err := unix.MemfdCreate(name, unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	file := os.NewFile(uintptr(fd), name)
	if err := file.Chmod(0o600); err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

// NewMark returns a descriptor for a file that has only a name.
func NewMark(name string) (int, error) {
	file, err := New(name)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return Duplicate(int(file.Fd()))
}

func pathOf(fd int) string { return fmt.Sprintf("/proc/self/fd/%d", fd) }

// IsNamed reports whether a descriptor is that of a memory file with this name.
func IsNamed(fd int, name string) bool {
	target, _ := os.Readlink(pathOf(fd))
	return target == "/memfd:"+name+" (deleted)"
}

const fixed = unix.F_SEAL_SHRINK | unix.F_SEAL_GROW

// Fix gives a file its size for good, so that no process can make another's mapping fault.
func Fix(file *os.File, size uint64) error {
	if err := file.Truncate(int64(size)); err != nil {
		return err
	}
	_, err := unix.FcntlInt(file.Fd(), unix.F_ADD_SEALS, fixed|unix.F_SEAL_SEAL)
	return os.NewSyscallError("fcntl", err)
}

// FixedSize returns the size that Fix gave a file. It refuses any other file.
func FixedSize(file *os.File) (uint64, error) {
	if seals, err := unix.FcntlInt(file.Fd(), unix.F_GET_SEALS, 0); err != nil || seals&fixed != fixed {
		return 0, errors.New("it is not a memory file of fixed size")
	}
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	return uint64(info.Size()), nil
}

// Map maps the whole of a file that has this fixed size, for reading and writing.
func Map(file *os.File, size uint64) (hip.Address, error) {
	if has, err := FixedSize(file); err != nil {
		return 0, err
	} else if has != size {
		return 0, fmt.Errorf("it has %d bytes, not %d", has, size)
	}
	mapped, err := unix.MmapPtr(int(file.Fd()), 0, nil, uintptr(size), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	return hip.Address(mapped), os.NewSyscallError("mmap", err)
}

// Duplicate returns another descriptor for a file. It is not 0, which HIP's import would take for a null pointer.
func Duplicate(fd int) (int, error) {
	const afterStandardStreams = 3
	duplicate, err := unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, afterStandardStreams)
	return duplicate, os.NewSyscallError("dup", err)
}
