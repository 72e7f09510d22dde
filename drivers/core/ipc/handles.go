// Package ipc reads and writes the handles and descriptors that programs pass to other processes.
package ipc

import (
	"errors"
	"os"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
	"hipicd/internal/memfile"
)

// Descriptor reads a shareable handle. Programs pass either the descriptor or its address.
func Descriptor(handle hip.Address) (int, error) {
	const lowestAddress, size = 4 << 20, 4 // where programs are linked; descriptors stay far below
	switch {
	case handle == 0:
		return 0, hip.ErrorInvalidValue
	case handle < lowestAddress:
		return int(handle), nil
	}
	if readable, _ := dl.ReadableFrom(handle); len(readable) < size {
		return 0, hip.ErrorInvalidValue.Because("%#x is neither a file descriptor nor the address of one", handle)
	}
	return int(*(*int32)(handle.Pointer())), nil
}

// StoreDescriptor answers with an exported file.
func StoreDescriptor(place hip.Address, fd int, err error) error {
	if errors.Is(err, device.ErrNotExportable) {
		return hip.ErrorNotSupported.Because("%w", err)
	} else if err != nil {
		return reply.Failed(hip.ErrorOperatingSystem, "export memory", err)
	}
	return reply.Store((*int32)(place.Pointer()), int32(fd))
}

// Redeem opens the file behind a handle.
func Redeem(handle memfile.Encoded, purpose string) (memfile.Ticket, *os.File, error) {
	t, err := memfile.Decode(handle)
	var file *os.File
	if err == nil {
		file, err = t.Open(purpose)
	}
	code := hip.ErrorMapFailed
	if errors.Is(err, memfile.ErrGarbage) || errors.Is(err, memfile.ErrStale) {
		code = hip.ErrorInvalidValue
	}
	return t, file, reply.Failed(code, "open the handle", err)
}

// RefuseOwn gives HIP's error for an IPC handle that is opened where it was made.
func RefuseOwn(handle memfile.Encoded) error {
	if t, err := memfile.Decode(handle); err == nil && int(t.Process) == os.Getpid() {
		return hip.ErrorInvalidContext
	}
	return nil
}
