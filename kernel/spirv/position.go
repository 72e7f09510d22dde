package spirv

import (
	"fmt"
	"strings"
)

// Position is a place in the source. Instructions share positions, so none is ever changed.
type Position struct {
	File         string
	Line, Column int
	InlinedAt    *Position // the call whose place the code has taken, or nil
}

func (p *Position) String() string {
	text := fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
	if p.InlinedAt != nil {
		text += ", inlined at " + p.InlinedAt.String()
	}
	return text
}

// Inliner returns what maps the positions of a callee to those of its copy at the call p, which may
// be nil. Code without a position, such as the device library's, gets the call's.
func (p *Position) Inliner() func(*Position) *Position {
	if p == nil {
		return func(own *Position) *Position { return own }
	}
	copies := map[*Position]*Position{nil: p}
	var inlined func(*Position) *Position
	inlined = func(own *Position) *Position {
		if copies[own] == nil {
			copies[own] = &Position{own.File, own.Line, own.Column, inlined(own.InlinedAt)}
		}
		return copies[own]
	}
	return inlined
}

// The instructions of NonSemantic.Shader.DebugInfo that give lines.
const (
	debugSource = 35
	debugLine   = 103
	debugNoLine = 104
)

// nonSemantic reports whether an extended instruction has no effect on the program, and takes the
// lines from those that give them.
func (r *reader) nonSemantic(id, setID, number uint32, w []uint32) bool {
	set := r.notes(setID).set
	if !strings.HasPrefix(set, "NonSemantic.Shader.DebugInfo.") {
		return strings.HasPrefix(set, "NonSemantic.") || strings.Contains(set, "ebug")
	}
	switch {
	case number == debugSource && len(w) > 0:
		r.notes(id).file = r.notes(w[0]).file
	case number == debugLine && len(w) > 3:
		line, _ := r.value(w[1]).Uint()
		column, _ := r.value(w[3]).Uint()
		r.setLine(r.notes(w[0]).file, line, column)
	case number == debugNoLine:
		r.pos = nil
	}
	return true
}

// setLine gives a position to the rest of the block. Line 0 marks code that the compiler made up.
func (r *reader) setLine(file string, line, column uint64) {
	if r.pos = nil; line != 0 {
		r.pos = &Position{File: file, Line: int(line), Column: int(column)}
	}
}
