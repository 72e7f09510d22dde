package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"hipicd/kernel/spirv"
)

// sharedFiles are the files of kernel/abi whose integer constants and structs the header holds.
var sharedFiles = []string{"../abi/warp.go", "../abi/hostcall.go", "../abi/scratch.go", "../abi/image.go"}

// spirvConstants are the operands of SPIR-V that the library writes itself.
var spirvConstants = map[string]int{
	"SCOPE_CROSS_DEVICE": spirv.ScopeCrossDevice, "SCOPE_DEVICE": spirv.ScopeDevice, "SCOPE_WORKGROUP": spirv.ScopeWorkgroup,
	"SEMANTICS_RELAXED": 0, "SEMANTICS_SEQ_CST": spirv.SequentiallyConsistent | spirv.AllMemory,
}

var scalars = map[types.BasicKind]string{
	types.Uint16: "ushort", types.Int32: "int", types.Uint32: "uint", types.Uint64: "ulong", types.Float32: "float",
}

// header translates sharedFiles to OpenCL C. RingWords becomes RING_WORDS as a constant and
// ring_words as a field, and the tag `cl:"atomic"` makes a field atomic.
func header() ([]byte, error) {
	positions := token.NewFileSet()
	var files []*ast.File
	for _, path := range sharedFiles {
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	abi, err := new(types.Config).Check("abi", positions, files, nil)
	if err != nil {
		return nil, err
	}
	var objects []types.Object
	for _, name := range abi.Scope().Names() {
		objects = append(objects, abi.Scope().Lookup(name))
	}
	slices.SortFunc(objects, func(a, b types.Object) int { return int(a.Pos() - b.Pos()) })

	w := headerWriter{written: map[string]bool{}}
	w.WriteString("// Code generated from kernel/abi, which says what each name means. DO NOT EDIT.\n#pragma once\n\n")
	for _, object := range objects {
		if c, ok := object.(*types.Const); ok && c.Val().Kind() == constant.Int {
			fmt.Fprintf(&w, "#define %s %su\n", strings.ToUpper(snakeCase(c.Name())), c.Val())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(spirvConstants)) {
		fmt.Fprintf(&w, "#define %s %d\n", name, spirvConstants[name])
	}
	for op := spirv.OpAtomicLoad; op <= spirv.OpAtomicXor; op++ {
		fmt.Fprintf(&w, "#define %s %d\n", strings.ToUpper(snakeCase(op.String())), op)
	}
	for _, object := range objects {
		if _, ok := object.Type().Underlying().(*types.Struct); ok {
			w.typeName(object.Type())
		}
	}
	return w.Bytes(), w.err
}

type headerWriter struct {
	bytes.Buffer
	written map[string]bool
	err     error
}

// typeName returns a type's name in OpenCL C, and first defines it if it is a new struct.
func (w *headerWriter) typeName(t types.Type) string {
	if basic, ok := t.Underlying().(*types.Basic); ok && scalars[basic.Kind()] != "" {
		return scalars[basic.Kind()]
	}
	named, isNamed := t.(*types.Named)
	fields, isStruct := t.Underlying().(*types.Struct)
	if !isNamed || !isStruct {
		w.err = fmt.Errorf("%s has no form in OpenCL C", t)
		return ""
	}
	name := named.Obj().Name()
	if !w.written[name] {
		w.written[name] = true
		w.writeStruct(name, fields)
	}
	return name
}

// writeStruct also has the OpenCL compiler check that it lays the struct out as Go does.
func (w *headerWriter) writeStruct(name string, s *types.Struct) {
	var body strings.Builder
	for i := range s.NumFields() {
		element, length, prefix := s.Field(i).Type(), "", ""
		if array, ok := element.(*types.Array); ok {
			element, length = array.Elem(), fmt.Sprintf("[%d]", array.Len())
		}
		if reflect.StructTag(s.Tag(i)).Get("cl") == "atomic" {
			prefix = "atomic_"
		}
		fmt.Fprintf(&body, "  %s%s %s%s;\n", prefix, w.typeName(element), snakeCase(s.Field(i).Name()), length)
	}
	fmt.Fprintf(w, "\ntypedef struct {\n%s} %s;\n_Static_assert(sizeof(%[2]s) == %d, \"its size in Go\");\n",
		&body, name, types.SizesFor("gc", "amd64").Sizeof(s))
}

var wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)

func snakeCase(name string) string {
	return strings.ToLower(wordBoundary.ReplaceAllString(name, "${1}_$2"))
}
