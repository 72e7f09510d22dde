package findings

import (
	"encoding/binary"
	"encoding/json"
	"os"

	"golang.org/x/sys/unix"
)

// A finding's file in the folder is its count in 64 bits, followed by its JSON. The process maps the count, so that is
// right however the process ends. The file gets its suffix when it is whole.
const (
	countBytes = 8
	suffix     = ".finding"
)

// Leave adds a finding to a folder, and returns the memory of its count, which starts at 0.
func Leave(folder string, f *Finding) (count []byte, err error) {
	text, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(folder, "")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if _, err := file.Write(append(binary.NativeEndian.AppendUint64(nil, 0), text...)); err != nil {
		return nil, err
	}
	if err := os.Rename(file.Name(), file.Name()+suffix); err != nil {
		return nil, err
	}
	return unix.Mmap(int(file.Fd()), 0, countBytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
}
