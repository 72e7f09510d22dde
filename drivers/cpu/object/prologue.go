package object

import "encoding/binary"

// The opcodes of DWARF's line programs that matter here.
const (
	lineExtended     = 0
	lineSetColumn    = 5
	lineFixedAdvance = 9
	linePrologueEnd  = 10
)

// postponePrologueEnds edits the first unit of a .debug_line of version 4. If a function's prologue branches, LLVM marks its
// end at its start, in column 0, and a debugger would stop before the parameters have their values. This moves each such mark
// to the next row that has a column. It stops at anything that it does not understand.
func postponePrologueEnds(table []byte) {
	const versionAt, headerLengthAt, opcodeBaseAt = 4, 6, 15
	if len(table) <= opcodeBaseAt || binary.LittleEndian.Uint16(table[versionAt:]) != 4 {
		return
	}
	at := headerLengthAt + 4 + int(binary.LittleEndian.Uint32(table[headerLengthAt:]))
	end := min(len(table), versionAt+int(binary.LittleEndian.Uint32(table)))
	opcodeBase := int(table[opcodeBaseAt])
	if opcodeBaseAt+opcodeBase > len(table) {
		return
	}
	number := func() uint64 { // a signed one has the same length
		value, n := binary.Uvarint(table[min(at, end):end])
		if at += n; n <= 0 {
			at = end
		}
		return value
	}
	for mark, column := 0, uint64(0); at < end; {
		start, opcode := at, int(table[at])
		switch at++; {
		case opcode == lineExtended: // it may hold a relocation, which must not move
			length := number()
			at, mark = at+int(min(length, uint64(end))), 0
		case opcode >= opcodeBase:
		case opcode == lineFixedAdvance:
			at += 2
		case opcode == linePrologueEnd && column == 0:
			mark = start
		case opcode == lineSetColumn:
			if column = number(); column != 0 && mark != 0 {
				copy(table[mark:], table[mark+1:start])
				table[start-1], mark = linePrologueEnd, 0
			}
		default:
			for range table[opcodeBaseAt+opcode] {
				number()
			}
		}
	}
}
