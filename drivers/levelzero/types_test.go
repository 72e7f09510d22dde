package levelzero

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// assertions returns C that holds only if every constant and struct of types.gen.go is as in ze_api.h.
func assertions(t *testing.T) string {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "types.gen.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	// A test built with -trimpath does not know where the standard library is.
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	build.Default.GOROOT = strings.TrimSpace(string(root))
	pkg, err := (&types.Config{Importer: importer.ForCompiler(files, "source", nil)}).Check("levelzero", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var code strings.Builder
	assert := func(format string, args ...any) {
		fmt.Fprintf(&code, "static_assert(%[1]s, %[1]q);\n", fmt.Sprintf(format, args...))
	}
	sizes := types.SizesFor("gc", runtime.GOARCH)
	for node := range ast.Preorder(file) {
		switch spec := node.(type) {
		case *ast.ValueSpec:
			name, value := spec.Names[0].Name, pkg.Scope().Lookup(spec.Names[0].Name).(*types.Const).Val()
			if value.Kind() == constant.String {
				assert("!__builtin_strcmp(%s, %s)", name, value.ExactString())
			} else {
				assert("%s == %s", name, value)
			}
		case *ast.TypeSpec:
			s, ok := pkg.Scope().Lookup(spec.Name.Name).Type().Underlying().(*types.Struct)
			if !ok {
				continue
			}
			name, fields := spec.Name.Name, slices.Collect(s.Fields())
			assert("sizeof(%s) == %d", name, sizes.Sizeof(s))
			for i, offset := range sizes.Offsetsof(fields) {
				if field := strings.TrimPrefix(fields[i].Name(), "_"); field != "" {
					assert("offsetof(%s, %s) == %d", name, field, offset)
					assert("sizeof(((%s*)0)->%s) == %d", name, field, sizes.Sizeof(fields[i].Type()))
				}
			}
		}
	}
	return code.String()
}

// With LEVEL_ZERO_INCLUDE naming the folder of a ze_api.h of 1.10 or later, this needs no newer.h.
func TestTypesAreTheHeaders(t *testing.T) {
	header := "gen/newer.h"
	if folder := os.Getenv("LEVEL_ZERO_INCLUDE"); folder != "" {
		header = folder + "/ze_api.h"
	}
	code := assertions(t)
	if count := strings.Count(code, "\n"); count < 300 {
		t.Errorf("only %d assertions", count)
	}
	compiler := exec.CommandContext(t.Context(), "c++", "-fsyntax-only", "-include", header, "-x", "c++", "-")
	compiler.Stdin = strings.NewReader(code)
	if messages, err := compiler.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, messages)
	}
}
