package findings

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Collect returns the findings in a folder, and the number of kernels that were checked.
func Collect(folder string) (found []Finding, kernels int, err error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, 0, err
	}
	for _, file := range files {
		switch path := filepath.Join(folder, file.Name()); filepath.Ext(path) {
		case checkedSuffix:
			kernels++
		case suffix:
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, 0, err
			}
			f, err := decode(data)
			if err != nil {
				return nil, 0, fmt.Errorf("%s is damaged: %w", path, err)
			}
			found = append(found, f)
		}
	}
	return found, kernels, nil
}

func decode(data []byte) (f Finding, err error) {
	if len(data) < countBytes {
		return f, io.ErrUnexpectedEOF
	}
	err = json.Unmarshal(data[countBytes:], &f)
	f.Count = max(1, binary.NativeEndian.Uint64(data)) // the process may have ended before it counted
	return f, err
}
