// Package abi is the contract between the compiler, the device library and the runtime.
//
// The constants and structs of warp.go, hostcall.go, scratch.go and image.go are also those of the device
// library: `go generate ./kernel/devicelib` turns them into its abi.gen.h.
package abi

// Program is a lowered module, with what the runtime needs to load it and launch its kernels.
// It is plain data, so that it can be stored.
type Program struct {
	Code    []byte // in the form that the device takes; empty when no kernel is in it
	Kernels []Kernel
	Data    Data
	// Outline says that Kernels has only their names. The Outliner that made the program gives the rest.
	Outline bool
}

// Kernel describes one __global__ function.
type Kernel struct {
	Name  string // as the host registers it
	Entry string // the entry point in Program.Code
	Code  []byte // if not empty, it has the entry point instead
	// Unsupported, when not empty, says why this kernel was left out of Program.Code.
	Unsupported string

	// Params locates each of the source's parameters in the argument block, which has
	// HIP's layout: every parameter at its natural alignment.
	Params    []Span
	BlockSize int
	// Args lists what the entry point takes, in order.
	Args []Arg

	StaticShared  int // bytes of the source's __shared__ variables
	ScratchShared int // bytes of shared memory that lowering added
	MaxThreads    int // from __launch_bounds__, for which clang's default is 1024; 0 when the module sets no bound
	// SpillableShared is the part of ScratchShared that lies in scratch memory instead, if the Promise has no Room.
	SpillableShared int
	// StateMachine says that the kernel's threads synchronise through a state machine, not directly.
	StateMachine bool
	// SubGroups says that each of its warps is one of the device's sub-groups.
	SubGroups bool
	// Blocks and Apart are the parts of the compiler's Promise that it counts on.
	Blocks Blocks
	Apart  []Pair
	Needs  Needs
	// UsesData says that the kernel may use the program's Data. Only an Outliner tells.
	UsesData bool
	// ReadOnly says that the kernel is known to write nothing but private and shared memory.
	ReadOnly bool
	// Waits says that its blocks may wait for one another. The back end for SPIR-V counts only a grid's barrier.
	Waits bool

	PrivateBytes int // the most bytes of variables that a thread has at once, outside registers
	StackBytes   int // the smallest of its stacks, for alloca and for each recursion; 0 if it has none
	Scratch      Scratch
}

// Scratch is the kind of ScratchTable that a kernel takes.
type Scratch struct {
	Stride        int  // 0 if it takes none; slots are aligned to the greatest power of two that divides it
	ForEachThread bool // the threads of a block hold their slots at the same time
}

// Needs is a set of the calls to the host that a kernel can make.
type Needs uint8

// The calls to the host.
const (
	NeedsPrintf  Needs = 1 << iota
	NeedsHeap          // malloc
	NeedsFailure       // assert, abort and the like
)

// Span is a range of bytes.
type Span struct{ Offset, Size int }

// ArgKind says where the runtime finds the value of an entry point's argument.
type ArgKind uint8

// The kinds of argument.
const (
	ArgValue      ArgKind = iota // the bytes of Span in the argument block
	ArgPointer                   // the device pointer at Span in the argument block
	ArgShared                    // the launch's dynamic shared memory, with Span.Size bytes more
	ArgData                      // the address of the program's Data on this device
	ArgBlock                     // the address of a device copy of the whole argument block
	ArgSharedSize                // the size of the launch's dynamic shared memory, in 32 bits
	ArgScratch                   // the address of a ScratchTable
	ArgShape                     // what PackShape makes of the block, which the device is given as one row
)

// Arg is one argument of an entry point.
type Arg struct {
	Kind ArgKind
	Span Span
}

// Data is the program's variables, which the runtime keeps in one allocation a device.
type Data struct {
	Size, Align int
	Init        []byte // the first bytes; the rest start as zero
	// Pointers holds the offset of each 64-bit word of Init to which the runtime adds
	// the allocation's address.
	Pointers  []int
	Variables []Variable
	// Resets says that hipDeviceReset returns the variables to their first values, as in chipStar.
	Resets bool
}

// ManagedSuffix ends the name of a __managed__ variable's storage.
const ManagedSuffix = ".managed"

// Variable is a named part of Data. A __managed__ variable x has two: "x.managed" is its storage
// and first value, and "x" is the pointer through which kernels reach it, at first to "x.managed".
type Variable struct {
	Name string
	Span Span
}
