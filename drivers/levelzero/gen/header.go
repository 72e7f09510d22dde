package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// node is a node of clang's syntax tree.
type node struct {
	Kind, Name string
	Type       struct{ QualType string }
	Value      json.RawMessage
	Inner      []node
}

// children returns the nodes of one kind directly below n.
func (n node) children(kind string) (found []node) {
	for _, child := range n.Inner {
		if child.Kind == kind {
			found = append(found, child)
		}
	}
	return found
}

// holds reports whether a node of one kind is anywhere below n.
func (n node) holds(kind string) bool {
	return slices.ContainsFunc(n.Inner, func(child node) bool { return child.Kind == kind || child.holds(kind) })
}

// literal returns the value of a constant's initialiser, as Go writes it.
func (n node) literal() string {
	if n.Kind == "ConstantExpr" || n.Kind == "StringLiteral" {
		text, _ := strconv.Unquote(string(n.Value)) // clang writes both as JSON strings
		if number, err := strconv.ParseUint(text, 10, 64); err == nil {
			return fmt.Sprintf("%#x", number)
		}
		return text
	}
	for _, child := range n.Inner {
		if text := child.literal(); text != "" {
			return text
		}
	}
	return ""
}

// header holds the declarations of ze_api.h and newer.h.
type header struct {
	declarations map[string]node   // by name; that of a struct starts with "struct "
	enumOf       map[string]string // the typedef of each enumerator's enum
}

// probe starts the name of a declaration that holds a constant's value, since the tree has no macros.
const probe = "value_of_"

func parseHeader(constants []string) (*header, error) {
	source := "#include \"gen/newer.h\"\n"
	for _, name := range constants {
		if strings.HasSuffix(name, "_EXT_NAME") || strings.HasSuffix(name, "_EXP_NAME") { // an extension's name is a string
			source += fmt.Sprintf("const char* %s%s = %[2]s;\n", probe, name)
		} else {
			source += fmt.Sprintf("enum %s%s { %[1]s%[2]s_ = %[2]s };\n", probe, name)
		}
	}
	clang := exec.Command("clang-22", "-x", "c", "-fsyntax-only", "-Xclang", "-ast-dump=json", "-")
	clang.Stdin, clang.Stderr = strings.NewReader(source), os.Stderr
	tree, err := clang.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", clang, err)
	}
	var unit node
	if err := json.Unmarshal(bytes.ReplaceAll(tree, []byte("newer_"), nil), &unit); err != nil {
		return nil, err
	}
	h := &header{map[string]node{}, map[string]string{}}
	for _, n := range unit.Inner {
		if n.Kind == "RecordDecl" {
			h.declarations["struct "+n.Name] = n
		} else {
			h.declarations[n.Name] = n
		}
		for _, enumerator := range n.children("EnumConstantDecl") {
			h.enumOf[enumerator.Name] = strings.TrimPrefix(n.Name, "_")
		}
	}
	return h, nil
}
