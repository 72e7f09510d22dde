package spirv

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Link joins binaries into one, which is meant only for this package's reader: it repeats types and constants.
// Of the functions and variables that share a linkage name, the first that is defined stands for all.
func Link(binaries [][]byte) ([]byte, error) {
	switch len(binaries) {
	case 0:
		return nil, errors.New("there is nothing to link")
	case 1:
		return binaries[0], nil
	}
	l := &linker{chosen: map[string]linkedSymbol{}, entries: map[string]bool{}}
	var inputs []*linkInput
	for _, data := range binaries {
		in, err := l.survey(data)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, in)
	}
	if slices.ContainsFunc(inputs, func(in *linkInput) bool { return in.translated != inputs[0].translated }) {
		return nil, errors.New("some of the inputs come from llvm-spirv and some from clang's SPIR-V back end; build them all in one way")
	}
	if l.withSwitches > 1 {
		return nil, errors.New("more than one of the inputs asks which processor it runs on")
	}
	for _, in := range inputs {
		l.add(in)
	}
	linked := slices.Clone(binaries[0][:4*headerWords])
	binary.LittleEndian.PutUint32(linked[12:], l.bound)
	return binary.Append(linked, binary.LittleEndian, []uint32(slices.Concat(l.annotations, l.declarations, l.functions)))
}

type linker struct {
	bound        uint32
	withSwitches int // how many inputs have specialisation constants
	chosen       map[string]linkedSymbol
	entries      map[string]bool

	annotations, declarations, functions section
}

type linkedSymbol struct {
	id      uint32 // in the result
	defined bool
}

type linkInput struct {
	data       []byte
	first      uint32 // is added to each of its ids
	translated bool
	names      map[uint32]string // for linkage
	debugSets  map[uint32]bool
	wide       map[uint32]bool // the integer types of more than 32 bits, and their values
}

// survey checks a binary, gives it a range of ids, and notes its symbols.
func (l *linker) survey(data []byte) (*linkInput, error) {
	object, err := NewModule().Read(data)
	if err != nil {
		return nil, err
	}
	in := &linkInput{
		data: data, first: l.bound, translated: object.Translated,
		names: map[uint32]string{}, debugSets: map[uint32]bool{}, wide: map[uint32]bool{},
	}
	l.bound += binary.LittleEndian.Uint32(data[12:])
	l.withSwitches += count(len(object.Switches) > 0)
	note := func(id uint32, name string, linkage Linkage) {
		if known, seen := l.chosen[name]; linkage != Internal {
			if in.names[id] = name; !seen || !known.defined && linkage != Import {
				l.chosen[name] = linkedSymbol{in.first + id, linkage != Import}
			}
		}
	}
	for _, f := range object.Functions {
		note(f.ID, f.Name, f.Linkage)
	}
	for _, v := range object.Globals {
		note(v.Var.ID, v.Var.Name, v.Var.Linkage)
	}
	return in, nil
}

// renumber returns an id's number in the result. An import that nothing defines stays each input's own, with its own type.
func (l *linker) renumber(in *linkInput, id uint32) uint32 {
	if name, linked := in.names[id]; linked && l.chosen[name].defined {
		return l.chosen[name].id
	}
	return in.first + id
}

func (l *linker) add(in *linkInput) {
	replaced := func(id uint32) bool { return l.renumber(in, id) != in.first+id }
	var inFunction, skipping bool
	_ = scan(in.data, func(op Op, w []uint32) bool { // survey has read it
		to := &l.declarations
		switch {
		case op == OpFunction:
			inFunction, skipping, to = true, replaced(w[1]), &l.functions
		case inFunction:
			inFunction, to = op != OpFunctionEnd, &l.functions
		case op == OpVariable || op == OpUntypedVariableKHR:
			skipping = replaced(w[1])
		case op == OpName || op == OpDecorate || op == OpExecutionMode:
			skipping, to = replaced(w[0]), &l.annotations
		case op == OpEntryPoint:
			name := decodeString(w[2:])
			skipping, to, l.entries[name] = l.entries[name], &l.annotations, true
			w = slices.Concat(w[:2], encodeString(name)) // the reader needs no list of variables
		default:
			skipping = false
		}
		if in.note(op, w); !skipping && op != OpAsmTargetINTEL && (op != OpExtInst || !in.debugSets[w[2]]) {
			*to = append(*to, uint32(len(w)+1)<<16|uint32(op))
			for i, word := range w {
				if in.isID(op, w, i) {
					word = l.renumber(in, word)
				}
				*to = append(*to, word)
			}
		}
		return true
	})
}

// note keeps what the meaning of later operands depends on.
func (in *linkInput) note(op Op, w []uint32) {
	switch info := op.info(); {
	case op == OpExtInstImport:
		in.debugSets[w[0]] = decodeString(w[1:]) != openCLStd
	case op == OpTypeInt:
		in.wide[w[0]] = w[1] > 32
	case info.typed && len(w) > 1 && in.wide[w[0]]:
		in.wide[w[1]] = true
	}
}

// isID reports whether an instruction's i-th word is an id.
func (in *linkInput) isID(op Op, w []uint32, i int) bool {
	info := op.info()
	n := i - count(info.typed) - count(info.result)
	switch {
	case n < 0 || op == OpPhi || continues[op] != OpNop:
		return true
	case op == OpSwitch:
		return n < 2 || (n-1)%(2+count(in.wide[w[0]])) == 0
	case op == OpExtInst && i == len(w)-1 && slices.Contains(endInLiteral, w[3]):
		return false
	case op == OpSpecConstantOp && n > 0:
		info, n = Op(w[2]).info(), n-1
	}
	id, _ := info.isID(n)
	return id
}
