package module

import (
	"slices"

	"hipicd/drivers/device"
	"hipicd/kernel"
	"hipicd/kernel/abi"
)

// Lowered is one version of a kernel, with what a driver would be given for it.
type Lowered struct {
	*abi.Kernel
	Code       []byte // for Context.Build
	DeviceArgs []device.Arg
	// StackAbove, if not 0, says that only a hipLimitStackSize above it asks for this version.
	StackAbove int
}

// Ahead finds the versions of a module's kernels that launches can ask for, so that they can be compiled ahead of time.
// It needs no device.
type Ahead struct {
	code       *kernel.Module
	compiler   abi.Compiler
	stackLimit uint64
	programs   map[lowering]*abi.Program
	// Kernels has the kernels' names.
	Kernels []string
}

// lowering is what decides a program. Several versions may share one.
type lowering struct {
	compiler abi.Compiler
	grids    abi.Grids
}

// NewAhead takes the greatest value that the program gives to hipLimitStackSize.
func NewAhead(code *kernel.Module, compiler abi.Compiler, stackLimit uint64) (*Ahead, error) {
	grids := compiler.Target().Grids
	program, err := code.Lower(compiler, grids)
	if err != nil {
		return nil, err
	}
	a := &Ahead{code: code, compiler: compiler, stackLimit: stackLimit, programs: map[lowering]*abi.Program{{compiler, grids}: program}}
	for _, k := range program.Kernels {
		a.Kernels = append(a.Kernels, k.Name)
	}
	return a, nil
}

// Versions returns all that versionFor can reach for one of Kernels.
func (a *Ahead) Versions(name string) (all []Lowered, err error) {
	target, kernels := a.compiler.Target(), map[lowering]*abi.Kernel{}
	versions := []version{{grids: target.Grids, promise: target.Promise}}
	for i := 0; i < len(versions); i++ {
		v := versions[i]
		how := lowering{a.compiler.WithStack(v.stack).WithPromise(v.promise), v.grids}
		if kernels[how] == nil {
			lowered, err := a.lower(how, name)
			if err != nil {
				return nil, err
			}
			lowered.StackAbove = v.stack / 4
			all, kernels[how] = append(all, lowered), lowered.Kernel
		}
		for _, next := range v.successors(kernels[how], a.stackLimit) {
			if !slices.Contains(versions, next) {
				versions = append(versions, next)
			}
		}
	}
	return all, nil
}

func (a *Ahead) lower(how lowering, name string) (_ Lowered, err error) {
	if a.programs[how] == nil {
		if a.programs[how], err = a.code.Lower(how.compiler, how.grids); err != nil {
			return Lowered{}, err
		}
	}
	program := a.programs[how]
	k, err := kernel.Describe(program, how.compiler, slices.IndexFunc(program.Kernels, func(k abi.Kernel) bool { return k.Name == name }))
	if err != nil {
		return Lowered{}, err
	}
	lowered := Lowered{Kernel: k, Code: k.Code, DeviceArgs: (&Function{Kernel: k}).deviceArgs()}
	if len(k.Code) == 0 {
		lowered.Code = program.Code
	}
	return lowered, nil
}

// successors returns the versions that one step of versionFor can ask for, from a kernel of this one.
func (v version) successors(k *abi.Kernel, stackLimit uint64) []version {
	if k.Unsupported != "" {
		return nil
	}
	all := []version{v}
	alsoWith := func(change func(*version)) {
		for _, other := range all {
			if change(&other); !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	for grids := range v.grids {
		alsoWith(func(v *version) { v.grids = grids })
	}
	for kept := range k.Blocks {
		alsoWith(func(v *version) { v.promise.Blocks = kept })
	}
	if len(k.Apart) > 0 {
		alsoWith(func(v *version) { v.promise.Apart = false })
	}
	if k.SpillableShared > 0 {
		alsoWith(func(v *version) { v.promise.Room = false })
	}
	for stack := stackFor(stackLimit); k.StackBytes > 0 && stack > k.StackBytes; stack /= 2 {
		alsoWith(func(v *version) { v.stack = stack })
	}
	return all[1:]
}
