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

const ringWords = minRing / wordSize

// model is a buffer followed by its ring. A stray access panics.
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
func (m model) ring() []uint32               { return m[Size/wordSize:] }

func newModel(t *testing.T, start uint32) (model, *Buffer) {
	t.Helper()
	m := make(model, Size/wordSize+ringWords)
	b, err := NewBuffer(m, 0, true)
	if err = errors.Join(err, b.SetRing(hip.Address(Size), minRing)); err != nil {
		t.Fatal(err)
	}
	b.tail, *m.field(atTail), *m.field(atHead) = start, start, start
	return m, b
}

func record(message, flags uint32, bytes []byte) []uint32 {
	words := []uint32{abi.RecordReady | flags | uint32(len(bytes)), message}
	for chunk := range slices.Chunk(bytes, wordSize) {
		words = append(words, binary.LittleEndian.Uint32(append(chunk, 0, 0, 0)))
	}
	return words
}

// send does what a thread does, and reports whether there was room.
func (m model) send(words []uint32) bool {
	head := m.field(atHead)
	if *head-*m.field(atTail)+uint32(len(words)) > ringWords {
		return false
	}
	for _, word := range words {
		m.ring()[*head%ringWords] = word
		*head++
	}
	return true
}

func TestInterleavedMessagesComeOutWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	m, b := newModel(t, 1<<32-5000) // the counters wrap too
	var threads [][][]uint32
	var want, got []string
	for n := range uint32(500) {
		first, second := strings.Repeat("a", random.IntN(256)), strings.Repeat("b", random.IntN(256))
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
			if p, err := b.Drain(func(_ Stream, text []byte) { got = append(got, string(text)) }); err != nil || p.Blocked {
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
	first := record(7, abi.RecordString|abi.RecordLast|abi.RecordReply, []byte("abc"))
	m.send(append([]uint32{0}, first[1:]...))
	m.send(record(7+abi.ReplyEntries, abi.RecordString|abi.RecordLast|abi.RecordReply, []byte("defgh")))
	drain := func() (Progress, error) { return b.Drain(func(Stream, []byte) {}) }
	if p, err := drain(); err != nil || p != (Progress{Blocked: true}) {
		t.Fatalf("behind a record that is not ready: %v, %v", p, err)
	}
	m.ring()[0] = first[0]
	entry := m[atReplies/wordSize+2*7:][:2]
	for _, want := range [][]uint32{{abi.ReplyReady | 7, 3}, {abi.ReplyReady | 7 + abi.ReplyEntries, 5}} {
		if _, err := drain(); err != nil || !slices.Equal(entry, want) {
			t.Errorf("the entry holds %x, want %x (%v)", entry, want, err)
		}
		entry[0] = 0
	}
}

// Whatever a kernel leaves in the ring, Drain ends, and the ring is usable unless it waits for a record.
func FuzzDrain(f *testing.F) {
	seed, _ := binary.Append(nil, binary.LittleEndian,
		slices.Concat(record(1, abi.RecordString, []byte("%d")), record(1, abi.RecordLast|abi.RecordReply, make([]byte, 8))))
	f.Add(seed, uint32(7), uint32(0))
	f.Add(seed, uint32(5), uint32(0))
	f.Add(seed, uint32(1<<31), uint32(ringWords-1))
	f.Fuzz(func(t *testing.T, contents []byte, length, start uint32) {
		m, b := newModel(t, start)
		for i, word := range record(0, 0, contents)[2:] {
			m.ring()[(start+uint32(i))%ringWords] = word
		}
		*m.field(atHead) += length
		p, err := b.Drain(func(Stream, []byte) {})
		if err != nil && !errors.Is(err, ErrDamaged) {
			t.Fatal(err)
		}
		if !p.Blocked && *m.field(atTail) != *m.field(atHead) {
			t.Errorf("the ring is not empty: %v, %v", p, err)
		}
	})
}
