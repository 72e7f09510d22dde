package llvm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hipicd/kernel/spirv"
)

// Module is the text of one translation unit.
type Module struct {
	functions    []*Function
	declarations []string
	loops        map[string]Node // those that have metadata
	nodes        Node            // the last that has been named
	debug        strings.Builder
	tables       map[*spirv.Value]Value
}

// Function is a definition that is being written. Instructions go at its end.
type Function struct {
	Params []Value
	// Literal says that the function computes only what the source does, so that the source's promises about overflow hold.
	Literal bool
	// Location is the DILocation of the instructions that follow, if they have one.
	Location Node

	module     *Module
	head, tail string // round the signature
	signature  []Value
	allocas    strings.Builder
	parts      []*part
	current    *part // that instructions go to
	names      int
	block      Label
	tag        string // the metadata of the next instruction

	variables []Variable
}

// part is a stretch of a basic block.
type part struct {
	index    int
	text     strings.Builder
	located  int     // how many bytes of that only give locations
	label    Label   // of the block that it starts, if it does
	jumps    []Label // with which it ends; without any, the next part follows
	accesses []access
}

func (f *Function) newPart() *part {
	f.current = &part{index: len(f.parts)}
	f.parts = append(f.parts, f.current)
	return f.current
}

// Label names a basic block.
type Label string

func (l Label) String() string { return "label %" + string(l) }

// Define starts a function. linkage stands before its result type, and attributes after its parameters.
func (m *Module) Define(linkage string, result Type, name string, params []Type, attributes string) *Function {
	f := &Function{module: m, block: "entry"}
	f.newPart()
	for _, t := range params {
		f.Params = append(f.Params, f.register(t))
	}
	f.head, f.tail = fmt.Sprintf("define %s %v @%s(", linkage, result, name), ") "+attributes+" {\nentry:\n"
	f.signature = slices.Clone(f.Params)
	m.functions = append(m.functions, f)
	return f
}

// Qualify gives a parameter attributes.
func (f *Function) Qualify(param int, attributes string) {
	f.signature[param].Name = attributes + " " + f.signature[param].Name
}

// Text returns the module as clang reads it.
func (m *Module) Text() []byte {
	var text []byte
	for _, f := range m.functions {
		text = append(text, f.head+join(f.signature)+f.tail+f.allocas.String()...)
		for _, part := range f.parts {
			text = append(text, part.text.String()...)
		}
		text = append(text, "}\n"...)
	}
	return append(append(text, strings.Join(m.declarations, "")...), "!0 = !{}\n"+m.debug.String()...)
}

func (f *Function) register(t Type) Value {
	f.names++
	return Value{t, "%v" + strconv.Itoa(f.names)}
}

// Emit adds an instruction that gives a t. The format is that of fmt, in which a Value shows with its type.
func (f *Function) Emit(t Type, format string, args ...any) Value {
	text, result := &f.current.text, Value{Type: Void}
	if text.WriteString("  "); t != Void {
		result = f.register(t)
		text.WriteString(result.Name + " = ")
	}
	if fmt.Fprintf(text, format+f.tag, args...); f.Location != 0 {
		n, _ := text.WriteString(", !dbg " + f.Location.String())
		f.current.located += n
	}
	text.WriteByte('\n')
	f.tag = ""
	return result
}

// Unroll comes before each branch back to the header of a loop. LLVM then treats that as it does one with #pragma unroll:
// it unrolls it fully if it knows how often it runs, and if the result is not huge.
func (f *Function) Unroll(header Label) {
	m, loop := f.module, f.head+string(header)
	if m.loops == nil {
		m.loops = map[string]Node{}
	}
	if m.loops[loop] == 0 {
		m.loops[loop] = m.NewNode()
		m.Declare(fmt.Sprintf(`%v = distinct !{%[1]v, !{!"llvm.loop.unroll.enable"}}`, m.loops[loop]))
	}
	f.tag = ", !llvm.loop " + m.loops[loop].String()
}

// Gap is a place in a function at which instructions can still be added after later code has been written.
type Gap struct {
	*part
	location Node
}

// Gap leaves one at the function's present end.
func (f *Function) Gap() Gap {
	defer f.newPart()
	return Gap{f.newPart(), f.Location}
}

