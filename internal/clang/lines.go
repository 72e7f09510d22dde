package clang

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	debugNode  = regexp.MustCompile(`(?m)^(!\d+) = (?:distinct )?!DI(?:Location|Subprogram|LexicalBlock|LexicalBlockFile|File)\((.*)\)$`)
	debugField = regexp.MustCompile(`(\w+): (?:"([^"]*)"|([^,]*))`)
	attachment = regexp.MustCompile(` !dbg (!\d+)`)
)

// debugNodes holds the fields of the metadata that gives places, by the name of each node.
type debugNodes map[string]map[string]string

func readDebugNodes(ir string) debugNodes {
	nodes := debugNodes{}
	for _, node := range debugNode.FindAllStringSubmatch(ir, -1) {
		fields := map[string]string{"line": "0", "column": "0"}
		for _, field := range debugField.FindAllStringSubmatch(node[2], -1) {
			fields[field[1]] = field[2] + field[3]
		}
		nodes[node[1]] = fields
	}
	return nodes
}

// place is a line and a column of a file, whose path keeps LLVM's escapes.
type place struct{ path, line, column string }

// placeOf takes a location or a function.
func (nodes debugNodes) placeOf(name string) place {
	node := nodes[name]
	file, ok := nodes[node["file"]]
	if !ok {
		file = nodes[nodes[node["scope"]]["file"]]
	}
	path := file["filename"]
	if folder := file["directory"]; folder != "" && !strings.HasPrefix(path, "/") {
		path = strings.TrimSuffix(folder, "/") + "/" + path
	}
	return place{path, node["line"], node["column"]}
}

// markLines says the source's lines in a way that survives the back end: wherever the place changes, it calls an empty
// function that is named after the file. Package spirv reads those calls as positions, and any other compiler removes them.
func markLines(ir string) string {
	if !strings.Contains(ir, "\n!llvm.dbg.cu = ") {
		return ir
	}
	nodes, defined := readDebugNodes(ir), map[string]bool{}
	var out, markers strings.Builder
	var current place
	mark := func(at place) {
		if at == current || at.path == "" {
			return
		}
		current = at
		marker := `@"hipicd.line:` + at.path + `"`
		fmt.Fprintf(&out, "  call spir_func addrspace(4) void %s(i32 %s, i32 %s)\n", marker, at.line, at.column)
		if !defined[marker] {
			defined[marker] = true
			fmt.Fprintf(&markers, "define internal spir_func void %s(i32 %%line, i32 %%column) addrspace(4) {\n  ret void\n}\n", marker)
		}
	}
	var start place // of the function, until its first instruction
	for line := range strings.Lines(ir) {
		var at place
		if found := attachment.FindStringSubmatch(line); found != nil {
			at = nodes.placeOf(found[1])
		}
		switch {
		case strings.HasPrefix(line, "define "):
			start, current = at, place{}
		case !strings.HasPrefix(line, " "): // a position ends with its block
			current = place{}
		case strings.HasPrefix(line, "   "), strings.HasPrefix(line, "  ]"), strings.Contains(line, " = phi "), strings.Contains(line, " = alloca "):
		default:
			mark(start)
			start = place{}
			mark(at)
		}
		out.WriteString(line)
	}
	return out.String() + markers.String()
}
