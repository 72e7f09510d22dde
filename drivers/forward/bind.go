package forward

import (
	"cmp"
	"debug/elf"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
)

// IsHipicd reports whether a library is one of hipicd's own, by the note that shim/attach.c gives it.
func IsHipicd(image *elf.File) bool { return image.Section(".note.hipicd") != nil }

// bind fills a table with a library's functions, and returns the file that has them.
func bind(opened dl.Library) (library *Library, file string, err error) {
	factory := opened.Find("hipicdGetDriver")
	entry := cmp.Or(factory, opened.Find("hipGetDeviceCount"))
	if entry == 0 {
		return nil, "", errors.New("it exports neither hipicdGetDriver nor hipGetDeviceCount")
	}
	file = entry.File()
	image, err := elf.Open(file)
	if err != nil {
		return nil, "", err
	}
	defer image.Close()
	if IsHipicd(image) {
		return nil, "", fmt.Errorf("it is hipicd itself (%s); name the real library by its full path", file)
	}
	if err := bindToItself(image, entry.Base()); err != nil {
		return nil, "", err
	}

	table, slots := newTable()
	library = &Library{Table: table, ABI: 7}
	if factory != 0 {
		return library, file, askFactory(factory, slots)
	}
	for slot, names := range symbols {
		for _, name := range names {
			slots[slot] = cmp.Or(slots[slot], opened.Find(name))
		}
	}
	if opened.Find("hipGetDevicePropertiesR0600") == 0 {
		library.ABI, library.Minor = 5, minorByExports(image)
		library.getVersion = opened.Find("hipRuntimeGetVersion")
	}
	sonames, _ := image.DynString(elf.DT_SONAME) // a library need not have one
	library.chipStar = slices.ContainsFunc(sonames, func(s string) bool { return strings.HasPrefix(s, "libCHIP") })
	return library, file, nil
}

// askFactory copies as much of a plug-in's table as both sides know.
func askFactory(factory dl.Function, slots []dl.Function) error {
	var getDriver func(version *uint32, table **uint64) hip.Error
	dl.Bind(&getDriver, factory)
	version, size := uint32(driverVersion), (*uint64)(nil) // a table starts with its size
	switch status := getDriver(&version, &size); {
	case status != hip.Success:
		return fmt.Errorf("hipicdGetDriver failed: %w", status)
	case version < 1 || version > driverVersion:
		return fmt.Errorf("hipicdGetDriver chose version %d, and this hipicd knows 1 to %d", version, driverVersion)
	case size == nil || *size < 8:
		return errors.New("hipicdGetDriver gave no table, or one without its size")
	}
	copy(slots, unsafe.Slice((*dl.Function)(unsafe.Pointer(size)), min(*size/8, uint64(1+len(slots))))[1:])
	return nil
}
