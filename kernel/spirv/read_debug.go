package spirv

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// The instructions that are read of NonSemantic.Shader.DebugInfo, and of OpenCL.DebugInfo.100, which has the same numbers.
const (
	debugFunction           = 20
	debugLexicalBlock       = 21
	debugDiscriminator      = 22
	debugScope              = 23
	debugNoScope            = 24
	debugInlinedAt          = 25
	debugSource             = 35
	debugFunctionDefinition = 101
	debugLine               = 103
	debugNoLine             = 104
)

// lineMarker starts the name of an empty function for each source file. LLVM's back end drops lines, so `hipicd cc` has it
// compile a call of one, with the line and the column, wherever the position changes.
const lineMarker = "hipicd.line:"

// debugRecord is an instruction of a set for debuggers. It is decoded when code needs it, since it may name later ones.
type debugRecord struct {
	number   uint32
	operands []uint32
	literal  bool // its numbers are words, and not the ids of constants

	subprogram *Subprogram
	scope      *Scope
	call       *Position
	sourceType *SourceType
}

// sourceState is what the instructions so far say of the next one's place.
type sourceState struct {
	pos   *Position
	own   *Subprogram // the function that is being read
	from  *Subprogram // the one that the producer has inlined here, at call
	call  *Position
	scope *Scope
	// unscoped says that the producer has no place for what follows, though it may go on with pos afterwards.
	unscoped   bool
	parameters int // that have been declared
}

// position returns the place of the next instruction, or nil.
func (s *sourceState) position() *Position {
	if s.unscoped {
		return nil
	}
	return s.pos
}

// nonSemantic reports whether an extended instruction has no effect on the program, and takes the
// positions from those that give them.
func (r *reader) nonSemantic(id, setID, number uint32, w []uint32) bool {
	set := r.notes(setID).set
	literal := set == "OpenCL.DebugInfo.100"
	if !literal && !strings.HasPrefix(set, "NonSemantic.Shader.DebugInfo.") {
		return strings.HasPrefix(set, "NonSemantic.") || strings.Contains(set, "ebug")
	}
	d := debugRecord{number: number, operands: w, literal: literal}
	switch {
	case r.fn == nil:
		r.notes(id).debug = &debugRecord{number: number, operands: slices.Clone(w), literal: literal}
		if number == debugGlobalVariable && r.KeepsVariables && !literal {
			r.describedGlobals = append(r.describedGlobals, r.notes(id).debug)
		}
	case number == debugDeclare && r.KeepsVariables:
		r.declare(&d)
	case number == debugFunctionDefinition:
		if s := r.subprogram(d.id(0)); s != nil {
			r.setLine(s.File, s.Line, 0)
		}
	case number == debugScope:
		r.setScope(r.subprogram(d.id(0)), r.scopeOf(d.id(0), 0), r.inlinedAt(d.id(1), 0))
	case number == debugNoScope:
		r.unscoped = true
	case number == debugLine:
		r.setLine(r.sourceFile(d.id(0)), r.number(&d, 1), r.number(&d, 3))
	case number == debugNoLine:
		r.pos = nil
	}
	return true
}

// id returns an operand, or 0 if the instruction is too short.
func (d *debugRecord) id(i int) uint32 {
	if i >= len(d.operands) {
		return 0
	}
	return d.operands[i]
}

// peek returns what an id stands for so far. Damage in debugging information only loses that information.
func (r *reader) peek(id uint32) entity {
	if id >= r.bound || r.ids[id/idsInPage] == nil {
		return entity{}
	}
	return r.ids[id/idsInPage][id%idsInPage]
}

func (r *reader) record(id uint32) *debugRecord {
	if n := r.peek(id).notes; n != nil && n.debug != nil {
		return n.debug
	}
	return &debugRecord{}
}

func (r *reader) text(id uint32) string {
	if n := r.peek(id).notes; n != nil {
		return n.text
	}
	return ""
}

func (r *reader) number(d *debugRecord, i int) int {
	if d.literal {
		return int(d.id(i))
	}
	return r.constant(d.id(i))
}

func (r *reader) constant(id uint32) int {
	if v := r.peek(id).value; v != nil {
		n, _ := v.Uint()
		return int(n)
	}
	return 0
}

