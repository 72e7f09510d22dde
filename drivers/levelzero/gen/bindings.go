package main

import (
	"fmt"
	"go/token"
	"log"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// generator writes bindings under the names that they have in C.
type generator struct {
	*header
	names
	goTypes map[string]string // the definition of each typedef that has been needed
}

var (
	scalars = map[string]string{
		"char": "byte", "uint8_t": "byte", "uint32_t": "uint32", "uint64_t": "uint64",
		"int": "int32", "int32_t": "int32", "int64_t": "int64", "size_t": "uint64",
	}
	typeForm = regexp.MustCompile(`^(?:const )?(\w+) ?(\**)(\[\d+\])?$`)
)

func (g *generator) find(name string) node {
	n, found := g.declarations[name]
	if !found {
		log.Fatalf("the headers do not declare %s", name)
	}
	return n
}

// splitType takes apart a type as clang spells it.
func splitType(cType string) (base, stars, array string) {
	parts := typeForm.FindStringSubmatch(cType)
	if parts == nil {
		log.Fatalf("cannot translate the type %q", cType)
	}
	return parts[1], parts[2], parts[3]
}

// goType translates a type, with voidPointer for void*, and defines the typedefs that it needs.
func (g *generator) goType(cType, voidPointer string) string {
	base, stars, array := splitType(cType)
	switch {
	case base == "void":
		return array + stars[1:] + voidPointer
	case scalars[base] != "":
		return array + stars + scalars[base]
	case g.goTypes[base] == "":
		g.goTypes[base] = g.goDefinition(g.find(base).Type.QualType)
	}
	return array + stars + base
}

func isHandle(definition string) bool {
	return strings.HasPrefix(definition, "struct ") && strings.HasSuffix(definition, "*")
}

// goDefinition translates what a typedef stands for.
func (g *generator) goDefinition(definition string) string {
	switch {
	case isHandle(definition):
		return "uintptr"
	case strings.HasPrefix(definition, "enum "):
		return "uint32"
	case !strings.HasPrefix(definition, "struct "):
		return g.goType(definition, "unsafe.Pointer")
	}
	text := "struct {\n_ structs.HostLayout\n"
	for _, field := range g.find(definition).children("FieldDecl") {
		text += goName(field.Name) + " " + g.goType(field.Type.QualType, "unsafe.Pointer") + "\n"
	}
	return text + "}"
}

// goName puts an underscore before a keyword, as cgo does.
func goName(name string) string {
	if token.IsKeyword(name) {
		return "_" + name
	}
	return name
}

// signature returns a function's result and parameters.
func (g *generator) signature(function string) (result string, params []node) {
	n := g.find(function)
	result, _, _ = strings.Cut(n.Type.QualType, " (")
	return result, n.children("ParmVarDecl")
}

func (g *generator) goFunctions() string {
	var fields, binds, results strings.Builder
	for _, name := range slices.Concat(g.Functions, g.CalledFromC, g.Optional) {
		result, params := g.signature(name)
		var list []string
		for _, p := range params {
			voidPointer := "hip.Address"
			if slices.Contains(g.GoPointers, p.Name) {
				voidPointer = "unsafe.Pointer"
			}
			list = append(list, goName(p.Name)+" "+g.goType(p.Type.QualType, voidPointer))
		}
		fmt.Fprintf(&fields, "%s func(%s) %s\n", name, strings.Join(list, ", "), g.goType(result, "hip.Address"))
		find := "required"
		if slices.Contains(g.Optional, name) {
			find = "optional"
		}
		fmt.Fprintf(&binds, "dl.Bind(&f.%s, %s(%[1]q))\n", name, find)
	}
	for _, name := range g.Constants {
		if strings.HasPrefix(name, "ZE_RESULT_ERROR_") {
			fmt.Fprintf(&results, "%s: %[1]q,\n", name)
		}
	}
	return fmt.Sprintf(`package levelzero

import (
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
)

type functions struct {
%s}

func (f *functions) bindAll(optional, required func(name string) dl.Function) {
%s}

var resultNames = map[ze_result_t]string{
%s}
`, &fields, &binds, &results)
}

func (g *generator) goTypesAndConstants() string {
	for _, name := range g.Structs {
		g.goType(name, "")
	}
	var out strings.Builder
	out.WriteString("package levelzero\n\nimport (\n\"structs\"\n\"unsafe\"\n)\n\nconst (\n")
	for _, name := range g.Constants {
		// A flag's enum is no field's or parameter's type, so flags stay untyped. So do macros, even where
		// a later header has an enumerator of that name: the output must not depend on the header's version.
		enum, value := g.enumOf[name], g.find(probe+name)
		if g.goTypes[enum] == "" || !value.holds("DeclRefExpr") {
			enum = ""
		}
		fmt.Fprintf(&out, "%s %s = %s\n", name, enum, value.literal())
	}
	out.WriteString(")\n")
	for _, name := range slices.Sorted(maps.Keys(g.goTypes)) {
		fmt.Fprintf(&out, "\ntype %s %s\n", name, g.goTypes[name])
	}
	return out.String()
}

// cHeader gives each function that is called from C a type NAME_t. Handles are integers there, as they are in Go.
func (g *generator) cHeader() string {
	var out strings.Builder
	out.WriteString("#pragma once\n#include <stddef.h>\n#include <stdint.h>\n\n")
	defined := map[string]bool{}
	define := func(cType string) {
		base, _, _ := splitType(cType)
		if g.goTypes[base] == "" || defined[base] {
			return
		}
		defined[base] = true
		definition := g.goTypes[base] + "_t"
		if strings.HasPrefix(definition, "struct") {
			definition = "struct { " + cDeclarations(g.find(g.find(base).Type.QualType).children("FieldDecl"), "; ") + "; }"
		}
		fmt.Fprintf(&out, "typedef %s %s;\n", definition, base)
	}
	for _, name := range g.CalledFromC {
		result, params := g.signature(name)
		define(result)
		for _, p := range params {
			define(p.Type.QualType)
		}
		fmt.Fprintf(&out, "typedef %s %s_t(%s);\n", result, name, cDeclarations(params, ", "))
	}
	return out.String()
}

func cDeclarations(nodes []node, separator string) string {
	var list []string
	for _, n := range nodes {
		list = append(list, strings.Replace(n.Type.QualType, " *", "*", 1)+" "+n.Name)
	}
	return strings.Join(list, separator)
}
