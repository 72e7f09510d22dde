package cpu

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/ssa"
)

// module is what has been worked out from a program's Code.
type module struct {
	sync.Mutex
	code []byte
	// outline and variables are nil if the module cannot be lowered in parts.
	outline   *front.Outline
	variables *emit.Layout
	// unit has been through modulePasses. It has all kernels, or else the last that was asked for.
	unit *front.Unit
}

// recent keeps the last few modules, whose other kernels are likely to be asked for next.
var recent struct {
	sync.Mutex
	modules []*module
}

const keptModules = 16

// withModule gives use the module of a program's Code. Nothing else has it meanwhile.
func withModule(code []byte, use func(*module) error) (err error) {
	recent.Lock()
	m := &module{code: code}
	if i := slices.IndexFunc(recent.modules, func(kept *module) bool { return bytes.Equal(kept.code, code) }); i >= 0 {
		m = recent.modules[i]
		recent.modules = slices.Delete(recent.modules, i, i+1)
	}
	recent.modules = slices.Insert(recent.modules[:min(len(recent.modules), keptModules-1)], 0, m)
	recent.Unlock()

	m.Lock()
	defer m.Unlock()
	defer front.RecoverMalformed(&err)
	if m.outline == nil && m.unit == nil {
		if err := m.open(); err != nil {
			return err
		}
	}
	return use(m)
}

// open lays out the variables.
func (m *module) open() error {
	ssa.CheckDumpNames(passNames)
	outline, err := front.NewOutline(m.code[stackWord:])
	if err != nil {
		return err
	}
	if !outline.Separable() {
		return m.lower(front.Build(m.code[stackWord:]))
	}
	u, err := outline.BuildVariables()
	if err != nil {
		return err
	}
	variables := emit.LayOutVariables(u)
	if u.Err() == nil {
		m.outline, m.variables = outline, variables
	}
	return u.Err()
}

// lower takes the results of the front end.
func (m *module) lower(u *front.Unit, err error) error {
	if err == nil {
		err = ssa.Run(&lowering{u, int(binary.LittleEndian.Uint64(m.code)), m.variables}, modulePasses...)
	}
	if err == nil {
		m.unit = u
	}
	return err
}

// kernel returns a kernel of m.unit, which it replaces if need be.
func (m *module) kernel(name string) (*front.Kernel, error) {
	isNamed := func(k *front.Kernel) bool { return k.Name == name }
	if m.outline != nil && (m.unit == nil || !slices.ContainsFunc(m.unit.Kernels, isNamed)) {
		if err := m.lower(m.outline.BuildKernel(name)); err != nil {
			return nil, err
		}
	}
	if i := slices.IndexFunc(m.unit.Kernels, isNamed); i >= 0 {
		return m.unit.Kernels[i], nil
	}
	return nil, fmt.Errorf("the module has no kernel %s", name)
}
