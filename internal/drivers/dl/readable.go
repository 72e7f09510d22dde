package dl

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"hipicd/internal/dispatch/hip"
)

// ReadableFrom returns all the memory that can be read from an address on. An image in memory
// comes without a length, and a damaged one may claim any.
func ReadableFrom(address hip.Address) ([]byte, error) {
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil {
		return nil, err
	}
	end := uint64(address)
	for line := range strings.Lines(string(maps)) {
		span, permissions, _ := strings.Cut(line, " ")
		first, last, _ := strings.Cut(span, "-")
		from, _ := strconv.ParseUint(first, 16, 64) // the kernel's format is fixed
		to, _ := strconv.ParseUint(last, 16, 64)
		if from <= end && end < to && strings.HasPrefix(permissions, "r") {
			end = to
		}
	}
	if end == uint64(address) {
		return nil, fmt.Errorf("the image at %#x cannot be read", end)
	}
	return address.Bytes(end - uint64(address)), nil
}
