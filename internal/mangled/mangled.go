// Package mangled reads the names that C++ compilers give functions.
package mangled

import (
	"strings"
	"sync"

	"github.com/ianlancetaylor/demangle"
)

// signature is what a mangled name tells.
type signature struct {
	text     string
	pointers []int // the indices of the parameters that are pointers
}

const (
	maxSignatures = 4096
	maxNameBits   = 14 // a demangled name can be exponentially longer than the mangled one
)

var signatures = struct {
	sync.Mutex
	byName map[string]signature
}{byName: map[string]signature{}}

func signatureOf(name string) signature {
	signatures.Lock()
	defer signatures.Unlock()
	s, known := signatures.byName[name]
	if !known {
		if len(signatures.byName) == maxSignatures {
			clear(signatures.byName)
		}
		s = readSignature(name)
		signatures.byName[name] = s
	}
	return s
}

func readSignature(name string) signature {
	// clang tells the static kernels of different files apart by a suffix.
	bare, _, _ := strings.Cut(name, ".")
	tree, err := demangle.ToAST(bare)
	if err != nil {
		return signature{text: name}
	}
	s := signature{text: demangle.ASTToString(tree, demangle.MaxLength(maxNameBits))}
	for i, parameter := range parametersOf(tree) {
		if qualified, is := parameter.(*demangle.TypeWithQualifiers); is {
			parameter = qualified.Base
		}
		if pointer, is := parameter.(*demangle.PointerType); is {
			if _, toCode := pointer.Base.(*demangle.FunctionType); !toCode {
				s.pointers = append(s.pointers, i)
			}
		}
	}
	return s
}

// parametersOf returns the types of a function's parameters with packs spread out, as far as their places are certain.
func parametersOf(tree demangle.AST) (parameters []demangle.AST) {
	var spread func([]demangle.AST) bool
	spread = func(types []demangle.AST) bool {
		for _, t := range types {
			switch t := t.(type) {
			case *demangle.ExprList:
				if !spread(t.Exprs) {
					return false
				}
			case *demangle.ArgumentPack:
				if !spread(t.Args) {
					return false
				}
			case *demangle.PackExpansion:
				return false
			default:
				parameters = append(parameters, t)
			}
		}
		return true
	}
	if typed, is := tree.(*demangle.Typed); is {
		if function, is := typed.Type.(*demangle.FunctionType); is {
			spread(function.Args)
		}
	}
	return parameters
}

// Demangle returns a name as it is written in C++, cut at 16 KiB. Any other name stays as it is.
func Demangle(name string) string { return signatureOf(name).text }

// Pointers returns the indices of a function's parameters that point at data. The caller must not change them.
func Pointers(name string) []int { return signatureOf(name).pointers }

// Path returns the namespaces and classes that hold a function, and then its own name, without parameters.
func Path(name string) (path []string) {
	bare, _, _ := strings.Cut(name, ".")
	text, err := demangle.ToString(bare, demangle.NoParams, demangle.MaxLength(maxNameBits))
	if err != nil {
		return []string{name}
	}
	start, depth := 0, 0
	for i := 0; i < len(text) && !strings.HasPrefix(text[start:], "operator"); i++ {
		switch {
		case strings.IndexByte("<({", text[i]) >= 0:
			depth++
		case strings.IndexByte(">)}", text[i]) >= 0:
			depth--
		case depth == 0 && strings.HasPrefix(text[i:], "::"):
			path, start = append(path, text[start:i]), i+len("::")
			i++
		}
	}
	return append(path, text[start:])
}
