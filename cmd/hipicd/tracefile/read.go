// Package tracefile reads what the trace layer writes. docs/layers.md describes the format.
package tracefile

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// Version is the newest version of the format that can be read.
const Version = 1

// maxRecord is far more than the layer writes.
const maxRecord = 1 << 20

// Record is the part of an event that a summary needs.
type Record struct {
	Phase    string  `json:"ph"`
	Category string  `json:"cat"`
	Name     string  `json:"name"`
	Duration float64 `json:"dur"` // a slice's, in microseconds
}

// Damage says what was wrong with a trace that could still be read.
type Damage struct {
	Truncated bool
	Skipped   int // records that are torn or ill-formed
}

var errNoTrace = errors.New("not a trace of hipicd: it does not start with a record named hipicd_trace")

// Read calls visit with each record after the first, in bounded memory.
func Read(input io.Reader, visit func(Record)) (Damage, error) {
	s := scanner{input: bufio.NewReaderSize(input, 64<<10)}
	if err := checkHeader(s.next()); err != nil {
		return Damage{}, cmp.Or(s.err, err)
	}
	for text := s.next(); text != nil; text = s.next() {
		record := Record{Duration: -1}
		if json.Unmarshal(text, &record) != nil || (record.Phase == "X" && record.Duration < 0) {
			s.skipped++
			continue
		}
		visit(record)
	}
	return Damage{Truncated: !s.closed, Skipped: s.skipped}, s.err
}

func checkHeader(text []byte) error {
	var header struct {
		Name string
		Args struct{ Version int }
	}
	switch err := json.Unmarshal(text, &header); {
	case header.Name != "hipicd_trace":
		return errNoTrace
	case err != nil:
		return errors.New("the trace's version is not written as a whole number")
	case header.Args.Version < 1 || header.Args.Version > Version:
		return fmt.Errorf("the trace has version %d, and this hipicd reads 1 to %d", header.Args.Version, Version)
	}
	return nil
}

// scanner splits an array into its objects. Unlike a JSON decoder, it gets past a torn one: the
// layer starts each on a line of its own.
type scanner struct {
	input   *bufio.Reader
	text    []byte
	closed  bool // the array's closing bracket follows the latest object
	skipped int
	err     error
}

// next returns nil at the end. The result lasts until the next call.
func (s *scanner) next() []byte {
	var depth int
	var quoted, escaped bool
	for previous := byte(0); ; {
		c, err := s.input.ReadByte()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.err = err
			}
			return nil
		}
		if depth > 0 && (c == '{' && previous == '\n' || len(s.text) == maxRecord) {
			s.skipped++
			depth, quoted, escaped = 0, false, false
		}
		previous = c
		if depth == 0 && c != '{' {
			s.closed = s.closed || c == ']'
			continue
		} else if depth == 0 {
			s.text, s.closed = s.text[:0], false
		}
		s.text = append(s.text, c)
		switch {
		case escaped:
			escaped = false
		case c == '"':
			quoted = !quoted
		case quoted:
			escaped = c == '\\'
		case c == '{':
			depth++
		case c == '}':
			if depth--; depth == 0 {
				return s.text
			}
		}
	}
}
