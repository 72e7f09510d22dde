package module

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

// arguments is where a launch's caller has put them: one by one, or in a buffer.
type arguments struct{ params, extra *hip.Address }

// pointer returns the one at an offset in the argument block. It returns 0 if the arguments are malformed, which packArguments refuses.
func (f *Function) pointer(args arguments, offset int) hip.Address {
	var bytes []byte
	if args.extra != nil {
		bytes, _ = argumentBuffer(args.extra)
	} else if args.params != nil {
		i := slices.IndexFunc(f.Params, func(p abi.Span) bool { return offset < p.Offset+p.Size })
		if param := unsafe.Slice(args.params, len(f.Params))[i]; param != 0 {
			bytes, offset = param.Bytes(uint64(f.Params[i].Size)), offset-f.Params[i].Offset
		}
	}
	if offset < 0 || len(bytes) < offset+pointerSize {
		return 0
	}
	return hip.Address(binary.NativeEndian.Uint64(bytes[offset:]))
}

// pointsApart reports whether a launch keeps the promise about pointers on which a function counts.
func (f *Function) pointsApart(args arguments) bool {
	if len(f.Apart) == 0 {
		return true
	}
	targets := make([]target, 0, 8)
	find := func(offset int) target {
		if i := slices.IndexFunc(targets, func(t target) bool { return t.offset == offset }); i >= 0 {
			return targets[i]
		}
		targets = append(targets, findTarget(offset, f.pointer(args, offset)))
		return targets[len(targets)-1]
	}
	for _, pair := range f.Apart {
		second := find(pair[1])
		if !second.isOwn || pair[0] != abi.InData && !areApart(find(pair[0]), second) {
			return false
		}
	}
	return true
}

// target is where one of a launch's pointers leads.
type target struct {
	offset       int // in the argument block
	address, end hip.Address
	// isOwn says that it lies in an allocation that no other address leads to, and that holds no module's variables.
	// A null pointer does not, since programs add whole addresses to one.
	isOwn bool
}

func findTarget(offset int, address hip.Address) target {
	r, found := pointers.Find(address)
	isOwn := found && r.Kind != pointers.Module && r.Kind != pointers.ManagedVariable && !memory.MayHaveAliases(r)
	return target{offset, address, r.Base + hip.Address(r.Size), isOwn}
}

// areApart takes a q that is in an allocation of its own. It allows for a pointer to the end of one allocation, where the next may start.
func areApart(p, q target) bool {
	return p.isOwn && (p.end < q.address || q.end < p.address)
}
