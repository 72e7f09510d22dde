package hostmem

import (
	"bytes"
	"os"
	"slices"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/internal/memfile"
)

// Moves implements device.IPC.
func (Memory) Moves() bool { return true }

// Share implements device.IPC. It copies the block to the file, and maps the file in its place.
func (Memory) Share(block hip.Address, size uint64, file *os.File) (stop func() error, err error) {
	if err := memfile.Fix(file, size); err != nil {
		return nil, err
	}
	zeros, offset := make([]byte, 64<<10), 0
	for part := range slices.Chunk(block.Bytes(size), len(zeros)) {
		// Pages that were never written stay without memory.
		if !bytes.Equal(part, zeros[:len(part)]) {
			if _, err := file.WriteAt(part, int64(offset)); err != nil {
				return nil, err
			}
		}
		offset += len(part)
	}
	_, err = mmap(block, size, readWrite, unix.MAP_SHARED|unix.MAP_FIXED, int(file.Fd()))
	// Other processes may still map the file, and must not see the pages' next use.
	return func() error {
		_, err := mmap(block, size, readWrite, private|unix.MAP_FIXED, noFile)
		return err
	}, err
}

// Attach implements device.IPC.
func (Memory) Attach(file *os.File, size uint64) (hip.Address, error) {
	return memfile.Map(file, size)
}

// Detach implements device.IPC.
func (Memory) Detach(address hip.Address, size uint64) error { return munmap(address, size) }
