package cache

import (
	"bytes"
	"encoding/gob"
	"fmt"

	"hipicd/drivers/device"
	"hipicd/kernel"
	"hipicd/kernel/abi"
)

// Lower returns a module lowered for a target.
func (c *Cache) Lower(module *kernel.Module, target abi.Target) (*abi.Program, error) {
	return c.program(module.Code(), target, func() (*abi.Program, error) { return module.Lower(target) })
}

func (c *Cache) program(code []byte, target abi.Target, lower func() (*abi.Program, error)) (*abi.Program, error) {
	const what = "lowered program"
	return obtain(c, recipe[*abi.Program]{
		what: what,
		key:  c.key(code, what, fmt.Sprintf("%#v", target)),
		make: lower,
		encode: func(p *abi.Program) ([]byte, error) {
			var payload bytes.Buffer
			err := gob.NewEncoder(&payload).Encode(p)
			return payload.Bytes(), err
		},
		decode: func(payload []byte) (*abi.Program, error) {
			p := new(abi.Program)
			return p, gob.NewDecoder(bytes.NewReader(payload)).Decode(p)
		},
	})
}

// Compiler is the part of device.Context that makes modules.
type Compiler interface {
	Build(spirv []byte) (device.Module, error)
	Load(binary []byte) (device.Module, error)
}

// Build returns SPIR-V compiled for a device. Where the device offers no binary, the entry is
// empty: the first build has filled the driver's own cache, and later ones need not take turns.
func (c *Cache) Build(compiler Compiler, info *device.Info, spirv []byte) (device.Module, error) {
	const what = "device binary"
	build := func() (device.Module, error) { return compiler.Build(spirv) }
	return obtain(c, recipe[device.Module]{
		what:   what,
		key:    c.key(spirv, what, info.Name, info.Driver, fmt.Sprintf("%#v", info.Target)),
		make:   build,
		encode: device.Module.Binary,
		decode: func(binary []byte) (device.Module, error) {
			if len(binary) == 0 {
				return build()
			}
			return compiler.Load(binary)
		},
	})
}
