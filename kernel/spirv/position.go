package spirv

import (
	"fmt"
	"regexp"
)

// Position is a place in the source. Instructions share positions, so none is ever changed.
type Position struct {
	File         string // the path that the compiler recorded, which is absolute unless the build remaps it
	Line, Column int
	Func         *Subprogram // whose source holds the place
	Scope        *Scope      // within that
	InlinedAt    *Position   // the call whose place the code has taken, or nil
}

// Subprogram is a function as the source has it. It outlasts inlining.
type Subprogram struct {
	Name string // mangled, if the binary has that
	File string
	Line int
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
			moved := *own
			moved.InlinedAt = inlined(own.InlinedAt)
			copies[own] = &moved
		}
		return copies[own]
	}
	return inlined
}

// systemHeader knows headers by their paths, since debugging information does not mark them.
var systemHeader = regexp.MustCompile(`^/usr/include/|^/opt/rocm[^/]*/|/hip/amd_detail/|/include/hip/(hip_|spirv_|devicelib/)|` +
	`/clang/[\d.]+/include/|/include/([^/]+/)?c\+\+/|/include/(rocprim|hipcub|thrust|rocrand|hiprand)/|^/hiprtc-system/|^/hiprtc/\.hiprtc`)

// InSystemHeader reports whether the place is in a header of HIP, of ROCm's libraries, of clang or of the system.
func (p *Position) InSystemHeader() bool { return systemHeader.MatchString(p.File) }

// InUserCode returns the innermost of p and the calls at which it was inlined that is not in a system header. If all
// are, it returns p, which may be nil.
func (p *Position) InUserCode() *Position {
	for at := p; at != nil; at = at.InlinedAt {
		if !at.InSystemHeader() {
			return at
		}
	}
	return p
}

// IsStart reports whether the place is a function's prologue, which gives the parameters their values.
func (p *Position) IsStart() bool { return p.Line == p.Func.Line && p.Column == 0 && p.Scope == nil }

// Start returns the place where the function's source starts, or nil if it has no positions.
func (f *Function) Start() *Position {
	for v := range f.Insts() {
		if at := v.Pos; at != nil {
			for at.InlinedAt != nil {
				at = at.InlinedAt
			}
			return &Position{File: at.Func.File, Line: at.Func.Line, Func: at.Func}
		}
	}
	return nil
}

// End returns the place where the function returns, or nil.
func (f *Function) End() *Position {
	for _, b := range f.Blocks {
		if exit := b.Terminator(); (exit.Op == OpReturn || exit.Op == OpReturnValue) && exit.Pos != nil {
			return exit.Pos
		}
	}
	return nil
}
