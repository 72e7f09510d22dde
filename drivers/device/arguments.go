package device

import "bytes"

// Setting is an argument that a driver must be given. That of a Shared argument has the size to ask for.
type Setting struct {
	Arg
	Index uint32
}

// SharedSize is the size to ask for, for a Shared argument of a launch with so much dynamic shared memory. Both APIs refuse 0.
func (a Arg) SharedSize(dynamic uint32) uint32 { return max(dynamic+a.Size, 1) }

// Arguments remembers what a driver's kernel has been given, since it keeps that from launch to launch.
type Arguments struct {
	args    []Arg
	known   bool
	values  []byte
	shared  uint32
	changed []Setting
}

// NewArguments starts with none of them given.
func NewArguments(args []Arg) Arguments {
	return Arguments{args: args, changed: make([]Setting, 0, len(args))}
}

// Changed returns the arguments in which a launch differs from the one before, until the next call.
// A driver may look a pointer's allocation up when it is given it, so the same address counts
// as changed if memory may have been allocated or freed since.
func (a *Arguments) Changed(l *Launch, memoryChanged bool) []Setting {
	changed := a.changed
	for i, arg := range a.args {
		same := a.known
		if arg.Kind == Shared {
			same = same && l.Shared == a.shared
			arg.Size = arg.SharedSize(l.Shared)
		} else if same {
			from, to := arg.Offset, arg.Offset+arg.Size
			same = (arg.Kind != Pointer || !memoryChanged) && bytes.Equal(l.Values[from:to], a.values[from:to])
		}
		if !same {
			changed = append(changed, Setting{arg, uint32(i)})
		}
	}
	a.known, a.values, a.shared = true, append(a.values[:0], l.Values...), l.Shared
	return changed
}

// Forget follows a launch that failed, and may have set only some of them.
func (a *Arguments) Forget() { a.known = false }
