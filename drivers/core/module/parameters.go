package module

import (
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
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

func (c call) HipKernelGetParamInfo(handle hip.Function, index uint64, offset, size *uint64) error {
	f, err := functionHandles.Find(handle)
	if err != nil {
		return err
	}
	if offset == nil || index >= uint64(len(f.Params)) {
		return hip.ErrorInvalidValue
	}
	*offset = uint64(f.Params[index].Offset)
	reply.StoreIfAsked(size, uint64(f.Params[index].Size))
	return nil
}
