package cpu

import (
	"fmt"

	"hipicd/internal/mangled"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
)

// A kernel whose binary has lines gets DWARF for them, which changes none of its code.

// debugInfo writes that for one module.
type debugInfo struct {
	*llvm.Module
	unit llvm.Node
	// inlined holds the DISubprogram of each function that has been inlined somewhere.
	inlined map[*spirv.Subprogram]llvm.Node
	blocks  map[lexicalBlock]llvm.Node
	types   map[*spirv.SourceType]llvm.Node
}

type lexicalBlock struct {
	subprogram llvm.Node
	scope      *spirv.Scope
}

// newDebugInfo returns nil if a kernel has no lines.
func newDebugInfo(m *llvm.Module, kernel *spirv.Function) *debugInfo {
	start := kernel.Start()
	if start == nil {
		return nil
	}
	return &debugInfo{
		Module: m, unit: m.AddCompileUnit(start.File),
		inlined: map[*spirv.Subprogram]llvm.Node{}, blocks: map[lexicalBlock]llvm.Node{}, types: map[*spirv.SourceType]llvm.Node{},
	}
}

func (d *debugInfo) addSubprogram(s *spirv.Subprogram) llvm.Node {
	path, linkage := mangled.Path(s.Name), ""
	if path[0] != s.Name {
		linkage = "linkageName: " + llvm.Quote(s.Name) + ", "
	}
	scope := "null"
	for _, name := range path[:len(path)-1] {
		scope = fmt.Sprintf("!DINamespace(name: %s, scope: %s)", llvm.Quote(name), scope)
	}
	return d.AddNode("distinct !DISubprogram(name: %s, %sscope: %s, file: %s, line: %d, scopeLine: %[5]d, type: !DISubroutineType(types: !{null}), "+
		"spFlags: DISPFlagDefinition, unit: %v)", llvm.Quote(path[len(path)-1]), linkage, scope, llvm.File(s.File), s.Line, d.unit)
}

func (d *debugInfo) block(subprogram llvm.Node, at *spirv.Position, scope *spirv.Scope) llvm.Node {
	if scope == nil {
		return subprogram
	}
	key := lexicalBlock{subprogram, scope}
	if d.blocks[key] == 0 {
		d.blocks[key] = d.AddNode("distinct !DILexicalBlock(scope: %v, file: %s)", d.block(subprogram, at, scope.Parent), llvm.File(at.Func.File))
	}
	return d.blocks[key]
}

// locator gives the instructions of one function their places.
type locator struct {
	*debugInfo
	function   *llvm.Function
	own        *spirv.Subprogram
	subprogram llvm.Node
	// nowhere is line 0, which is for code that belongs to no line.
	nowhere   llvm.Node
	locations map[*spirv.Position]llvm.Node
	calls     map[*spirv.Position]llvm.Node
}

// describe returns nil if there is nothing to describe.
func (d *debugInfo) describe(f *llvm.Function, start *spirv.Position) *locator {
	if d == nil || start == nil {
		return nil
	}
	l := &locator{
		debugInfo: d, function: f, own: start.Func, subprogram: d.addSubprogram(start.Func),
		locations: map[*spirv.Position]llvm.Node{}, calls: map[*spirv.Position]llvm.Node{},
	}
	l.nowhere = d.AddNode("!DILocation(line: 0, scope: %v)", l.subprogram)
	f.Describe(l.subprogram)
	f.Location = l.nowhere
	return l
}

// describeEntry gives the entry point the kernel's first line. LLVM keeps the lines of what it inlines only if the call has one.
func (g *generator) describeEntry(f *llvm.Function) {
	if g.debug == nil || g.Stepping {
		return
	}
	start := g.kernel.Start()
	start.Func = &spirv.Subprogram{Name: EntryName, File: start.File, Line: start.Line}
	f.Location = g.debug.describe(f, start).location(start)
}

// scopeOf returns the scope of a place, and the call at which it was inlined, if it was.
func (l *locator) scopeOf(at *spirv.Position) (scope, call llvm.Node) {
	if at.InlinedAt == nil && at.Func == l.own {
		return l.block(l.subprogram, at, at.Scope), 0
	}
	if l.inlined[at.Func] == 0 {
		l.inlined[at.Func] = l.addSubprogram(at.Func)
	}
	// A function that the compiler made has no place for its calls.
	if call = l.nowhere; at.InlinedAt != nil {
		if l.calls[at.InlinedAt] == 0 {
			l.calls[at.InlinedAt] = l.AddNode("distinct %s", l.spell(at.InlinedAt))
		}
		call = l.calls[at.InlinedAt]
	}
	return l.block(l.inlined[at.Func], at, at.Scope), call
}

// maxColumn is what LLVM has room for.
const maxColumn = 1<<16 - 1

func (l *locator) spell(at *spirv.Position) string {
	node, call := l.scopeOf(at)
	scope := node.String()
	if at.File != at.Func.File {
		scope = fmt.Sprintf("!DILexicalBlockFile(scope: %s, file: %s, discriminator: 0)", scope, llvm.File(at.File))
	}
	return fmt.Sprintf("!DILocation(line: %d, column: %d, scope: %s, inlinedAt: %v)", at.Line, min(at.Column, maxColumn), scope, call)
}

func (l *locator) location(at *spirv.Position) llvm.Node {
	if l.locations[at] == 0 {
		l.locations[at] = l.AddNode("%s", l.spell(at))
	}
	return l.locations[at]
}

// locate gives a place to the instructions that follow. Code from the system's headers counts as the line that uses it, and the
// prologue of a function as its call, so that a debugger stops when the parameters have their values.
func (l *locator) locate(at *spirv.Position) {
	if l == nil || at == nil {
		return
	}
	for at = at.InUserCode(); at != nil && at.IsStart(); {
		at = at.InlinedAt.InUserCode()
	}
	if l.function.Location = l.nowhere; at != nil {
		l.function.Location = l.location(at)
	}
}

// leaveLine is for the code between blocks, which runs even if they do not.
func (l *locator) leaveLine() {
	if l != nil {
		l.function.Location = l.nowhere
	}
}

// functionNames gives the source's name for each function of the module.
func (g *generator) functionNames() map[string]string {
	names := map[string]string{EntryName: g.Entry}
	for v, name := range g.names {
		if v.Name != "" {
			names[name] = v.Name
		}
	}
	return names
}
