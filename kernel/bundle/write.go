package bundle

import (
	"encoding/binary"

	"hipicd/internal/clang"
)

// Portable returns a plain bundle of some SPIR-V.
func Portable(code []byte) []byte {
	return Write(Entry{ID: "hip-" + clang.Triple + "--" + PortableTarget, Code: code})
}

// Write returns a plain bundle of one entry.
func Write(e Entry) []byte {
	const fields, align = 4, 8
	offset := (len(plainMagic) + 8*fields + len(e.ID) + align - 1) / align * align
	image := []byte(plainMagic)
	for _, field := range [fields]int{1, offset, len(e.Code), len(e.ID)} {
		image = binary.LittleEndian.AppendUint64(image, uint64(field))
	}
	image = append(image, e.ID...)
	image = append(image, make([]byte, offset-len(image))...)
	return append(image, e.Code...)
}