// Fill sends what write emits to a gap. That must not branch.
func (f *Function) Fill(g Gap, write func()) {
	end, location := f.current, f.Location
	f.current, f.Location = g.part, g.location
	write()
	f.current, f.Location = end, location
}

// Divert goes elsewhere in some cases, and otherwise on. Unlike Switch it may stand in a gap, and Live does not follow it.
func (f *Function) Divert(selector Value, cases ...Case) {
	next := f.NewLabel()
	f.Emit(Void, "switch %v, %v %v", selector, next, cases)
	f.current.text.WriteString(string(next) + ":\n")
}

// NewLabel names a block that Begin will start.
func (f *Function) NewLabel() Label {
	f.names++
	return Label("b" + strconv.Itoa(f.names))
}

// Begin starts a block. The one before must have ended.
func (f *Function) Begin(l Label) {
	f.block, f.newPart().label = l, l
	f.current.text.WriteString(string(l) + ":\n")
}

// Jump ends a block.
func (f *Function) Jump(to Label) {
	f.Emit(Void, "br %v", to)
	f.current.jumps = []Label{to}
}

// Branch ends a block with a choice.
func (f *Function) Branch(condition Value, then, otherwise Label) {
	f.Emit(Void, "br %v, %v, %v", condition, then, otherwise)
	f.current.jumps = []Label{then, otherwise}
}

// Case is a constant, and where a switch goes for it.
type Case struct {
	Value Value
	To    Label
}

func (c Case) String() string { return fmt.Sprintf("%v, %v", c.Value, c.To) }

// Switch ends a block with a choice among many.
func (f *Function) Switch(selector Value, otherwise Label, cases ...Case) {
	f.Emit(Void, "switch %v, %v %v", selector, otherwise, cases)
	f.current.jumps = []Label{otherwise}
	for _, c := range cases {
		f.current.jumps = append(f.current.jumps, c.To)
	}
}

// Either is Choose where the condition is likely.
func (f *Function) Either(condition Value, likely, unlikely func() Value) Value {
	return f.Choose(f.Intrinsic(Bool, "expect", condition, True(0)), likely, unlikely)
}

// Choose runs one of two pieces of code, and returns its result.
func (f *Function) Choose(condition Value, then, otherwise func() Value) Value {
	arms, end := [2]Label{f.NewLabel(), f.NewLabel()}, f.NewLabel()
	f.Branch(condition, arms[0], arms[1])
	var results [2]Value
	for i, arm := range []func() Value{then, otherwise} {
		f.Begin(arms[i])
		results[i] = arm()
		arms[i] = f.block
		f.Jump(end)
	}
	f.Begin(end)
	if t := results[0].Type; t != Void {
		return f.Emit(t, "phi %v [%s, %%%s], [%s, %%%s]", t, results[0].Name, string(arms[0]), results[1].Name, string(arms[1]))
	}
	return results[0]
}

// If runs a piece of code only if a condition holds.
func (f *Function) If(condition Value, then func()) {
	nothing := func() Value { return Value{Type: Void} }
	f.Choose(condition, func() Value { then(); return nothing() }, nothing)
}

// Loop runs body on a value, then on what it returns, for as long as it says so. It runs at least once.
func (f *Function) Loop(first Value, body func(Value) (next, again Value)) {
	variable, head, end := f.Variable(first.Type), f.NewLabel(), f.NewLabel()
	f.Set(variable, first)
	f.Jump(head)
	f.Begin(head)
	next, again := body(f.Get(variable))
	f.Set(variable, next)
	f.Branch(again, head, end)
	f.Begin(end)
}

// Count runs body on each integer from 0 up to n, which is at least 1.
func (f *Function) Count(n Value, body func(i Value)) {
	f.Loop(Zero(n.Type), func(i Value) (next, again Value) {
		body(i)
		next = f.With("add", i, 1)
		return next, f.Compare("icmp ult", next, n)
	})
}

// Bytes returns room on the stack.
func (f *Function) Bytes(size, align int) Value {
	v := f.register(Pointer)
	fmt.Fprintf(&f.allocas, "  %s = alloca [%d x i8], align %d\n", v.Name, size, align)
	return v
}

// Load reads memory.
func (f *Function) Load(t Type, address Value, align int) Value {
	return f.Emit(t, "load %v, %v, align %d", t, address, align)
}

// LoadInvariant reads memory that does not change while the code runs.
func (f *Function) LoadInvariant(t Type, address Value, align int) Value {
	return f.Emit(t, "load %v, %v, align %d, !invariant.load !0", t, address, align)
}

