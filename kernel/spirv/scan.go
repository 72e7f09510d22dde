package spirv

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// MaxBytes is the size of the largest module that the package reads.
const MaxBytes = 256 << 20

func malformed(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrMalformed, fmt.Sprintf(format, args...))
}

// HasMagic reports whether data starts as a little-endian module does.
func HasMagic(data []byte) bool { return len(data) >= 4 && binary.LittleEndian.Uint32(data) == Magic }

// Length returns the size of the module at the start of data. SPIR-V has no length field,
// so a module ends at the first word that cannot continue it; that word is all that
// Length reads beyond the end.
func Length(data []byte) (int, error) {
	if !HasMagic(data) || len(data) < 4*headerWords {
		return 0, malformed("no header")
	}
	at, inFunction, pastFunction := 4*headerWords, false, false
	for at+4 <= len(data) {
		word := binary.LittleEndian.Uint32(data[at:])
		op, size := Op(word), 4*int(word>>16)
		continues := op == OpFunction && size == 20 || op == OpLine && size == 16 || op == OpNoLine && size == 4
		if !inFunction && (size == 0 || pastFunction && !continues) {
			break
		}
		if size == 0 || size > len(data)-at {
			return 0, malformed("cut off at byte %d", at)
		}
		if at += size; at > MaxBytes {
			return 0, malformed("larger than %d MiB", MaxBytes>>20)
		}
		if op == OpFunction || op == OpFunctionEnd {
			inFunction, pastFunction = op == OpFunction, true
		}
	}
	if inFunction {
		return 0, malformed("cut off inside a function")
	}
	return at, nil
}

// scan calls visit with the opcode and the operands of each instruction, until it returns false.
// It reuses the operands' memory.
func scan(data []byte, visit func(op Op, operands []uint32) bool) error {
	if !HasMagic(data) || len(data) < 4*headerWords || len(data)%4 != 0 {
		return malformed("no header, or not a whole number of words")
	}
	if len(data) > MaxBytes {
		return malformed("larger than %d MiB", MaxBytes>>20)
	}
	return scanFrom(data, 4*headerWords, visit)
}

// scanFrom is scan from the instruction at an offset.
func scanFrom(data []byte, at int, visit func(op Op, operands []uint32) bool) error {
	var operands []uint32
	for at < len(data) {
		word := binary.LittleEndian.Uint32(data[at:])
		end := at + 4*int(word>>16)
		if end == at || end > len(data) {
			return malformed("cut off at byte %d", at)
		}
		operands = operands[:0]
		for at += 4; at < end; at += 4 {
			operands = append(operands, binary.LittleEndian.Uint32(data[at:]))
		}
		if !visit(Op(word), operands) {
			break
		}
	}
	return nil
}

// continues gives the instructions that carry on another, which had more operands than it can count.
var continues = map[Op]Op{
	OpTypeStructContinuedINTEL: OpTypeStruct, OpCompositeConstructContinuedINTEL: OpCompositeConstruct,
	OpConstantCompositeContinuedINTEL: OpConstantComposite, OpSpecConstantCompositeContinuedINTEL: OpSpecConstantComposite,
}

// scanWhole is scan with each instruction joined to those that continue it.
func scanWhole(data []byte, visit func(op Op, operands []uint32) bool) error {
	var operands []uint32
	held, going := OpNop, true
	err := scan(data, func(op Op, w []uint32) bool {
		if op < OpTypeStructContinuedINTEL || continues[op] != held {
			going, held, operands = held == OpNop || visit(held, operands), op, operands[:0]
		}
		operands = append(operands, w...)
		return going
	})
	if err == nil && going {
		visit(held, operands)
	}
	return err
}

// Exports returns the names that a module defines for others, without reading its functions.
func Exports(data []byte) ([]string, error) {
	var names []string
	err := scan(data, func(op Op, w []uint32) bool {
		if op == OpDecorate && len(w) > 3 && DecorationKind(w[1]) == decorLinkage && w[len(w)-1] != linkageImport {
			names = append(names, decodeString(w[2:]))
		}
		return op != OpFunction
	})
	return names, err
}

func decodeString(words []uint32) string {
	var text []byte
	for _, w := range words {
		text = binary.LittleEndian.AppendUint32(text, w)
		if i := bytes.IndexByte(text[len(text)-4:], 0); i >= 0 {
			return string(text[:len(text)-4+i])
		}
	}
	return string(text)
}

func encodeString(s string) []uint32 {
	words := make([]uint32, len(s)/4+1)
	for i := range len(s) {
		words[i/4] |= uint32(s[i]) << (i % 4 * 8)
	}
	return words
}
