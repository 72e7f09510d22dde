package spirv

import (
	"encoding/binary"
	"slices"
)

// Index says where a binary defines each id, so that a part of it can be read in time that depends only on that part.
// It is safe for concurrent use.
type Index struct {
	Entries []Symbol // the kernels
	// Variables has those outside functions, but for shared memory and built-ins.
	Variables []Symbol
	// CallsPrintf says that a function may call OpenCL's printf.
	CallsPrintf bool

	data   []byte
	items  []item  // in the binary's order; the first stands for none
	owners []int32 // by id, the item that defines it
	always []int32 // the items that are in every part
	// descriptions gives the id of the debugging information for a variable outside functions, by the variable's.
	descriptions map[uint32]uint32
}

// Symbol is a function or a variable of a binary.
type Symbol struct {
	Name string
	ID   uint32
}

// item is a whole function, or an instruction outside functions with those that continue it.
type item struct {
	start, end int32 // in bytes
	// note starts, and in an annotation continues, the list of the annotations of what the item defines.
	note int32
}

// NewIndex checks only the outline of a binary. Module.ReadPart checks the rest of what it reads.
func NewIndex(data []byte) (*Index, error) {
	bound, err := idBound(data)
	if err != nil {
		return nil, err
	}
	x := &indexer{Index: &Index{data: data, items: make([]item, 1, bound), owners: make([]int32, bound), descriptions: map[uint32]uint32{}}, end: 4 * headerWords}
	if err := scan(data, x.instruction); err != nil {
		return nil, err
	}
	if x.err == nil {
		x.finish()
	}
	return x.Index, x.err
}

type indexer struct {
	*Index
	err         error
	end         int32 // of the last instruction
	inFunction  bool
	annotations []annotation
}

type annotation struct {
	item   int32
	target uint32
}

func (x *indexer) instruction(op Op, w []uint32) bool {
	start := x.end
	x.end += int32(4 + 4*len(w))
	if !x.inFunction && (op < OpTypeStructContinuedINTEL || continues[op] == OpNop) {
		x.items = append(x.items, item{start: start})
	}
	last, info := int32(len(x.items)-1), op.info()
	x.items[last].end = x.end
	switch {
	case op == OpAsmTargetINTEL: // the reader skips it
	case len(w) < info.required+count(info.typed)+count(info.result):
		x.err = malformed("%v lacks operands", op)
	case info.result:
		x.define(w[count(info.typed)], last)
		x.noteDefinition(op, w)
	case x.inFunction:
		x.inFunction = op != OpFunctionEnd
	case op == OpName || op == OpDecorate || op == OpExecutionMode || op == OpTypeForwardPointer:
		x.annotations = append(x.annotations, annotation{last, w[0]})
	case op == OpEntryPoint && w[0] == modelKernel:
		x.annotations = append(x.annotations, annotation{last, w[1]})
		x.Entries = append(x.Entries, Symbol{decodeString(w[2:]), w[1]})
	case op == OpMemoryModel || op == OpGroupDecorate:
		x.always = append(x.always, last)
	}
	return x.err == nil
}

func (x *indexer) define(id uint32, in int32) {
	switch {
	case id == 0 || int(id) >= len(x.owners):
		x.err = malformed("id %d is out of bounds", id)
	case x.owners[id] != 0:
		x.err = malformed("id %d is defined twice", id)
	default:
		x.owners[id] = in
	}
}

func (x *indexer) noteDefinition(op Op, w []uint32) {
	switch op {
	case OpFunction:
		x.inFunction = true
	case OpExtInst:
		x.CallsPrintf = x.CallsPrintf || w[3] == OpenCLPrintf
		if !x.inFunction && w[3] == debugGlobalVariable && len(w) > 4+debugGlobalOperand {
			x.descriptions[w[4+debugGlobalOperand]] = w[1]
		}
	case OpVariable, OpUntypedVariableKHR:
		if class := StorageClass(w[2]); !x.inFunction && class != Workgroup && class != Input {
			x.Variables = append(x.Variables, Symbol{ID: w[1]})
		}
	}
}

func (x *indexer) finish() {
	for _, a := range x.annotations {
		if owner := x.owner(a.target); owner != 0 {
			x.items[a.item].note, x.items[owner].note = x.items[owner].note, a.item
		}
	}
	for i, v := range x.Variables {
		x.Variables[i].Name = x.nameOf(v.ID)
	}
	if x.inFunction {
		x.err = malformed("cut off")
	}
	for _, e := range x.Entries {
		if x.opOf(x.owner(e.ID)) != OpFunction {
			x.err = malformed("id %d is not a function", e.ID)
		}
	}
}