// Store writes memory.
func (f *Function) Store(address, v Value, align int) {
	f.Emit(Void, "store %v, %v, align %d", v, address, align)
}

// Advance adds bytes to an address. Either may be a vector.
func (f *Function) Advance(address, bytes Value) Value {
	return f.Emit(Pointer.Of(max(address.Type.Lanes, bytes.Type.Lanes)), "getelementptr i8, %v, %v", address, bytes)
}

// Offset is Advance by a constant.
func (f *Function) Offset(address Value, bytes int) Value {
	return f.Advance(address, Const(I64, int64(bytes)))
}

// Binary adds an instruction such as add or fmul.
func (f *Function) Binary(op string, a, b Value) Value {
	return f.Emit(a.Type, "%s %v, %s", op, a, b.Name)
}

// With is Binary with a constant integer.
func (f *Function) With(op string, a Value, n int64) Value { return f.Binary(op, a, Const(a.Type, n)) }

// Not inverts a bool or an integer.
func (f *Function) Not(a Value) Value { return f.With("xor", a, -1) }

// Compare adds a comparison such as "icmp eq".
func (f *Function) Compare(op string, a, b Value) Value {
	return f.Emit(Bool.Of(a.Type.Lanes), "%s %v, %s", op, a, b.Name)
}

// Select chooses between two values, lane by lane if the condition is a vector.
func (f *Function) Select(condition, a, b Value) Value {
	return f.Emit(a.Type, "select %v, %v, %v", condition, a, b)
}

// Cast adds a conversion such as zext.
func (f *Function) Cast(op string, v Value, to Type) Value {
	if v.Type == to {
		return v
	}
	return f.Emit(to, "%s %v to %v", op, v, to)
}

// Extract returns a lane of a vector.
func (f *Function) Extract(vector, lane Value) Value {
	return f.Emit(vector.Type.Of(0), "extractelement %v, %v", vector, lane)
}

// Shuffle returns a vector of lanes chosen from a and then b.
func (f *Function) Shuffle(a, b Value, lanes int, source func(lane int) int64) Value {
	return f.Emit(a.Type.Of(lanes), "shufflevector %v, %v, %v", a, b, Lanes(I32.Of(lanes), source))
}

// Splat returns a vector that has a scalar in every lane.
func (f *Function) Splat(v Value, lanes int) Value {
	t := v.Type.Of(lanes)
	switch {
	case v == Zero(v.Type):
		return Zero(t)
	case v.IsConstant():
		return literal(t, v.Name)
	}
	first := f.Emit(t, "insertelement %v, %v, i32 0", Poison(t), v)
	return f.Emit(t, "shufflevector %v, %v, %v", first, Poison(t), Zero(I32.Of(lanes)))
}

// Slice returns consecutive lanes of a vector.
func (f *Function) Slice(v Value, first, lanes int) Value {
	if lanes == v.Type.Lanes {
		return v
	}
	return f.Shuffle(v, Poison(v.Type), lanes, func(lane int) int64 { return int64(first + lane) })
}

// Concat joins vectors of one type, of which there are a power of two.
func (f *Function) Concat(parts []Value) Value {
	if len(parts) == 1 {
		return parts[0]
	}
	low, high := f.Concat(parts[:len(parts)/2]), f.Concat(parts[len(parts)/2:])
	return f.Shuffle(low, high, 2*low.Type.Lanes, func(lane int) int64 { return int64(lane) })
}

// Intrinsic calls one of LLVM's, which needs neither a declaration nor the types in its name.
func (f *Function) Intrinsic(result Type, name string, args ...Value) Value {
	return f.Emit(result, "call %v @llvm.%s(%s)", result, name, join(args))
}

// Call calls a function of the module.
func (f *Function) Call(result Type, name string, args ...Value) Value {
	return f.Emit(result, "call %v @%s(%s)", result, name, join(args))
}

// CallExternal calls a function that whoever loads the code provides.
func (f *Function) CallExternal(result Type, name, attributes string, args ...Value) Value {
	params := make([]Type, len(args))
	for i, arg := range args {
		params[i] = arg.Type
	}
	f.module.Declare(fmt.Sprintf("declare %v @%s(%s) nounwind %s", result, name, join(params), attributes))
	return f.Call(result, name, args...)
}
