package backends

import (
	"hipicd/drivers/forward"
	"hipicd/icd/ordinals"
	"hipicd/kernel/abi"
	emitcpu "hipicd/kernel/emit/cpu"
	"hipicd/kernel/emit/ptx"
	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/manifests"
)

// Traits is what decides which code a device runs. It crosses from a probing process as JSON, so
// each kind of compiler has a field, and at most one is set.
type Traits struct {
	SPIRV     *emitspirv.Compiler
	CPU       *emitcpu.Compiler
	PTX       *ptx.Compiler
	Forwarded *forward.Architecture
}

// Compiler returns the compiler of a built-in driver's device, or nil.
func (t Traits) Compiler() abi.Compiler {
	switch {
	case t.SPIRV != nil:
		return *t.SPIRV
	case t.CPU != nil:
		return *t.CPU
	case t.PTX != nil:
		return *t.PTX
	default:
		return nil
	}
}

// Description is a driver, and the traits of each of its devices.
type Description struct {
	ordinals.Driver
	Traits []Traits
}

// Probe loads a driver only to describe it.
func Probe(m manifests.Manifest) (Description, error) {
	devices, err := Load(m)
	description := Description{Driver: Describe(m, devices)}
	for _, d := range devices {
		var traits Traits
		switch compiler := d.Info().Compiler.(type) {
		case emitspirv.Compiler:
			traits.SPIRV = &compiler
		case emitcpu.Compiler:
			traits.CPU = &compiler
		case ptx.Compiler:
			traits.PTX = &compiler
		}
		if forwarded, ok := d.(*forward.Device); ok {
			traits.Forwarded = &forwarded.Architecture
		}
		description.Traits = append(description.Traits, traits)
	}
	return description, err
}
