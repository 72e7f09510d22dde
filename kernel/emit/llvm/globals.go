package llvm

import (
	"fmt"
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// Table returns the address of one of the device library's constants. ok is false for any other variable.
func (m *Module) Table(v *spirv.Value) (address Value, ok bool) {
	if address, ok = m.tables[v]; ok {
		return address, true
	}
	initial := front.Initial{Variable: v}
	if initial.Evaluate(front.MaxInitBytes); v.Type.Class != spirv.UniformConstant || initial.Unsupported != "" || initial.Relocations != nil {
		return Value{}, false
	}
	size := v.Type.Elem.Size
	text := Quote(string(slices.Concat(initial.Bytes, make([]byte, size-len(initial.Bytes)))))
	if m.tables == nil {
		m.tables = map[*spirv.Value]Value{}
	}
	m.tables[v] = Value{Pointer, fmt.Sprint("@table", len(m.tables))}
	m.Declare(fmt.Sprintf(`%s = private constant [%d x i8] c%s, align %d`, m.tables[v].Name, size, text, v.Alignment()))
	return m.tables[v], true
}

// Declare adds a line to the module, unless it has that already.
func (m *Module) Declare(line string) {
	if line += "\n"; !slices.Contains(m.declarations, line) {
		m.declarations = append(m.declarations, line)
	}
}
