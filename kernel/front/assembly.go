package front

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/warp"
)

// emptyAssembly matches text that has only space and comments.
var emptyAssembly = regexp.MustCompile(`^(?:\s|(?:;|//).*)*$`)

// lowerAssembly gives inline assembly with no instructions the effect that its constraints have,
// and refuses any other.
func lowerAssembly(_ *Unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpAsmCallINTEL {
			return v
		}
		text, constraints := v.Args[0].Assembly()
		if !emptyAssembly.MatchString(text) {
			return Refuse(b, v, fmt.Sprintf("the inline assembly %.80q", text))
		}
		s, ok := parseConstraints(constraints, v)
		if !ok {
			return Refuse(b, v, fmt.Sprintf("empty inline assembly with the constraints %.80q", constraints))
		}
		return s.emit(b, v.Type)
	})
}

// asmStatement is what an empty asm statement does.
type asmStatement struct {
	outputs []asmOutput
	// barrier says that it may read or write memory.
	barrier bool
}

// asmOutput is a result of an asm statement, or a value that it stores.
type asmOutput struct {
	result  *spirv.Type  // nil if it is stored
	address *spirv.Value // where it is stored
	value   *spirv.Value // the input that is tied to it, or nil
}

// parseConstraints reads LLVM's constraints, which list the outputs, the inputs and the clobbers of a call.
func parseConstraints(constraints string, call *spirv.Value) (s asmStatement, ok bool) {
	args := call.Args[1:]
	var results []*spirv.Type
	switch call.Type.Op {
	case spirv.OpTypeVoid:
	case spirv.OpTypeStruct:
		results = call.Type.Fields
	default:
		results = append(results, call.Type)
	}
	registers := map[string]int{} // the outputs that name their register
	for _, constraint := range strings.FieldsFunc(constraints, func(r rune) bool { return r == ',' }) {
		isOutput, isIndirect := constraint[0] == '=', strings.Contains(constraint, "*")
		code, _, _ := strings.Cut(strings.TrimLeft(constraint, "=&*%"), "|")
		s.barrier = s.barrier || isIndirect || constraint == "~{memory}"
		if isOutput && strings.HasPrefix(code, "{") {
			registers[code] = len(s.outputs)
		}
		switch {
		case constraint[0] == '~':
		case isOutput && !isIndirect && len(results) > 0:
			s.outputs, results = append(s.outputs, asmOutput{result: results[0]}), results[1:]
		case len(args) == 0 || isIndirect && !args[0].Type.IsPointer() || isOutput && !isIndirect:
			return s, false
		case isOutput:
			s.outputs, args = append(s.outputs, asmOutput{address: args[0]}), args[1:]
		default:
			n, isTied := registers[code]
			if number, err := strconv.ParseUint(code, 10, 16); err == nil {
				n, isTied = int(number), true
			}
			if isTied && (n >= len(s.outputs) || !s.outputs[n].tie(args[0], isIndirect)) {
				return s, false
			}
			args = args[1:]
		}
	}
	return s, len(results) == 0
}

// tie gives an output the value of an input, and reports whether it can hold it.
func (out *asmOutput) tie(input *spirv.Value, isIndirect bool) bool {
	if isIndirect {
		return input == out.address
	}
	out.value = input
	return out.result == nil || spirv.Coercible(input.Type, out.result)
}

func (s asmStatement) emit(b *spirv.Builder, t *spirv.Type) *spirv.Value {
	var results []*spirv.Value
	for _, out := range s.outputs {
		switch {
		case out.result != nil && out.value != nil:
			results = append(results, b.Coerce(out.value, out.result))
		case out.result != nil:
			results = append(results, b.Null(out.result))
		case out.value != nil && out.value.Type == b.Bool:
			b.Store(out.address, b.Coerce(out.value, b.I8), spirv.Access{})
		case out.value != nil:
			b.Store(out.address, out.value, spirv.Access{Align: 1})
		}
	}
	if s.barrier {
		// With lanes in lockstep, to hold the compiler back is to order the accesses of a whole warp.
		warp.EmitSyncPoint(b, warp.Fence, b.Const32(spirv.ScopeWorkgroup))
	}
	switch {
	case t.Op == spirv.OpTypeStruct:
		return b.Construct(t, results...)
	case len(results) > 0:
		return results[0]
	default:
		return nil
	}
}
