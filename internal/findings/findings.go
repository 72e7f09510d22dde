// Package findings is what a checked program tells `hipicd check`: the settings that go to it, and the findings that come back.
package findings

// The environment of a checked program.
const (
	// EnvChecks lists the Checks to make, separated by commas.
	EnvChecks = "HIPICD_CHECK"
	// EnvFolder names the folder in which each process leaves its findings.
	EnvFolder = "HIPICD_CHECK_FOLDER"
)

// Check is a group of kinds that can be turned on.
type Check string

// The checks. That of memory is always made, since the others count on it.
const (
	CheckMemory        Check = "memory"
	CheckRaces         Check = "race"
	CheckUninitialised Check = "uninitialised"
	CheckMasks         Check = "sync"
	CheckLockstep      Check = "lockstep"
)

// Kind is what is wrong.
type Kind string

// The kinds that kernels have.
const (
	OutOfBounds   Kind = "out-of-bounds"
	UseAfterFree  Kind = "use-after-free"
	Misaligned    Kind = "misaligned"
	HostPointer   Kind = "host-pointer"
	Race          Kind = "race"
	Uninitialised Kind = "uninitialised"
	SyncMask      Kind = "sync-mask"
	Lockstep      Kind = "lockstep"
)

// The kinds that only HIP calls have. They may also have OutOfBounds and UseAfterFree. layers/validate spells them too.
const (
	Unreachable  Kind = "unreachable-pointer"
	FailedKernel Kind = "failed-kernel"
	IgnoredError Kind = "ignored-error"
	Leak         Kind = "leak"
)

// Kinds lists them all.
var Kinds = []Kind{
	OutOfBounds, UseAfterFree, Misaligned, HostPointer, Race, Uninitialised, SyncMask, Lockstep,
	Unreachable, FailedKernel, IgnoredError, Leak,
}

// Finding is the first occurrence of a fault, with the number of all.
type Finding struct {
	Kind   Kind   `json:"kind"`
	Kernel string `json:"kernel,omitempty"` // demangled
	Count  uint64 `json:"count"`
	Access
	// Other is the earlier side of a Race or of a Lockstep finding.
	Other *Access `json:"other,omitempty"`
	// Use is where an Uninitialised value was used. It has no Type.
	Use    *Access `json:"use,omitempty"`
	Memory *Memory `json:"memory,omitempty"` // nil for an address that is near no allocation
	Lanes  *Lanes  `json:"lanes,omitempty"`  // of a SyncMask

	// Call is the HIP function of a finding that is the host's. That has a Message and a Stack in place of an Access.
	Call    string  `json:"call,omitempty"`
	Message string  `json:"message,omitempty"`
	Stack   []Frame `json:"stack,omitempty"`
}

// AccessType is what an access does.
type AccessType string

// The types of access.
const (
	Read        AccessType = "read"
	Write       AccessType = "write"
	AtomicRead  AccessType = "atomic read"
	AtomicWrite AccessType = "atomic write"
)

// Access is what one thread did.
type Access struct {
	Type      AccessType `json:"access,omitempty"`
	Size      uint64     `json:"size,omitempty"`
	Address   uint64     `json:"address,omitempty"`
	Alignment uint32     `json:"alignment,omitempty"` // that a Misaligned access needs
	Location
	Block  [3]uint32 `json:"block"`
	Thread [3]uint32 `json:"thread"`
}

// Location is a place in the source. It is empty if the binary has no lines.
type Location struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// Space is a kind of memory.
type Space string

// The spaces.
const (
	Device   Space = "device"
	Managed  Space = "managed"
	Pinned   Space = "pinned" // or registered
	Variable Space = "variable"
	Heap     Space = "heap" // from a kernel's malloc
	Shared   Space = "shared"
	Private  Space = "private"
	Handle   Space = "handle" // a stream, an event, an array or the like
)

// Memory is the allocation or the variable that an access is in, or is nearest to.
type Memory struct {
	Space Space `json:"space"`
	// Name is that of a variable, demangled, if the binary has it.
	Name string `json:"name,omitempty"`
	// Dynamic marks a launch's dynamic shared memory.
	Dynamic bool   `json:"dynamic,omitempty"`
	Size    uint64 `json:"size"`
	Offset  int64  `json:"offset"` // of the access
	// Made and Freed are call stacks, from the innermost frame.
	Made  []Frame `json:"made,omitempty"`
	Freed []Frame `json:"freed,omitempty"`
	// MadeBy and FreedBy name the HIP functions, where the host made those calls. The command finds them in the stacks.
	MadeBy  string `json:"made_by,omitempty"`
	FreedBy string `json:"freed_by,omitempty"`
}

// Frame is a call. The checked process gives a kernel's by Function and Location. It gives the host's by Object and Address
// alone, with hipicd's own frames first, and leaves it to the command to find the rest.
type Frame struct {
	Function string `json:"function,omitempty"`
	Location
	Object  string `json:"object,omitempty"`  // the path of the program or library
	Address uint64 `json:"address,omitempty"` // within the call's instruction, as that file knows it
}

// Lanes is a mask that disagrees with the active lanes.
type Lanes struct {
	Function string `json:"function"` // such as __shfl_sync
	Mask     uint32 `json:"mask"`
	// Calling has the active lanes that gave this mask.
	Calling uint32 `json:"calling"`
}
