package llvm

import (
	"bytes"
	"fmt"
	"strings"
)

// Node names a piece of metadata. The zero Node is none.
type Node int

func (n Node) String() string {
	if n == 0 {
		return "null"
	}
	return fmt.Sprint("!", int(n))
}

// NewNode names a node that DefineNode will give.
func (m *Module) NewNode() Node {
	m.nodes++
	return m.nodes
}

// DefineNode adds debugging information. The format is that of fmt.
func (m *Module) DefineNode(n Node, format string, args ...any) Node {
	fmt.Fprintf(&m.debug, "%v = %s\n", n, fmt.Sprintf(format, args...))
	return n
}

// AddNode is DefineNode of a NewNode.
func (m *Module) AddNode(format string, args ...any) Node {
	return m.DefineNode(m.NewNode(), format, args...)
}

// debugStart stands between a module's code and its debugging information.
const debugStart = "!llvm.dbg.cu = "

// AddCompileUnit comes before any other debugging information.
func (m *Module) AddCompileUnit(file string) Node {
	unit, format, version := m.NewNode(), m.NewNode(), m.NewNode()
	fmt.Fprintf(&m.debug, "%s!{%v}\n!llvm.module.flags = !{%v, %v}\n", debugStart, unit, format, version)
	m.DefineNode(format, `!{i32 2, !"Debug Info Version", i32 3}`)
	m.DefineNode(version, `!{i32 7, !"Dwarf Version", i32 4}`)
	return m.DefineNode(unit, `distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: %s, producer: "hipicd", `+
		`emissionKind: FullDebug, nameTableKind: None)`, File(file))
}

// File returns the metadata for a source file.
func File(path string) string {
	return fmt.Sprintf(`!DIFile(filename: %s, directory: "")`, Quote(path))
}

// Quote returns a string as LLVM reads it.
func Quote(text string) string {
	var quoted strings.Builder
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			fmt.Fprintf(&quoted, `\%02X`, c)
		} else {
			quoted.WriteByte(c)
		}
	}
	return `"` + quoted.String() + `"`
}

// CodeLines counts the lines of a module's text, but for its debugging information.
func CodeLines(text []byte) int {
	code, _, _ := bytes.Cut(text, []byte("\n"+debugStart))
	return bytes.Count(bytes.TrimSuffix(code, []byte("\n")), []byte("\n")) + 1
}

// Describe attaches a DISubprogram to the function.
func (f *Function) Describe(subprogram Node) {
	f.tail = strings.Replace(f.tail, " {\n", fmt.Sprintf(" !dbg %v {\n", subprogram), 1)
}

// Declare says that a variable of the source lies at the address that Bytes has returned, or where a DIExpression leads from there.
func (f *Function) Declare(address Value, variable Node, expression string, location Node) {
	fmt.Fprintf(&f.allocas, "    #dbg_declare(%v, %v, !DIExpression(%s), %v)\n", address, variable, expression, location)
}