func (x *Index) owner(id uint32) int32 {
	if int(id) >= len(x.owners) {
		return 0
	}
	return x.owners[id]
}

func (x *Index) bytesOf(n int32) []byte { return x.data[x.items[n].start:x.items[n].end] }

// opOf returns the first opcode of an item.
func (x *Index) opOf(n int32) Op {
	if n == 0 {
		return OpNop
	}
	return Op(binary.LittleEndian.Uint16(x.bytesOf(n)))
}

// walk calls visit with each instruction of an item.
func (x *Index) walk(n int32, visit func(op Op, w []uint32)) {
	_ = scanFrom(x.bytesOf(n), 0, func(op Op, w []uint32) bool { // NewIndex has scanned it
		visit(op, w)
		return true
	})
}

// nameOf returns the name that the reader gives a variable.
func (x *Index) nameOf(id uint32) (name string) {
	linked := false
	for n := x.items[x.owner(id)].note; n != 0 && !linked; n = x.items[n].note {
		x.walk(n, func(op Op, w []uint32) {
			if linked = op == OpDecorate && DecorationKind(w[1]) == decorLinkage; linked {
				name = decodeString(w[2:])
			} else if op == OpName {
				name = decodeString(w[1:])
			}
		})
	}
	return name
}

// uses calls visit with each operand of an instruction that may be an id. A few are literals that only look like one.
func uses(op Op, w []uint32, visit func(id uint32)) {
	info := op.info()
	if op == OpAsmTargetINTEL {
		return
	}
	if info.typed {
		visit(w[0])
	}
	for i, word := range w[count(info.typed)+count(info.result):] {
		if id, _ := info.isID(i); id || op == OpPhi || op == OpSpecConstantOp && i > 0 {
			visit(word)
		}
	}
}

// Part is some definitions of a binary, with all that they use.
type Part struct {
	// CallsPointers says that one of its functions calls through a pointer.
	CallsPointers bool
	binary        []byte
}

// Part returns the part that defines some ids.
func (x *Index) Part(ids ...uint32) Part { return x.part(ids, nil) }

// DescribedPart is Part with the debugging information for the variables outside functions.
func (x *Index) DescribedPart(ids ...uint32) Part { return x.part(ids, x.descriptions) }

func (x *Index) part(ids []uint32, descriptions map[uint32]uint32) (p Part) {
	var work []int32
	seen := map[int32]bool{0: true}
	add := func(id uint32) {
		if n := x.owner(id); !seen[n] {
			seen[n], work = true, append(work, n)
			if record := x.owner(descriptions[id]); !seen[record] {
				seen[record], work = true, append(work, record)
			}
		}
	}
	for _, id := range ids {
		add(id)
	}
	items := slices.Clone(x.always)
	for ; len(work) > 0; work = work[1:] {
		for n := work[0]; n != 0; n = x.items[n].note {
			items = append(items, n)
		}
		x.walk(work[0], func(op Op, w []uint32) {
			p.CallsPointers = p.CallsPointers || op == OpFunctionPointerCallINTEL
			uses(op, w, add)
		})
	}
	slices.Sort(items)
	p.binary = slices.Clone(x.data[:4*headerWords])
	for _, n := range items {
		p.binary = append(p.binary, x.bytesOf(n)...)
	}
	return p
}

// AddressTakers returns the functions whose own code may take the address of a function.
func (x *Index) AddressTakers() (ids []uint32) {
	known := map[int32]bool{}
	var takes func(n int32, depth int) bool
	takes = func(n int32, depth int) bool {
		found, done := known[n]
		if done || depth > maxDepth {
			return found || !done
		}
		known[n] = false
		x.walk(n, func(op Op, w []uint32) {
			uses(op, w, func(id uint32) {
				switch owner := x.owner(id); x.opOf(owner) {
				case OpFunction:
					if id == x.functionID(owner) {
						found = found || op != OpFunctionCall || slices.Contains(w[3:], id)
					} else if owner != n {
						found = true // a constant may be made of another function's instruction
					}
				case OpConstantFunctionPointerINTEL, OpConstantComposite, OpSpecConstantComposite, OpSpecConstantOp:
					found = found || takes(owner, depth+1)
				}
			})
		})
		known[n] = found
		return found
	}
	for n := range int32(len(x.items)) {
		if x.opOf(n) == OpFunction && takes(n, 0) {
			ids = append(ids, x.functionID(n))
		}
	}
	return ids
}

func (x *Index) functionID(n int32) uint32 { return binary.LittleEndian.Uint32(x.bytesOf(n)[8:]) }