func (r *reader) sourceFile(id uint32) string {
	if d := r.record(id); d.number == debugSource {
		id = d.id(0)
	}
	return r.text(id)
}

// subprogram returns the function that holds a scope, or nil.
func (r *reader) subprogram(scope uint32) *Subprogram {
	for range maxDepth {
		switch d := r.record(scope); d.number {
		case debugLexicalBlock:
			scope = d.id(3)
		case debugDiscriminator:
			scope = d.id(2)
		case debugFunction:
			if d.subprogram == nil {
				d.subprogram = &Subprogram{Name: cmp.Or(r.text(d.id(6)), r.text(d.id(0))), File: r.sourceFile(d.id(2)), Line: r.number(d, 3)}
			}
			return d.subprogram
		default:
			return nil
		}
	}
	return nil
}

// inlinedAt returns the place of a call that the producer has inlined into the current function, or nil.
func (r *reader) inlinedAt(id uint32, depth int) *Position {
	d := r.record(id)
	if d.number != debugInlinedAt || depth > maxDepth {
		return nil
	}
	scope := 1
	if r.subprogram(d.id(scope)) == nil {
		scope = 2 // version 200 of the set has the column first
	}
	if caller := r.subprogram(d.id(scope)); d.call == nil && caller != nil {
		call := &Position{File: caller.File, Line: r.number(d, 0), Func: caller, InlinedAt: r.inlinedAt(d.id(scope+1), depth+1)}
		if call.InlinedAt == nil {
			call.Func = r.ownSubprogram(caller.File, caller.Line)
		}
		d.call = call
	}
	return d.call
}

// ownSubprogram describes the current function, which starts at the first place that the binary gives for it.
func (r *reader) ownSubprogram(file string, line int) *Subprogram {
	if r.own == nil {
		r.own = &Subprogram{Name: cmp.Or(r.fn.Name, r.notes(r.fn.ID).entry), File: file, Line: line}
	}
	return r.own
}

// scopeOf returns nil for a whole function.
func (r *reader) scopeOf(id uint32, depth int) *Scope {
	d := r.record(id)
	switch {
	case d.scope != nil || depth > maxDepth:
	case d.number == debugLexicalBlock:
		d.scope = &Scope{r.scopeOf(d.id(3), depth+1)}
	case d.number == debugDiscriminator:
		d.scope = r.scopeOf(d.id(2), depth+1)
	}
	return d.scope
}

func (r *reader) setScope(from *Subprogram, scope *Scope, call *Position) {
	if r.unscoped = false; from == nil || call == nil {
		from, call = nil, nil
	}
	if from != r.from || scope != r.scope || call != r.call {
		if r.from, r.scope, r.call = from, scope, call; r.pos != nil {
			r.setLine(r.pos.File, r.pos.Line, r.pos.Column)
		}
	}
}

// setLine gives a position to the rest of the block. Line 0 marks code that the compiler made up.
func (r *reader) setLine(file string, line, column int) {
	if r.pos, r.unscoped = nil, false; line > 0 && line <= math.MaxInt32 {
		r.pos = &Position{
			File: file, Line: line, Column: max(column, 0), Func: cmp.Or(r.from, r.ownSubprogram(file, line)), Scope: r.scope, InlinedAt: r.call,
		}
	}
}

// marksLine reports whether a call is one of a lineMarker, and takes its position.
func (r *reader) marksLine(w []uint32) bool {
	file, marks := strings.CutPrefix(r.notes(w[0]).Name, lineMarker)
	if marks = marks && len(w) == 3; marks {
		r.setLine(file, r.constant(w[1]), r.constant(w[2]))
	}
	return marks
}

// completePositions gives the code that the compiler made up, such as the copy of an argument, the place of its neighbours.
// A branch stays without one, lest a debugger stop at a line that does not run.
func (r *reader) completePositions(f *Function) {
	if r.own == nil {
		return
	}
	near := &Position{File: r.own.File, Line: r.own.Line, Func: r.own}
	for n, block := range f.Blocks {
		if i := slices.IndexFunc(block.Insts, func(v *Value) bool { return v.Pos != nil }); i >= 0 && n > 0 {
			near = block.Insts[i].Pos
		}
		for _, v := range block.Insts {
			if v.Pos != nil {
				near = v.Pos
			} else if !v.Op.IsTerminator() {
				v.Pos = near
			}
		}
	}
}
