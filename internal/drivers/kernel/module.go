// Package kernel turns the device code of a HIP program into SPIR-V that an ordinary
// OpenCL or Level Zero device compiles.
package kernel

import "errors"

// The causes for which Open and Lower fail.
var (
	ErrNoCode  = errors.New("no portable device code")
	ErrCorrupt = errors.New("corrupt device code")
)

// Module is the portable device code of one fat binary.
type Module struct{ code []byte }

// Open finds the portable code in an offload bundle, or in bare SPIR-V.
func Open(image []byte) (*Module, error) { return nil, ErrNoCode }

// Code returns the module's SPIR-V. The caller must not change it.
func (m *Module) Code() []byte { return m.code }

// Lower rewrites the module for a device.
func (m *Module) Lower(t Target) (*Program, error) { return nil, ErrCorrupt }
