package cache

import (
	"bytes"
	"encoding/gob"
	"fmt"

	"hipicd/kernel"
	"hipicd/kernel/abi"
	"hipicd/kernel/ssa"
)

// Lower is Module.Lower through the cache, unless a dump of the passes is asked for.
func (c *Cache) Lower(module *kernel.Module, compiler abi.Compiler, grids abi.Grids) (*abi.Program, error) {
	if ssa.Dumping() {
		return module.Lower(compiler, grids)
	}
	return c.program(module.Code(), module.Digest(), compiler, grids, func() (*abi.Program, error) { return module.Lower(compiler, grids) })
}

// storedProgram is what an entry holds of a program. An outline's code ends with the whole module, which need not be kept.
type storedProgram struct {
	Program      abi.Program
	EndsInModule bool
}

func (c *Cache) program(module, digest []byte, compiler abi.Compiler, grids abi.Grids, lower func() (*abi.Program, error)) (*abi.Program, error) {
	const what = "lowered program"
	return obtain(c, recipe[*abi.Program]{
		what: what,
		key:  c.key(digest, what, compiler.Key(), fmt.Sprint(grids)),
		make: lower,
		encode: func(p *abi.Program) ([]byte, error) {
			stored := storedProgram{Program: *p}
			stored.Program.Code, stored.EndsInModule = bytes.CutSuffix(p.Code, module)
			return encode(&stored)
		},
		decode: func(payload []byte) (*abi.Program, error) {
			stored, err := decode[storedProgram](payload)
			if stored.EndsInModule {
				stored.Program.Code = append(stored.Program.Code, module...)
			}
			return &stored.Program, err
		},
	})
}

// Describe is kernel.Describe through the cache, for the program that a compiler has made of a module.
func (c *Cache) Describe(module *kernel.Module, p *abi.Program, compiler abi.Compiler, index int) (*abi.Kernel, error) {
	const what = "lowered kernel"
	describe := func() (*abi.Kernel, error) { return kernel.Describe(p, compiler, index) }
	if !p.Outline || ssa.Dumping() {
		return describe()
	}
	k := c.key(module.Digest(), what, compiler.Key(), p.Kernels[index].Name)
	return obtain(c, recipe[*abi.Kernel]{what: what, key: k, make: describe, encode: encode[abi.Kernel], decode: decode[abi.Kernel]})
}

func encode[T any](value *T) ([]byte, error) {
	var payload bytes.Buffer
	err := gob.NewEncoder(&payload).Encode(value)
	return payload.Bytes(), err
}

func decode[T any](payload []byte) (*T, error) {
	value := new(T)
	return value, gob.NewDecoder(bytes.NewReader(payload)).Decode(value)
}

// Module is code that a device has compiled.
type Module interface {
	Binary() ([]byte, error)
}

// Builder is the part of an open device that makes modules.
type Builder[M Module] interface {
	Build(code []byte) (M, error)
	Load(binary []byte) (M, error)
}

// Device tells apart the devices that cannot load one another's binaries.
type Device struct {
	Name, Driver string
	Compiler     abi.Compiler
}

// Build returns a Program's code compiled by a device. Where the device offers no binary, the entry
// is empty: the first build has filled the driver's own cache, and later ones need not take turns.
func Build[M Module](c *Cache, builder Builder[M], device Device, code []byte) (M, error) {
	const what = "device binary"
	build := func() (M, error) { return builder.Build(code) }
	return obtain(c, recipe[M]{
		what:   what,
		key:    c.key(code, what, device.Name, device.Driver, device.Compiler.Key()),
		make:   build,
		encode: M.Binary,
		decode: func(binary []byte) (M, error) {
			if len(binary) == 0 {
				return build()
			}
			return builder.Load(binary)
		},
	})
}

// Bytes returns what build gives for some content and circumstances, unless a dump of the passes is asked for.
func (c *Cache) Bytes(what string, content []byte, circumstances string, build func() ([]byte, error)) ([]byte, error) {
	if ssa.Dumping() {
		return build()
	}
	same := func(payload []byte) ([]byte, error) { return payload, nil }
	return obtain(c, recipe[[]byte]{what: what, key: c.key(content, what, circumstances), make: build, encode: same, decode: same})
}
