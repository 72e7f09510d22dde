// Package bundle reads clang's offload bundles, plain and compressed.
package bundle

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"hipicd/internal/clang"
)

// ErrMalformed is the cause of every failure to read a bundle.
var ErrMalformed = errors.New("malformed offload bundle")

// Limits on what a bundle declares.
const (
	MaxEntries  = 4096
	MaxIDBytes  = 4096
	MaxRawBytes = 2 << 30 // of a compressed bundle, once expanded
)

const plainMagic = "__CLANG_OFFLOAD_BUNDLE__"

// Entry is the code for one target.
type Entry struct {
	ID   string // kind-triple[-target]
	Code []byte // shares the memory of a plain bundle
}

// PortableTarget is the processor that clang names in the id of a portable code object.
const PortableTarget = clang.PortableTarget

// IsPortable reports whether the entry is stock clang's code for any device.
func (e Entry) IsPortable() bool { return e.Target() == PortableTarget }

// IsChipStar reports whether the entry is code that chipStar's hipcc made.
func (e Entry) IsChipStar() bool { return strings.HasPrefix(e.ID, "hip-spirv64") && !e.IsPortable() }

// IsHost reports whether the entry is the placeholder for the host's code.
func (e Entry) IsHost() bool { return strings.HasPrefix(e.ID, "host-") }

// Target returns the entry's processor, such as gfx90a:xnack+, or its triple if it names none.
func (e Entry) Target() string {
	_, triple, _ := strings.Cut(e.ID, "-")
	if parts := strings.SplitN(triple, "-", 5); len(parts) == 5 && parts[4] != "" {
		return parts[4]
	}
	return strings.TrimRight(triple, "-")
}

func malformed(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrMalformed, fmt.Sprintf(format, args...))
}

func hasPrefix(image []byte, magic string) bool {
	// A byte at a time, so that a shorter object of another kind is not read past its end.
	for i := range len(magic) {
		if i == len(image) || image[i] != magic[i] {
			return false
		}
	}
	return true
}

// Is reports whether image starts as a bundle does.
func Is(image []byte) bool { return hasPrefix(image, plainMagic) || hasPrefix(image, compressedMagic) }

// Read returns the entries of the bundle at the start of image, which may run on past the
// bundle's end. Of a plain bundle it reads only the table.
func Read(image []byte) ([]Entry, error) {
	if hasPrefix(image, compressedMagic) {
		raw, err := expand(image)
		if err != nil {
			return nil, err
		}
		image = raw
	}
	rest, ok := bytes.CutPrefix(image, []byte(plainMagic))
	if !ok || len(rest) < 8 {
		return nil, malformed("no header")
	}
	count := binary.LittleEndian.Uint64(rest)
	if count > MaxEntries {
		return nil, malformed("%d entries, and the limit is %d", count, MaxEntries)
	}
	rest = rest[8:]
	entries := make([]Entry, count)
	for i := range entries {
		if len(rest) < 24 {
			return nil, malformed("cut off in entry %d", i)
		}
		offset, size := binary.LittleEndian.Uint64(rest), binary.LittleEndian.Uint64(rest[8:])
		idSize := binary.LittleEndian.Uint64(rest[16:])
		if rest = rest[24:]; idSize > uint64(min(len(rest), MaxIDBytes)) {
			return nil, malformed("entry %d has an id of %d bytes", i, idSize)
		}
		entries[i].ID, rest = string(rest[:idSize]), rest[idSize:]
		if size == 0 {
			continue
		}
		if total := uint64(len(image)); offset > total || size > total-offset {
			return nil, malformed("the code for %q lies past the end", entries[i].ID)
		}
		entries[i].Code = image[offset : offset+size : offset+size]
	}
	return entries, nil
}
