package memfile

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// Ticket leads another process to a file, for as long as the process that issued it keeps the file open.
// The way is through /proc, where the kernel lets only the same user in.
type Ticket struct {
	Process, Descriptor int32
	Token               [16]byte // tells the file from later ones with its descriptor
	// The rest is the issuer's. It describes the file, and a part of it.
	Size, Start, Length, Offset uint64
}

// Encoded is a Ticket as programs pass it round.
type Encoded = [64]byte

// The reasons why a ticket leads nowhere.
var (
	ErrGarbage = errors.New("it is not a handle that hipicd made")
	ErrStale   = errors.New("its process has ended or released it, or it is for another kind of device or object")
)

const magic = 0x01697068 // "hpi", and the version of the layout

type wire struct {
	Magic uint32
	Ticket
}

// Encode gives the ticket a magic number and a checksum.
func (t Ticket) Encode() Encoded {
	body, _ := binary.Append(nil, binary.NativeEndian, wire{magic, t}) // every field has a fixed size
	return Encoded(binary.NativeEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
}

// Decode reads what Encode wrote.
func Decode(encoded Encoded) (Ticket, error) {
	var w wire
	if _, err := binary.Decode(encoded[:], binary.NativeEndian, &w); err != nil || w.Encode() != encoded ||
		w.Start > w.Size || w.Length > w.Size-w.Start || w.Offset > w.Length {
		return Ticket{}, ErrGarbage
	}
	return w.Ticket, nil
}

func (t Ticket) name(purpose string) string { return fmt.Sprintf("hipicd-%s-%x", purpose, t.Token) }

// Issue returns an empty file, and a ticket that opens it only for the same purpose.
func Issue(purpose string) (*os.File, Ticket, error) {
	t := Ticket{Process: int32(os.Getpid())}
	rand.Read(t.Token[:])
	file, err := New(t.name(purpose))
	if err == nil {
		t.Descriptor = int32(file.Fd())
	}
	return file, t, err
}

// Open returns the ticket's file.
func (t Ticket) Open(purpose string) (*os.File, error) {
	// The descriptor may by now be a pipe's or a device's, which O_PATH leaves unopened.
	found, err := os.OpenFile(fmt.Sprintf("/proc/%d/fd/%d", t.Process, t.Descriptor), unix.O_PATH, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrStale
	} else if err != nil {
		return nil, err
	}
	defer found.Close()
	if !IsNamed(int(found.Fd()), t.name(purpose)) {
		return nil, ErrStale
	}
	return os.OpenFile(pathOf(int(found.Fd())), os.O_RDWR, 0)
}
