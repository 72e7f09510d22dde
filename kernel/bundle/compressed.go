package bundle

import (
	"bytes"
	"crypto/md5"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

const compressedMagic = "CCOB"

const (
	methodZlib = 0
	methodZstd = 1
)

// maxWindow bounds zstd's history. LLVM's long-distance matching uses 128 MiB.
const maxWindow = 512 << 20

// compressed is a CCOB header with its payload.
type compressed struct {
	method  uint16
	rawSize uint64
	hash    []byte
	payload []byte // runs on past the end in version 1, which records no total size
}

func readHeader(image []byte) (compressed, error) {
	le := binary.LittleEndian
	if len(image) < 8 {
		return compressed{}, malformed("cut off in the compressed header")
	}
	version, c := le.Uint16(image[4:]), compressed{method: le.Uint16(image[6:])}
	size, known := map[uint16]int{1: 20, 2: 24, 3: 32}[version]
	if !known {
		return c, malformed("compressed format version %d is unknown", version)
	}
	if len(image) < size {
		return c, malformed("cut off in the compressed header")
	}
	total := uint64(len(image))
	switch version {
	case 1:
		c.rawSize = uint64(le.Uint32(image[8:]))
	case 2:
		total, c.rawSize = uint64(le.Uint32(image[8:])), uint64(le.Uint32(image[12:]))
	default:
		total, c.rawSize = le.Uint64(image[8:]), le.Uint64(image[16:])
	}
	if total < uint64(size) || total > uint64(len(image)) {
		return c, malformed("cut off: the header gives a size of %d bytes", total)
	}
	if c.rawSize > MaxRawBytes {
		return c, malformed("it expands to %d bytes, and the limit is %d MiB", c.rawSize, MaxRawBytes>>20)
	}
	c.hash, c.payload = image[size-8:size], image[size:total]
	return c, nil
}

// expand returns the plain bundle inside a compressed one. Memory grows with the bytes that
// the stream yields, not with what the header claims, and a stream that is no bundle stops
// at its first bytes.
func expand(image []byte) ([]byte, error) {
	c, err := readHeader(image)
	if err != nil {
		return nil, err
	}
	stream, err := c.open()
	if err != nil {
		return nil, malformed("%v", err)
	}
	defer func() { _ = stream.Close() }()
	var raw bytes.Buffer
	head := int64(min(c.rawSize, uint64(len(plainMagic))))
	if _, err := io.CopyN(&raw, stream, head); err != nil || raw.String() != plainMagic {
		return nil, malformed("the compressed stream does not hold a bundle")
	}
	if _, err := io.CopyN(&raw, stream, int64(c.rawSize)-head); err != nil {
		return nil, malformed("the compressed stream fails after %d of %d bytes: %v", raw.Len(), c.rawSize, err)
	}
	if sum := md5.Sum(raw.Bytes()); !bytes.Equal(sum[:8], c.hash) {
		return nil, malformed("the contents do not match their hash")
	}
	return raw.Bytes(), nil
}

// open returns the decompressor. Neither kind reads ahead of what it needs from a bytes.Reader.
func (c compressed) open() (io.ReadCloser, error) {
	source := bytes.NewReader(c.payload)
	switch c.method {
	case methodZlib:
		return zlib.NewReader(source)
	case methodZstd:
		decoder, err := zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true),
			zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderMaxMemory(MaxRawBytes))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	default:
		return nil, fmt.Errorf("compression method %d is unknown", c.method)
	}
}
