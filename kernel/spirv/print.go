package spirv

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// maxPrintedOperands bounds what is shown of one constant, whose members may share members.
const maxPrintedOperands = 32

// String returns the function as text for people to read. It changes nothing in the graph, and
// shows an operand or a block that is not the function's own as a question mark.
func (f *Function) String() string {
	p := printer{values: map[*Value]int{}, blocks: map[*Block]int{}}
	for _, list := range [][]*Value{f.Params, f.Locals} {
		for _, v := range list {
			p.values[v] = len(p.values)
		}
	}
	for i, b := range f.Blocks {
		p.blocks[b] = i
		for _, v := range b.Insts {
			if v.Type.Op != OpTypeVoid {
				p.values[v] = len(p.values)
			}
		}
	}
	var params []string
	for _, v := range f.Params {
		params = append(params, p.operand(v)+" "+typeText(v.Type))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "func %q(%s) %s {\n", f.Name, strings.Join(params, ", "), typeText(f.Result))
	if f.Unsupported != "" {
		fmt.Fprintf(&text, "  unsupported %q\n", f.Unsupported)
	}
	for _, v := range f.Locals {
		fmt.Fprintf(&text, "  %s = Variable %s align %d\n", p.operand(v), typeText(v.Type.Elem), v.Alignment())
	}
	for i, b := range f.Blocks {
		fmt.Fprintf(&text, "b%d:\n", i)
		for _, v := range b.Insts {
			fmt.Fprintf(&text, "  %s\n", p.instruction(v))
		}
	}
	return text.String() + "}\n"
}

type printer struct {
	values map[*Value]int
	blocks map[*Block]int
}

func opText(op Op) string { return strings.TrimPrefix(op.String(), "Op") }

func (p printer) instruction(v *Value) string {
	head, operands := opText(v.Op), []string(nil)
	if v.Type.Op != OpTypeVoid {
		head = fmt.Sprintf("%s = %s %s", p.operand(v), head, typeText(v.Type))
	}
	if v.Func != nil {
		operands = append(operands, strconv.Quote(v.Func.Name))
	}
	for _, arg := range v.Args {
		operands = append(operands, p.operand(arg))
	}
	for i, b := range v.Blocks {
		switch {
		case v.Op == OpPhi:
			operands[i] = fmt.Sprintf("[%s, %s]", operands[i], p.block(b))
		case v.Op == OpSwitch && i > 0:
			operands = append(operands, fmt.Sprintf("%d: %s", v.Case(i-1), p.block(b)))
		default:
			operands = append(operands, p.block(b))
		}
	}
	text := strings.TrimSpace(head + " " + strings.Join(append(operands, qualifiers(v)...), ", "))
	if v.Pos != nil {
		text += " ; " + v.Pos.String()
	}
	return text
}

var decorationNames = map[DecorationKind]string{
	SaturatedConversion: "saturated", FPRoundingMode: "rounding", FPFastMathMode: "fastmath", NoSignedWrap: "nsw", NoUnsignedWrap: "nuw",
	MaybeAtomic: "maybe atomic",
}

// qualifiers returns an instruction's literal operands and decorations.
func qualifiers(v *Value) (words []string) {
	switch v.Op {
	case OpSwitch:
	case OpLoad, OpStore, OpCopyMemorySized:
		if align := v.Access().Align; align != 0 {
			words = append(words, fmt.Sprint("align ", align))
		}
		if v.Access().Volatile {
			words = append(words, "volatile")
		}
	default:
		for _, literal := range v.Lits {
			words = append(words, fmt.Sprint("#", literal))
		}
	}
	for _, d := range v.Decor {
		word := decorationNames[d.Kind]
		if word == "" {
			continue
		}
		if d.Kind == FPRoundingMode || d.Kind == FPFastMathMode {
			word = fmt.Sprintf("%s %#x", word, d.Operand)
		}
		words = append(words, word)
	}
	return words
}

func (p printer) block(b *Block) string {
	if n, own := p.blocks[b]; own {
		return fmt.Sprint("b", n)
	}
	return "b?"
}

func (p printer) operand(v *Value) string {
	if n, own := p.values[v]; own {
		return fmt.Sprint("%", n)
	}
	budget := maxPrintedOperands
	return constantText(v, &budget)
}

func constantText(v *Value, budget *int) string {
	bits, scalar := v.Uint()
	switch {
	case v.InFunction():
		return "%?"
	case v.IsGlobal():
		return fmt.Sprintf("%s@%q", classText(v.Type.Class), v.Var.Name)
	case scalar && v.Type.Op == OpTypeBool:
		return strconv.FormatBool(bits != 0)
	case scalar && v.Type.Op == OpTypeInt:
		n, _ := v.Int()
		return fmt.Sprintf("%v(%d)", v.Type, n)
	case scalar && v.Type.Bits == 32:
		return fmt.Sprintf("f32(%v)", math.Float32frombits(uint32(bits)))
	case scalar && v.Type.Bits == 64:
		return fmt.Sprintf("f64(%v)", math.Float64frombits(bits))
	case scalar:
		return fmt.Sprintf("%v(%#x)", v.Type, bits)
	case v.Op == OpConstantNull:
		return "null"
	case v.Op == OpUndef:
		return "undef"
	}
	var members []string
	for _, arg := range v.Args {
		if *budget--; *budget < 0 {
			members = append(members, "...")
			break
		}
		members = append(members, constantText(arg, budget))
	}
	return fmt.Sprintf("%s(%s)", opText(v.Op), strings.Join(members, ", "))
}

var classNames = map[StorageClass]string{
	UniformConstant: "constant", Input: "builtin", Workgroup: "shared", CrossWorkgroup: "global", Private: "private", Generic: "generic",
}

func classText(c StorageClass) string {
	if name, known := classNames[c]; known {
		return name
	}
	return fmt.Sprint("class", uint32(c))
}

// typeText shows a struct by its size alone, and a pointee only where it is not a byte.
func typeText(t *Type) string {
	switch t.Op {
	case OpTypeVoid:
		return "void"
	case OpTypeBool:
		return "bool"
	case OpTypeStruct:
		return fmt.Sprintf("struct(%d bytes)", t.Size)
	case OpTypeArray:
		return fmt.Sprintf("[%d x %s]", t.Len, typeText(t.Elem))
	case OpTypeVector:
		return fmt.Sprintf("<%d x %s>", t.Len, typeText(t.Elem))
	case OpTypePointer:
		if t.Elem.Op == OpTypeInt && t.Elem.Bits == 8 {
			return classText(t.Class) + "*"
		}
		return classText(t.Class) + "*" + typeText(t.Elem)
	default:
		return t.String()
	}
}
