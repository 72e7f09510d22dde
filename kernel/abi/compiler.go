package abi

// Compiler turns portable device code into the form that one device takes. Its driver supplies it.
// An implementation is a comparable value, and is safe for concurrent use.
type Compiler interface {
	Target() Target
	// Compile lowers a module of HIP's SPIR-V, for launches that keep the promise of grids.
	// It fails only if the module is malformed: a kernel that cannot run is marked Unsupported.
	Compile(code []byte, grids Grids) (*Program, error)
	// WithStack returns a compiler that gives alloca and each recursion a stack of at least so many bytes. That changes
	// nothing in a program's Data.
	WithStack(bytes int) Compiler
	// WithPromise returns a compiler that assumes no more of launches than a promise says.
	WithPromise(promise Promise) Compiler
	// Key differs between any two compilers that could give different output. Caches use it.
	Key() string
}

// Outliner is a Compiler whose programs may be outlines, so that it lowers only the kernels that are used.
type Outliner interface {
	Compiler
	// CompileKernel describes a kernel of the program whose Code it is given. It fails only if what the kernel reaches is malformed.
	CompileKernel(code []byte, name string) (*Kernel, error)
}

// Target is what the runtime must know of the code that a Compiler makes.
type Target struct {
	// CycleCounter says that the clocks of kernels read the processor's cycle counter.
	// OwnClocks says that they read the device's cycles, and its wall clock's nanoseconds.
	// With neither, they only count their readings.
	CycleCounter, OwnClocks bool
	// Grids and Promise are the strongest promises from which the compiler gains. The runtime starts with them.
	Grids   Grids
	Promise Promise
}
