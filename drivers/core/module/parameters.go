package module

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
