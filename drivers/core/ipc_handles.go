package core

import (
	"errors"
	"os"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/dl"
	"hipicd/internal/memfile"
)

// descriptor reads a shareable handle. Programs pass either the descriptor or its address.
func descriptor(handle hip.Address) (int, error) {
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

// storeDescriptor answers with an exported file.
func storeDescriptor(place hip.Address, fd int, err error) error {
	if errors.Is(err, device.ErrNotExportable) {
		return hip.ErrorNotSupported.Because("%w", err)
	} else if err != nil {
		return failed(hip.ErrorOperatingSystem, "export memory", err)
	}
	return store((*int32)(place.Pointer()), int32(fd))
}

// redeem opens the file behind a handle.
func redeem(handle memfile.Encoded, purpose string) (memfile.Ticket, *os.File, error) {
	t, err := memfile.Decode(handle)
	var file *os.File
	if err == nil {
		file, err = t.Open(purpose)
	}
	code := hip.ErrorMapFailed
	if errors.Is(err, memfile.ErrGarbage) || errors.Is(err, memfile.ErrStale) {
		code = hip.ErrorInvalidValue
	}
	return t, file, failed(code, "open the handle", err)
}

// refuseOwn gives HIP's error for an IPC handle that is opened where it was made.
func refuseOwn(handle memfile.Encoded) error {
	if t, err := memfile.Decode(handle); err == nil && int(t.Process) == os.Getpid() {
		return hip.ErrorInvalidContext
	}
	return nil
}
