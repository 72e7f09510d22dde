package front

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/devicelib"
	"hipicd/kernel/spirv"
)

// unit is a module on its way through the passes.
type unit struct {
	*spirv.Module
	target  Compiler
	source  *spirv.Object // the program's own functions and variables
	kernels []*kernel
	data    abi.Data
	err     error // stops lowering after the current pass

	addressed []addressed // the functions whose address is taken

	library
	inProgram  map[*spirv.Function]bool // as opposed to the device library
	isKernel   map[*spirv.Function]bool // what an entry point calls
	recursive  map[*spirv.Function]bool
	prepared   map[*spirv.Function]bool
	simplified map[*spirv.Function]summary
	inlineLeft int // how many more instructions inlining may add

	// These variables stand for the hidden arguments until passHiddenArguments.
	dataBase, dynamicShared *spirv.Value
	cycleCounter            *spirv.Function
}

// kernel is a kernel's description with its function.
type kernel struct {
	abi.Kernel
	fn   *spirv.Function
	warp int // the width that its code counts on; 0 if it does not say
	// argBlock is the parameter that points to the argument block, if there is one.
	argBlock *spirv.Value
	// sharedVariables counts the variables that make up StaticShared and ScratchShared.
	sharedVariables int
}

func newUnit(code []byte, target Compiler) (*unit, error) {
	index, err := devicelib.Index()
	if err != nil {
		return nil, err
	}
	u := &unit{
		Module:     spirv.NewModule(),
		target:     target,
		library:    library{index: index, functions: map[string]*spirv.Function{}, variables: map[string]*spirv.Value{}},
		inProgram:  map[*spirv.Function]bool{},
		isKernel:   map[*spirv.Function]bool{},
		recursive:  map[*spirv.Function]bool{},
		prepared:   map[*spirv.Function]bool{},
		simplified: map[*spirv.Function]summary{},
		inlineLeft: inlineAllowance + len(code),
	}
	u.dataBase = u.NewVariable(spirv.CrossWorkgroup, u.I8, spirv.Variable{})
	u.dynamicShared = u.NewVariable(spirv.Workgroup, u.I8, spirv.Variable{})
	if u.source, err = u.Read(code); err != nil {
		return nil, err
	}
	numberFunctions(u, code)
	normalise(u, u.source, true)
	for _, f := range u.source.Functions {
		u.inProgram[f] = true
	}
	for _, e := range u.source.Entries {
		u.isKernel[e.Func] = true
		u.kernels = append(u.kernels, &kernel{Kernel: abi.Kernel{Name: e.Name, MaxThreads: e.MaxThreads}, fn: e.Func, warp: e.SubgroupSize})
	}
	return u, u.err
}

// fail ends lowering: the module is malformed.
func (u *unit) fail(err error) {
	if u.err == nil {
		u.err = err
	}
}

// live returns the kernels that have not been left out.
func (u *unit) live() []*kernel {
	var live []*kernel
	for _, k := range u.kernels {
		if k.Unsupported == "" {
			live = append(live, k)
		}
	}
	return live
}

func (u *unit) roots() []*spirv.Function {
	var roots []*spirv.Function
	for _, k := range u.live() {
		roots = append(roots, k.fn)
	}
	return roots
}

// reached returns the functions that the kernels reach, callees first.
func (u *unit) reached() []*spirv.Function { return spirv.Reachable(u.roots()...) }

// newestMinor is the newest SPIR-V 1.x that the output has a use for.
const newestMinor = 4

func (u *unit) program() (*abi.Program, error) {
	p := &abi.Program{Data: u.data}
	var entries []spirv.Entry
	// Intel's CPU compiler takes an int index to run on through a vector, even where it turns negative.
	mayWrap := u.target.CPU && u.target.Grids == abi.AnyGrids
	for _, k := range u.kernels {
		if p.Kernels = append(p.Kernels, k.Kernel); k.Unsupported == "" {
			entries = append(entries, spirv.Entry{Name: k.Entry, Func: k.fn, Scalar: k.StateMachine || k.Needs != 0 || mayWrap})
		}
	}
	if len(entries) == 0 {
		return p, nil
	}
	var err error
	if p.Code, err = u.Write(entries, min(u.target.SPIRVMinor, newestMinor)); err != nil {
		return nil, err
	}
	return p, nil
}

// substitute replaces each operand that is not the function's own. replace is asked once
// for each such operand, and what it emits goes at the start of the function.
func substitute(f *spirv.Function, replace func(b *spirv.Builder, v *spirv.Value) *spirv.Value) {
	if len(f.Blocks) == 0 {
		return
	}
	prologue := f.At(&spirv.Block{})
	known := map[*spirv.Value]*spirv.Value{}
	for v := range f.Insts() {
		for i, arg := range v.Args {
			if arg.Op == spirv.OpConstant || arg.InFunction() {
				continue
			}
			if known[arg] == nil {
				known[arg] = replace(prologue, arg)
			}
			v.Args[i] = known[arg]
		}
	}
	if len(prologue.Block.Insts) > 0 && len(f.Blocks) > 0 {
		f.Prepend(func(b *spirv.Builder) {
			for _, v := range prologue.Block.Insts {
				b.Append(v)
			}
		})
	}
}
