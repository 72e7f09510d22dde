// Package kernel turns the device code of a HIP program into what a device takes, with the
// abi.Compiler that its driver supplies.
package kernel

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/bundle"
	"hipicd/kernel/spirv"
)

// The causes for which Open and Lower fail.
var (
	ErrNoCode  = errors.New("no portable device code")
	ErrCorrupt = errors.New("corrupt device code")
)

// Module is the portable device code of one fat binary.
type Module struct {
	code   []byte
	digest [sha256.Size]byte
}

func newModule(code []byte) *Module { return &Module{bytes.Clone(code), sha256.Sum256(code)} }

// Open finds the portable code in an offload bundle, plain or compressed, or in bare SPIR-V,
// and copies it. image may run on past the object's end.
func Open(image []byte) (*Module, error) {
	switch {
	case bundle.Is(image):
		return openBundle(image)
	case spirv.HasMagic(image):
		size, err := spirv.Length(image)
		if err != nil {
			return nil, corrupt(err)
		}
		return newModule(image[:size]), nil
	case bytes.HasPrefix(image, []byte("\x7fELF")):
		return nil, noCode("an ELF code object for one GPU")
	default:
		return nil, corrupt(errors.New("neither an offload bundle nor SPIR-V"))
	}
}

func openBundle(image []byte) (*Module, error) {
	entries, err := bundle.Read(image)
	if err != nil {
		return nil, corrupt(err)
	}
	var others []string
	for _, e := range entries {
		switch {
		case e.IsHost():
		case !e.IsPortable() && !e.IsChipStar():
			others = append(others, e.Target())
		case bytes.HasPrefix(e.Code, []byte("BC\xc0\xde")):
			others = append(others, bundle.PortableTarget+" (as unlinked LLVM bitcode)")
		default:
			if size, err := spirv.Length(e.Code); err != nil {
				return nil, corrupt(err)
			} else if size != len(e.Code) {
				return nil, corrupt(fmt.Errorf("the SPIR-V ends at byte %d of %d", size, len(e.Code)))
			}
			return newModule(e.Code), nil
		}
	}
	if len(others) == 0 {
		return nil, noCode("no device code")
	}
	return nil, noCode("code for " + strings.Join(others, ", "))
}

// Link returns a bundle of one module, in which each of the inputs finds what the others define.
func Link(inputs []*Module) ([]byte, error) {
	var binaries [][]byte
	for _, m := range inputs {
		if err := spirv.CheckWarpSize(m.code, abi.WarpSize); err != nil {
			return nil, err
		}
		binaries = append(binaries, m.code)
	}
	linked, err := spirv.Link(binaries)
	if err != nil {
		return nil, err
	}
	return bundle.Portable(linked), nil
}

func corrupt(err error) error { return fmt.Errorf("%w: %w", ErrCorrupt, err) }

func noCode(found string) error {
	return fmt.Errorf("%w: the binary holds %s; rebuild it with --offload-arch=%s, or with `hipicd cc`",
		ErrNoCode, found, bundle.PortableTarget)
}

// Code returns the module's SPIR-V. The caller must not change it.
func (m *Module) Code() []byte { return m.code }

// Digest returns a hash of Code, for the keys of a cache.
func (m *Module) Digest() []byte { return m.digest[:] }

// Lower rewrites the module for a device, and for launches that keep the promise of grids.
// It is safe for concurrent use.
func (m *Module) Lower(compiler abi.Compiler, grids abi.Grids) (*abi.Program, error) {
	if err := spirv.CheckWarpSize(m.code, abi.WarpSize); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoCode, err)
	}
	p, err := compiler.Compile(m.code, grids)
	if err != nil {
		return nil, corrupt(err)
	}
	return p, nil
}

// Describe returns one of the kernels of a program that a compiler has lowered. If the program is an outline, it lowers that kernel.
func Describe(p *abi.Program, compiler abi.Compiler, index int) (*abi.Kernel, error) {
	outliner, outlines := compiler.(abi.Outliner)
	if !outlines || !p.Outline {
		return &p.Kernels[index], nil
	}
	k, err := outliner.CompileKernel(p.Code, p.Kernels[index].Name)
	if err != nil {
		return nil, corrupt(err)
	}
	return k, nil
}
