package layers

import (
	"encoding/binary"
	"sync"
	"unsafe"

	"github.com/ianlancetaylor/demangle"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/runtime"
)

// Pointer is a kernel's argument. It is struct hipicd_layer_pointer.
type Pointer struct {
	Index int
	Value hip.Address
}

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
	tree, err := demangle.ToAST(name)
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
	switch t := tree.(type) {
	case *demangle.Clone:
		return parametersOf(t.Base)
	case *demangle.Typed:
		if function, is := t.Type.(*demangle.FunctionType); is {
			spread(function.Args)
		}
	}
	return parameters
}

// Demangle returns a name as it is written in C++.
func Demangle(name string) string { return signatureOf(name).text }

// KernelPointers returns the pointers among a launch's arguments. function is a built-in driver's, or 0.
func KernelPointers(name string, function hip.Function, arguments, extra *hip.Address) (pointers []Pointer) {
	indices, packed := runtime.PointerParameters(function, extra)
	if indices == nil && arguments != nil {
		indices = signatureOf(name).pointers
	}
	for n, index := range indices {
		var value []byte
		if arguments == nil && n < len(packed) {
			value = packed[n]
		} else if arguments != nil && unsafe.Slice(arguments, index+1)[index] != 0 {
			value = unsafe.Slice(arguments, index+1)[index].Bytes(8)
		}
		if value != nil {
			pointers = append(pointers, Pointer{index, hip.Address(binary.NativeEndian.Uint64(value))})
		}
	}
	return pointers
}
