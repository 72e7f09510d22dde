package dl

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"hipicd/dispatch/hip"
)

// mapping is one range of the process's memory.
type mapping struct {
	from, to uint64
	readable bool
	file     string
}

// mappings lists them all, lowest first.
func mappings() ([]mapping, error) {
	maps, err := os.ReadFile("/proc/self/maps")
	var all []mapping
	for line := range strings.Lines(string(maps)) {
		span, rest, _ := strings.Cut(line, " ")
		first, last, _ := strings.Cut(span, "-")
		m := mapping{readable: strings.HasPrefix(rest, "r")}
		m.from, _ = strconv.ParseUint(first, 16, 64) // the kernel's format is fixed
		m.to, _ = strconv.ParseUint(last, 16, 64)
		if at := strings.IndexByte(rest, '/'); at >= 0 {
			m.file = strings.TrimSuffix(rest[at:], "\n")
		}
		all = append(all, m)
	}
	return all, err
}

// ReadableFrom returns all the memory that can be read from an address on. An image in memory
// comes without a length, and a damaged one may claim any.
func ReadableFrom(address hip.Address) ([]byte, error) {
	all, err := mappings()
	if err != nil {
		return nil, err
	}
	end := uint64(address)
	for _, m := range all {
		if m.from <= end && end < m.to && m.readable {
			end = m.to
		}
	}
	if end == uint64(address) {
		return nil, fmt.Errorf("the image at %#x cannot be read", end)
	}
	return address.Bytes(end - uint64(address)), nil
}

// FileAt returns the real path of the file that is mapped at an address, or "". Unlike the name that
// it was loaded by, this holds after the program has changed its working directory.
func FileAt(address hip.Address) string {
	all, _ := mappings()
	for _, m := range all {
		if m.from <= uint64(address) && uint64(address) < m.to {
			return m.file
		}
	}
	return ""
}
