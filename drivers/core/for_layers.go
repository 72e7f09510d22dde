package core

import (
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/kernel/abi"
)

// PointerParameters returns the indices of a function's parameters that are pointers, and their
// bytes if a launch's extra has them. It returns none where the kernel reads its arguments from memory.
func PointerParameters(handle hip.Function, extra *hip.Address) (indices []int, values [][]byte) {
	f, err := functionHandles.Find(handle)
	if err != nil {
		return nil, nil
	}
	var buffer []byte
	if extra != nil {
		buffer, _ = argumentBuffer(extra) // the launch refuses a bad one
	}
	for i, span := range f.Params {
		if slices.Contains(f.Args, abi.Arg{Kind: abi.ArgPointer, Span: span}) {
			indices = append(indices, i)
			if span.Offset+span.Size <= len(buffer) {
				values = append(values, buffer[span.Offset:][:span.Size])
			}
		}
	}
	return indices, values
}

// IsSpare reports whether an address lies in a freed block that a device or a pool keeps for reuse.
func IsSpare(address hip.Address) bool {
	holds := func(b block) bool { return uint64(address-b.raw) < b.size }
	return slices.ContainsFunc(contexts, func(c *context) bool {
		c.blocks.mu.Lock()
		kept := slices.ContainsFunc(c.blocks.kept, holds)
		c.blocks.mu.Unlock()
		return kept || slices.ContainsFunc(c.pools.all(), func(p *pool) bool {
			p.mu.Lock()
			defer p.mu.Unlock()
			return slices.ContainsFunc(p.idle, func(b idleBlock) bool { return holds(b.block) })
		})
	})
}
