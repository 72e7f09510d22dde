package hostmem

import (
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
)

// MapSparse returns zeros whose pages cost nothing until they are touched. It gives as many bytes as it
// can between least and most, but leaves the program the greater part of a limited address space.
func MapSparse(least, most uint64) (address hip.Address, size uint64, err error) {
	const share = 8
	for _, resource := range []int{unix.RLIMIT_AS, unix.RLIMIT_DATA} {
		if limit := new(unix.Rlimit); unix.Getrlimit(resource, limit) == nil {
			most = min(most, limit.Cur/share)
		}
	}
	for size = max(least, most); ; size = max(least, size/2) {
		address, err = mmap(0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE, -1)
		if err == nil {
			_ = unix.Madvise(address.Bytes(size), unix.MADV_DONTDUMP) // only the size of a core dump depends on it
		}
		if err == nil || size == least {
			return address, size, err
		}
	}
}

// UnmapSparse undoes MapSparse.
func UnmapSparse(address hip.Address, size uint64) error { return munmap(address, size) }
