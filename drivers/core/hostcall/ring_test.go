package hostcall

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

const ringRecords = uint32(minRing / recordSize)

// model is the mailboxes followed by their ring. A stray access panics.
type model []uint32

func (m model) Read(from hip.Address, words []uint32) error {
	copy(words, m[from/wordSize:][:len(words)])
	return nil
}

func (m model) Write(to hip.Address, words ...uint32) error {
	copy(m[to/wordSize:][:len(words)], words)
	return nil
}

func (m model) field(at hip.Address) *uint32 { return &m[at/wordSize] }

func (m model) slot(position uint32) []uint32 {
	return m[mailSize/wordSize:][int(position%ringRecords)*recordWords:][:recordWords]
}

// kernels writes records as the device library does.
type kernels struct {
	model
	head uint32
}

func newModel(t *testing.T, start uint32) (*kernels, *Mailboxes) {
	t.Helper()
	m := make(model, (mailSize+minRing)/wordSize)
	b := NewMailboxes(m, 0, true)
	if err := b.SetRing(hip.Address(mailSize), minRing); err != nil {
		t.Fatal(err)
	}
	for i := range ringRecords { // what the round before has left
		m.slot(start - i - 1)[0] = start - i
	}
	b.tail, *m.field(atTail) = start, start
	return &kernels{m, start}, b
}

// record returns all but the stamp.
func record(message, flags uint32, bytes []byte) []uint32 {
	words := []uint32{flags | uint32(len(bytes)), message}
	for chunk := range slices.Chunk(bytes, wordSize) {
		words = append(words, binary.LittleEndian.Uint32(append(chunk, 0, 0, 0)))
	}
	return words
}

// send reports whether there was room.
func (k *kernels) send(words []uint32) bool {
	if k.head-*k.field(atTail) >= ringRecords {
		return false
	}
	copy(k.slot(k.head), append([]uint32{k.head + 1}, words...))
	k.head++
	*k.field(atPrinted) = 1
	return true
}

func TestInterleavedMessagesComeOutWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	m, b := newModel(t, 1<<32-500) // the counters wrap too
	var threads [][][]uint32
	var want, got []string
	for n := range uint32(500) {
		first, second := strings.Repeat("a", random.IntN(abi.RecordBytes+1)), strings.Repeat("b", random.IntN(abi.RecordBytes+1))
		want = append(want, fmt.Sprint(first, second, " ", uint64(n)<<31))
		threads = append(threads, [][]uint32{
			record(n, abi.RecordString, []byte("%s %ld")),
			record(n, abi.RecordString|abi.RecordMore, []byte(first)), record(n, abi.RecordString, []byte(second)),
			record(n, abi.RecordLast, binary.LittleEndian.AppendUint64(nil, uint64(n)<<31)),
		})
	}
	for len(threads) > 0 {
		i := random.IntN(len(threads))
		sent := m.send(threads[i][0])
		if sent {
			threads[i] = threads[i][1:]
			threads = slices.DeleteFunc(threads, func(rest [][]uint32) bool { return len(rest) == 0 })
		}
		if !sent || len(threads) == 0 {
			if p, err := b.Drain(func(_ Stream, text []byte) { got = append(got, string(text)) }); err != nil || b.tail != m.head {
				t.Fatal(p, err)
			}
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("got %q", got)
	}
}

func TestDrainWaitsForRecordsAndEntries(t *testing.T) {
	m, b := newModel(t, 0)
	m.send(record(7, abi.RecordString|abi.RecordLast|abi.RecordReply, []byte("abc")))
	m.send(record(7+abi.ReplyEntries, abi.RecordString|abi.RecordLast|abi.RecordReply, []byte("defgh")))
	drain := func() (Progress, error) { return b.Drain(func(Stream, []byte) {}) }
	m.slot(0)[0] = 0
	if p, err := drain(); err != nil || p.Records != 0 {
		t.Fatalf("behind a record that is not ready: %v, %v", p, err)
	}
	if unread, err := b.Unread(); unread != 2 || err != nil {
		t.Errorf("%d records are unread: %v", unread, err)
	}
	m.slot(0)[0] = 1
	entry := m.model[atReplies/wordSize+2*7:][:2]
	for _, want := range [][]uint32{{abi.ReplyReady | 7, 3}, {abi.ReplyReady | 7 + abi.ReplyEntries, 5}} {
		for range 2 {
			if _, err := drain(); err != nil || !slices.Equal(entry, want) {
				t.Errorf("the entry holds %x, want %x (%v)", entry, want, err)
			}
		}
		*m.field(atTaken + 7*wordSize) = entry[0]
	}
}

// ownHalf fails a test if the host writes what kernels write.
type ownHalf struct {
	model
	t *testing.T
}

func (m ownHalf) Write(to hip.Address, words ...uint32) error {
	if end := to + hip.Address(len(words))*wordSize; end > hip.Address(toHost) {
		m.t.Errorf("the host writes up to byte %d", end)
	}
	return m.model.Write(to, words...)
}

// Whatever a kernel leaves in the ring, Drain reads all that is ready, and writes only the host's own mailbox.
func FuzzDrain(f *testing.F) {
	seed, _ := binary.Append(nil, binary.LittleEndian,
		slices.Concat(record(1, abi.RecordString, []byte("%d          unused  ")), record(1, abi.RecordLast|abi.RecordReply, make([]byte, 8))))
	f.Add(seed, uint32(0))
	f.Add(seed[4:], ringRecords-1)
	f.Add([]byte("all of this is damage"), uint32(1<<32-1))
	f.Fuzz(func(t *testing.T, contents []byte, start uint32) {
		m, b := newModel(t, start)
		b.memory = ownHalf{m.model, t}
		for words := range slices.Chunk(record(0, 0, contents)[2:], recordWords-1) {
			m.send(words)
		}
		p, err := b.Drain(func(Stream, []byte) {})
		if err != nil && !errors.Is(err, ErrDamaged) {
			t.Fatal(err)
		}
		if *m.field(atTail) != m.head {
			t.Errorf("the ring is not empty: %v, %v", p, err)
		}
	})
}
