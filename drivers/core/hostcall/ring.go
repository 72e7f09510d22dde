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

// ErrDamaged means that the ring held what no printf writes. Drain has skipped that.
var ErrDamaged = errors.New("a kernel overwrote the buffer of printf")

const (
	minRing, maxRing = 4 << 10, 1 << 30
	// A read of the ring is short at first, since the ring is mostly empty, and bounded, so that waiting threads get room early.
	firstBatch, largestBatch = 8, 2048

	recordWords = int(recordSize / wordSize)
)

// RingSize returns the bytes of the ring for a value of hipLimitPrintfFifoSize.
func RingSize(limit uint64) uint64 { return 1 << bits.Len64(min(max(limit, minRing), maxRing)-1) }

// SetRing takes a ring of RingSize bytes of zeros, or none. No kernel that prints may be running.
func (b *Mailboxes) SetRing(address hip.Address, size uint64) error {
	b.ring, b.ringRecords, b.tail = address, uint32(size/recordSize), 0
	return b.set(atTail, 0)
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
	// Dropped counts the calls of printf that found the ring full.
	Dropped uint32
}

// Drain calls emit with the text of each call of printf. It stops at a record that is not ready, or after one round of the ring.
func (b *Mailboxes) Drain(emit func(Stream, []byte)) (p Progress, err error) {
	if b.ringRecords == 0 {
		return p, nil
	}
	var damage error
	for batch := uint32(firstBatch); p.Records < int(b.ringRecords); batch = min(2*batch, largestBatch) {
		records, err := b.readyRecords(batch)
		if err != nil {
			return p, err
		} else if len(records) == 0 {
			break
		}
		for record := range slices.Chunk(records, recordWords) {
			damage = cmp.Or(damage, b.take(record, emit))
			b.tail++
			p.Records++
		}
		if err := b.set(atTail, b.tail); err != nil {
			return p, err
		}
	}
	if !b.listens {
		dropped, err := b.get(atDropped)
		if err != nil {
			return p, err
		}
		p.Dropped, b.droppedSoFar = dropped-b.droppedSoFar, dropped
	}
	return p, cmp.Or(b.answer(), damage)
}

// read returns the words of at most so many records from a position on. It stops at the end of the ring's memory.
func (b *Mailboxes) read(position, most uint32) ([]uint32, error) {
	start := position % b.ringRecords
	words := make([]uint32, int(min(most, b.ringRecords-start))*recordWords)
	return words, b.memory.Read(b.ring+hip.Address(uint64(start)*recordSize), words)
}

// readyRecords returns the words of the records from the tail on that have been written.
func (b *Mailboxes) readyRecords(most uint32) ([]uint32, error) {
	words, err := b.read(b.tail, most)
	if err != nil {
		return nil, err
	}
	ready := 0
	for ready*recordWords < len(words) && words[ready*recordWords] == b.tail+uint32(ready)+1 {
		ready++
	}
	// A copy has no order: it may have seen that a record is ready before it saw the contents.
	if ready > 0 && !b.listens {
		return b.read(b.tail, uint32(ready))
	}
	return words[:ready*recordWords], nil
}

// Unread returns how many records Drain must read to have read the last that is ready. Threads may still be writing others before it.
func (b *Mailboxes) Unread() (count int, err error) {
	if printed, err := b.get(atPrinted); printed == 0 || err != nil {
		return 0, err
	}
	for ahead := uint32(0); ahead < b.ringRecords; {
		words, err := b.read(b.tail+ahead, min(largestBatch, b.ringRecords-ahead))
		if err != nil {
			return 0, err
		}
		for record := range slices.Chunk(words, recordWords) {
			if ahead++; record[0] == b.tail+ahead {
				count = int(ahead)
			}
		}
	}
	return count, nil
}

// take adds a record to its message.
func (b *Mailboxes) take(record []uint32, emit func(Stream, []byte)) error {
	flags, number, words := record[1], record[2], record[3:]
	if flags&abi.RecordSize > abi.RecordBytes {
		return ErrDamaged
	}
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
		for _, word := range words {
			piece.Text = binary.LittleEndian.AppendUint32(piece.Text, word)
		}
		piece.Text = piece.Text[:size]
	} else {
		piece.Bits = uint64(words[0]) | uint64(words[1])<<32
	}
	if flags&abi.RecordLast == 0 {
		return nil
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
	return nil
}

// answer hands each waiting thread the length of its text, once its entry is free.
func (b *Mailboxes) answer() (err error) {
	b.replies = slices.DeleteFunc(b.replies, func(r reply) bool {
		entry := r.message % abi.ReplyEntries
		taken, failed := b.get(atTaken + hip.Address(entry)*wordSize)
		free := taken == b.posted[entry] && failed == nil
		if at := atReplies + hip.Address(entry)*replySize; free {
			b.posted[entry] = r.message | abi.ReplyReady
			failed = cmp.Or(b.set(at+wordSize, r.length), b.set(at, b.posted[entry]))
		}
		err = cmp.Or(err, failed)
		return free
	})
	return err
}
