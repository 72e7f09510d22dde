package front

import (
	"cmp"
	"hash/crc32"

	"hipicd/kernel/abi"
	"hipicd/kernel/devicelib"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// Unit is a module on its way through the passes: the front end's, then a back end's.
type Unit struct {
	*spirv.Module
	Source  *spirv.Object // the program's own functions and variables
	Kernels []*Kernel
	Data    abi.Data
	err     error // stops lowering after the current pass

	addressed []addressed // the functions whose address is taken

	origin
	library
	InProgram  map[*spirv.Function]bool // as opposed to the device library
	isKernel   map[*spirv.Function]bool // what an entry point calls
	recursive  map[*spirv.Function]bool
	prepared   map[*spirv.Function]bool
	simplified map[*spirv.Function]summary
	inlineLeft int // how many more instructions inlining may add

	// These variables stand for the hidden arguments until a back end passes them.
	DataBase, DynamicShared *spirv.Value
}

// Kernel is a kernel's description with its function.
type Kernel struct {
	abi.Kernel
	Func     *spirv.Function // the entry point
	warpSize int             // the width that its code counts on; 0 if it does not say
	// ArgBlock is the parameter that points to the argument block, if a back end has added one.
	ArgBlock *spirv.Value
	// Restricted holds the offsets in the argument block of the pointers that are declared __restrict__.
	Restricted []int
	// Synchronizes says that the function has, or had, sync points. emit.PlaceMeetings sets it.
	Synchronizes bool
}

// origin is what the passes must know of the whole binary, even if they see only a part.
type origin struct {
	size         int
	checksum     uint32
	clangRelease int // that compiled it; 0 if it does not say
	Options
}

// Options are a back end's, which sets them before the first pass.
type Options struct {
	// OwnMaths links hipicd's own maths functions in place of those that build on a device's, for a device that has none.
	OwnMaths bool
	// Checked keeps what package instrument needs: the masks of _sync functions, the alignment of casts, and gaps between the program's variables.
	Checked bool
	// WithVariables asks an Outline to keep the source's variables, as spirv.Module.KeepsVariables does.
	WithVariables bool
}

func originOf(code []byte) origin {
	return origin{size: len(code), checksum: crc32.ChecksumIEEE(code), clangRelease: spirv.ClangRelease(code)}
}

// Read reads and normalises a module, ready for Passes.
func Read(code []byte) (*Unit, error) {
	module := spirv.NewModule()
	source, err := module.Read(code)
	if err != nil {
		return nil, err
	}
	return newUnit(module, source, originOf(code), nil)
}

// newUnit takes the ids of the functions whose address is taken outside the source, if that is a part of a binary.
func newUnit(module *spirv.Module, source *spirv.Object, from origin, addressed map[uint32]bool) (*Unit, error) {
	index, err := devicelib.Index()
	if err != nil {
		return nil, err
	}
	u := &Unit{
		Module:     module,
		Source:     source,
		origin:     from,
		library:    library{index: index, functions: map[string]*spirv.Function{}, variables: map[string]*spirv.Value{}},
		InProgram:  map[*spirv.Function]bool{},
		isKernel:   map[*spirv.Function]bool{},
		recursive:  map[*spirv.Function]bool{},
		prepared:   map[*spirv.Function]bool{},
		simplified: map[*spirv.Function]summary{},
		inlineLeft: inlineAllowance + from.size,
	}
	u.DataBase = u.NewVariable(spirv.CrossWorkgroup, u.I8, spirv.Variable{})
	u.DynamicShared = u.NewVariable(spirv.Workgroup, u.I8, spirv.Variable{})
	numberFunctions(u, addressed)
	restoreByValue(u)
	normalise(u, u.Source, true)
	ssa.Dump(readPass, u.Source.Functions...)
	for _, f := range u.Source.Functions {
		u.InProgram[f] = true
	}
	for _, e := range u.Source.Entries {
		u.isKernel[e.Func] = true
		e.Func.Name = cmp.Or(e.Func.Name, e.Name)
		u.Kernels = append(u.Kernels, &Kernel{Kernel: abi.Kernel{Name: e.Name, MaxThreads: e.MaxThreads}, Func: e.Func, warpSize: e.SubgroupSize})
	}
	return u, u.err
}

// Fail ends lowering: the module is malformed.
func (u *Unit) Fail(err error) {
	if u.err == nil {
		u.err = err
	}
}

// Err returns the error that Fail was given.
func (u *Unit) Err() error { return u.err }

// Live returns the kernels that have not been left out.
func (u *Unit) Live() []*Kernel {
	var live []*Kernel
	for _, k := range u.Kernels {
		if k.Unsupported == "" {
			live = append(live, k)
		}
	}
	return live
}

// Roots returns the entry points of the live kernels.
func (u *Unit) Roots() []*spirv.Function {
	var roots []*spirv.Function
	for _, k := range u.Live() {
		roots = append(roots, k.Func)
	}
	return roots
}

// Reached returns the functions that the kernels reach, callees first.
func (u *Unit) Reached() []*spirv.Function { return spirv.Reachable(u.Roots()...) }

// Clone returns a copy of a function.
func (u *Unit) Clone(f *spirv.Function) *spirv.Function {
	c := ssa.Clone(f)
	u.prepared[c], u.simplified[c] = true, u.simplified[f]
	return c
}
