package hostcall

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

// ErrDamaged means that the ring held what no printf writes. Drain has emptied it.
var ErrDamaged = errors.New("a kernel overwrote the buffer of printf")

const (
	minRing, maxRing = 4 << 10, 1 << 30
	// batchWords bounds one read of the ring, so that waiting threads get room early.
	batchWords = 1 << 16
)

// RingSize returns the bytes of the ring for a value of hipLimitPrintfFifoSize.
func RingSize(limit uint64) uint64 { return 1 << bits.Len64(min(max(limit, minRing), maxRing)-1) }

// SetRing gives kernels a ring, of RingSize bytes of zeros. None that prints may be running.
func (b *Buffer) SetRing(address hip.Address, size uint64) error {
	b.ring, b.ringWords, b.tail = address, uint32(size/wordSize), 0
	return cmp.Or(b.setAddress(atRing, address), b.set(atRingWords, b.ringWords), b.set(atTail, 0), b.set(atHead, 0))
}

// message is the pieces of one call of printf.
type message struct {
	pieces []Argument
	open   bool // its last string goes on
}

type reply struct{ message, length uint32 }

// Stream is where text goes.
type Stream int

// The streams.
const (
	Stdout Stream = iota
	Stderr
)

// Progress is what Drain did.
type Progress struct {
	Records int
	// Blocked says that a thread is still writing a record, which others may follow.
	Blocked bool
	// Dropped counts the calls of printf that found the ring full.
	Dropped uint32
}

// Drain calls emit with the text of each call of printf that had ended when Drain began.
func (b *Buffer) Drain(emit func(Stream, []byte)) (p Progress, err error) {
	if b.ringWords == 0 {
		return p, nil
	}
	var counters [(atDropped-atHead)/wordSize + 1]uint32
	if err := b.memory.Read(b.address+atHead, counters[:]); err != nil {
		return p, err
	}
	head, dropped := counters[0], counters[len(counters)-1]
	p.Dropped, b.droppedSoFar = dropped-b.droppedSoFar, dropped
	for b.tail != head && !p.Blocked && err == nil {
		err = b.drainBatch(head, emit, &p)
	}
	if errors.Is(err, ErrDamaged) {
		b.tail = head
		err = cmp.Or(b.memory.Write(b.ring, make([]uint32, b.ringWords)...), b.set(atTail, head), err)
	}
	return p, cmp.Or(err, b.answer())
}

// Settle forgets the messages whose ends were dropped. No kernel that prints may be running.
func (b *Buffer) Settle() { clear(b.unfinished) }

func (b *Buffer) drainBatch(head uint32, emit func(Stream, []byte), p *Progress) error {
	if head-b.tail > b.ringWords {
		return ErrDamaged
	}
	words := make([]uint32, min(head-b.tail, batchWords))
	if err := b.atTail(words, b.memory.Read); err != nil {
		return err
	}
	ready := 0
	for ready < len(words) && words[ready]&abi.RecordReady != 0 && ready+recordWords(words[ready]) <= len(words) {
		ready += recordWords(words[ready])
	}
	if ready == 0 {
		if p.Blocked = words[0] == 0; p.Blocked {
			return nil
		}
		return ErrDamaged
	}
	words = words[:ready]
	// A copy has no order: it may have seen that a record is ready before it saw the contents.
	if !b.listens {
		if err := b.atTail(words, b.memory.Read); err != nil {
			return err
		}
	}
	for rest := words; len(rest) > 0; p.Records++ {
		n := recordWords(rest[0])
		if n > len(rest) {
			return ErrDamaged
		}
		b.take(rest[:n], emit)
		rest = rest[n:]
	}
	clear(words)
	err := b.atTail(words, func(to hip.Address, zeros []uint32) error { return b.memory.Write(to, zeros...) })
	b.tail += uint32(ready)
	return cmp.Or(err, b.set(atTail, b.tail))
}

func recordWords(first uint32) int { return 2 + int(first&abi.RecordSize+wordSize-1)/wordSize }

// atTail reads or writes the words of the ring from its tail on, which may wrap round.
func (b *Buffer) atTail(words []uint32, move func(hip.Address, []uint32) error) error {
	start := b.tail % b.ringWords
	n := min(len(words), int(b.ringWords-start))
	if err := move(b.ring+hip.Address(start)*wordSize, words[:n]); err != nil || n == len(words) {
		return err
	}
	return move(b.ring, words[n:])
}

// take adds a record to its message.
func (b *Buffer) take(record []uint32, emit func(Stream, []byte)) {
	flags, number := record[0], record[1]
	m := b.unfinished[number]
	if m == nil {
		m = &message{}
		b.unfinished[number] = m
	}
	if !m.open {
		m.pieces = append(m.pieces, Argument{IsString: flags&abi.RecordString != 0})
	}
	m.open = flags&abi.RecordMore != 0
	if piece := &m.pieces[len(m.pieces)-1]; piece.IsString {
		size := len(piece.Text) + int(flags&abi.RecordSize)
		for _, word := range record[2:] {
			piece.Text = binary.LittleEndian.AppendUint32(piece.Text, word)
		}
		piece.Text = piece.Text[:size]
	} else if len(record) == 4 {
		piece.Bits = uint64(record[2]) | uint64(record[3])<<32
	}
	if flags&abi.RecordLast == 0 {
		return
	}
	delete(b.unfinished, number)
	text, stream := Format(m.pieces[0].Text, m.pieces[1:]), Stdout
	if flags&abi.RecordStderr != 0 {
		stream = Stderr
	}
	emit(stream, text)
	if flags&abi.RecordReply != 0 {
		b.replies = append(b.replies, reply{number, uint32(len(text))})
	}
}

// answer hands each waiting thread the length of its text, once its entry is free.
func (b *Buffer) answer() (err error) {
	b.replies = slices.DeleteFunc(b.replies, func(r reply) bool {
		entry := atReplies + hip.Address(r.message%abi.ReplyEntries)*2*wordSize
		holder, failed := b.get(entry)
		if holder == 0 && failed == nil {
			failed = cmp.Or(b.set(entry+wordSize, r.length), b.set(entry, r.message|abi.ReplyReady))
		}
		err = cmp.Or(err, failed)
		return holder == 0
	})
	return err
}
