package module

import (
	"encoding/binary"
	"slices"
	"sync"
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
	recent := &f.recentTargets
	if !recent.mu.TryLock() {
		return f.pointsApartBy(args, new(recentTargets)) // threads that launch one function never wait for one another
	}
	defer recent.mu.Unlock()
	return f.pointsApartBy(args, recent)
}

func (f *Function) pointsApartBy(args arguments, recent *recentTargets) bool {
	find := func(offset int) target { return recent.find(f.pointer(args, offset)) }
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
	address, end hip.Address
	// isOwn says that it lies in an allocation that no other address leads to, and that holds no module's variables.
	// A null pointer does not, since programs add whole addresses to one.
	isOwn bool
}

// recentTargets saves a function's launches from searching the map of addresses, which costs a call of C for each pointer.
type recentTargets struct {
	mu      sync.Mutex
	version uint64 // of the map
	found   int    // how many have been added since that changed; the latest replace the oldest
	targets [8]target
}

func (r *recentTargets) find(address hip.Address) target {
	if version := pointers.Version(); version != r.version {
		r.version, r.found = version, 0
	}
	for i := range min(r.found, len(r.targets)) {
		if r.targets[i].address == address {
			return r.targets[i]
		}
	}
	t := findTarget(address)
	r.targets[r.found%len(r.targets)] = t
	r.found++
	return t
}

func findTarget(address hip.Address) target {
	r, found := pointers.Find(address)
	isOwn := found && r.Kind != pointers.Module && r.Kind != pointers.ManagedVariable && !memory.MayHaveAliases(r)
	return target{address, r.Base + hip.Address(r.Size), isOwn}
}

// areApart takes a q that is in an allocation of its own. It allows for a pointer to the end of one allocation, where the next may start.
func areApart(p, q target) bool {
	return p.isOwn && (p.end < q.address || q.end < p.address)
}
