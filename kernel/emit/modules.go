package emit

import (
	"bytes"
	"fmt"
	"slices"
	"sync"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/ssa"
)

// Modules serves a back end that lowers one kernel at a time. It keeps what it has worked out from the last few modules,
// whose other kernels are likely to be asked for next. It is safe for concurrent use.
type Modules[Settings comparable] struct {
	// Lower runs the back end's passes on what the front end gives. variables is nil if the unit is a whole module.
	Lower     func(u *front.Unit, settings Settings, variables *Layout) error
	PassNames func() []string
	Options   func(Settings) front.Options

	mu     sync.Mutex
	recent []*module[Settings]
}

const keptModules = 16

type module[Settings comparable] struct {
	sync.Mutex
	owner    *Modules[Settings]
	code     []byte
	settings Settings
	// outline and variables are nil if the module cannot be lowered in parts.
	outline   *front.Outline
	variables *Layout
	// unit has been lowered. It has all kernels, or else the last that was asked for.
	unit *front.Unit
}

// Outline fills in a program's Data and Kernels. If the module cannot be lowered in parts, the program is no outline.
func (ms *Modules[Settings]) Outline(code []byte, settings Settings, p *abi.Program) error {
	return ms.with(code, settings, func(m *module[Settings]) error {
		if p.Outline = m.outline != nil; p.Outline {
			p.Data = m.variables.Data
			for _, e := range m.outline.Entries {
				p.Kernels = append(p.Kernels, abi.Kernel{Name: e.Name})
			}
			return nil
		}
		p.Data = m.unit.Data
		for _, k := range m.unit.Kernels {
			p.Kernels = append(p.Kernels, k.Kernel)
		}
		return nil
	})
}

// WithKernel gives use a lowered kernel and its unit. Nothing else has them meanwhile.
func (ms *Modules[Settings]) WithKernel(code []byte, settings Settings, name string, use func(*front.Unit, *front.Kernel) error) error {
	return ms.with(code, settings, func(m *module[Settings]) error {
		isNamed := func(k *front.Kernel) bool { return k.Name == name }
		if m.outline != nil && (m.unit == nil || !slices.ContainsFunc(m.unit.Kernels, isNamed)) {
			if err := m.lower(m.outline.BuildKernel(name)); err != nil {
				return err
			}
		}
		if i := slices.IndexFunc(m.unit.Kernels, isNamed); i >= 0 {
			return use(m.unit, m.unit.Kernels[i])
		}
		return fmt.Errorf("the module has no kernel %s", name)
	})
}

// Describe returns what the runtime must know of a kernel.
func (ms *Modules[Settings]) Describe(code []byte, settings Settings, name string) (described *abi.Kernel, err error) {
	err = ms.WithKernel(code, settings, name, func(_ *front.Unit, k *front.Kernel) error {
		described = new(k.Kernel)
		return nil
	})
	return described, err
}

func (ms *Modules[Settings]) with(code []byte, settings Settings, use func(*module[Settings]) error) (err error) {
	ms.mu.Lock()
	m := &module[Settings]{owner: ms, code: code, settings: settings}
	if i := slices.IndexFunc(ms.recent, func(kept *module[Settings]) bool { return kept.settings == settings && bytes.Equal(kept.code, code) }); i >= 0 {
		m = ms.recent[i]
		ms.recent = slices.Delete(ms.recent, i, i+1)
	}
	ms.recent = slices.Insert(ms.recent[:min(len(ms.recent), keptModules-1)], 0, m)
	ms.mu.Unlock()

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
func (m *module[Settings]) open() error {
	ssa.CheckDumpNames(m.owner.PassNames)
	outline, err := front.NewOutline(m.code)
	if err != nil {
		return err
	}
	outline.Options = m.owner.Options(m.settings)
	if !outline.Separable() {
		return m.lower(m.buildWhole())
	}
	u, err := outline.BuildVariables()
	if err != nil {
		return err
	}
	variables := LayOutVariables(u)
	if u.Err() == nil {
		m.outline, m.variables = outline, variables
	}
	return u.Err()
}

func (m *module[Settings]) buildWhole() (*front.Unit, error) {
	u, err := front.Read(m.code)
	if err != nil {
		return nil, err
	}
	u.Options = m.owner.Options(m.settings)
	return u, ssa.Run(u, front.Passes...)
}

// lower takes the results of the front end.
func (m *module[Settings]) lower(u *front.Unit, err error) error {
	if err == nil {
		err = m.owner.Lower(u, m.settings, m.variables)
	}
	if err == nil {
		m.unit = u
	}
	return err
}
