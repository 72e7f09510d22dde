// Package instrument adds the checks of `hipicd check` to a kernel, as calls of functions with no body. It works on scalar
// code, after all passes that make or merge accesses. The CPU's back end turns the calls into those of drivers/cpu/check.
package instrument

import (
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// Checks says what a kernel checks. The zero value is none, and all others count on Memory.
type Checks struct {
	Memory, Races, Uninitialised, Masks bool
	Lockstep                            bool // with Races
}

// The calls that stand before an access, and decide which lanes make it. Their first operand is the number of a Site.
// A taint is 0, or else numbers a read of unwritten memory from which a value comes.
const (
	// AccessName takes the pointer and the taint of what is stored, and gives the taint of what is loaded.
	AccessName = prefix + "lanes"
	// CopyName takes the destination, the size and the source of a copy or a fill.
	CopyName = prefix + "copy"
)

// The other calls whose first operand is the number of a Site.
const (
	// PrivateName is AccessName for a variable whose address does not escape. It takes an offset in place of the pointer, and
	// last whether that may be wrong. The access follows in any case, but stays within the variable.
	PrivateName = prefix + "private"
	// UseName takes the taint of a value that is used.
	UseName = prefix + "use"
	// MaskName takes the mask of a _sync function.
	MaskName = prefix + "mask"
	// FenceName takes nothing more.
	FenceName = prefix + "fence"
	// MallocName takes an address and a size, and FreeName an address.
	MallocName = prefix + "malloc"
	FreeName   = prefix + "free"
)

// LocalName takes the number of a Variable and its address, which escapes. That holds until the function returns.
const LocalName = prefix + "push_local"

// The calls without operands, which tell of what orders accesses.
const (
	barrierName    = prefix + "barrier"
	convergeName   = prefix + "converge"
	gridArriveName = prefix + "grid_arrive"
	gridDepartName = prefix + "grid_depart"
)

const prefix = "hipicd_check_"

// IsCheck reports whether an instruction is one of these calls.
func IsCheck(v *spirv.Value) bool {
	return v.Op == spirv.OpFunctionCall && ssa.IsImport(v.Func) && strings.HasPrefix(v.Func.Name, prefix)
}

// Quiet is set in the taint of a store that is a part of a copy, and so is no use of the value.
const Quiet = 1 << 31

// Table describes a kernel's checks to their runtime.
type Table struct {
	Sites []Site
	// Variables are numbered from 1. The shared ones come first.
	Variables []Variable
	Shared    int
}

// Site is an instruction that is checked.
type Site struct {
	File     string
	Line     int
	Function string // the _sync function, or malloc or free

	Size, Align int // the size of a copy is 0, and its source has the next site
	Variable    int // that the address is known to come from, or 0

	Reads, Writes bool
	Updates       bool // what it writes depends on what it reads; of a copy, that it is a fill
	// Whole says that the value is wrong if any of its bytes is unwritten. Other values may be several, packed together.
	Whole bool
	// Taints says that a PrivateName's variable may hold tainted values.
	Taints bool

	Part Part

	Atomic, Volatile   bool
	BlockScope         bool
	Acquires, Releases bool
	Observes           bool // the result is used
}

// Part says which checks a site makes, where a load has two.
type Part uint8

// The parts.
const (
	All Part = iota
	AllButRaces
	OnlyRaces
)

// Variable is a shared or a private one.
type Variable struct {
	Name    string // mangled, or empty
	Size    int
	Stride  int  // between the lanes' copies of a private one
	Dynamic bool // its size is the launch's
}
