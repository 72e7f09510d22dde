package module

import (
	"os"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/handles"
	"hipicd/kernel"
)

// linker is a hipLinkState_t. It takes only SPIR-V, and its errors are those of AMD's runtime.
type linker struct {
	mu     sync.Mutex
	inputs []*kernel.Module
	lent   runtime.Pinner // the results, which the program reads until it destroys the linker
}

var linkerHandles = handles.Type[hip.LinkState, linker]{Kind: handles.LinkState, Invalid: hip.ErrorInvalidValue}

// HipLinkCreate ignores the options that tune a GPU's code generator, and refuses those that only CUDA has.
func (c call) HipLinkCreate(count uint32, options *hip.JitOption, values *hip.Address, handle *hip.LinkState) (err error) {
	if handle == nil || count > 0 && (options == nil || values == nil) {
		return hip.ErrorInvalidValue
	}
	if slices.ContainsFunc(unsafe.Slice(options, count), func(o hip.JitOption) bool { return o < hip.JitOptionIRtoISAOptExt }) {
		return hip.ErrorInvalidValue.Because("the only options of a link are hipJitOptionIRtoISAOptExt and its count")
	}
	*handle, err = linkerHandles.New(c.Table, c.Ordinal, new(linker))
	return err
}

func (c call) HipLinkAddData(handle hip.LinkState, kind hip.JitInputType, data hip.Address, size uint64, _ *byte,
	_ uint32, _ *hip.JitOption, _ *hip.Address,
) error {
	if data == 0 || size == 0 {
		return hip.ErrorInvalidImage
	}
	return addInput(handle, kind, func() ([]byte, error) { return data.Bytes(size), nil })
}

func (c call) HipLinkAddFile(handle hip.LinkState, kind hip.JitInputType, path *byte, _ uint32, _ *hip.JitOption, _ *hip.Address) error {
	return addInput(handle, kind, func() ([]byte, error) { return os.ReadFile(unix.BytePtrToString(path)) })
}

func addInput(handle hip.LinkState, kind hip.JitInputType, read func() ([]byte, error)) error {
	l, err := linkerHandles.Find(handle)
	if err != nil {
		return err
	}
	if kind != hip.JitInputSpirv {
		return hip.ErrorInvalidValue.Because("input type %d is not supported: only hipJitInputSpirv is, and hipRTC links bitcode", kind)
	}
	var input *kernel.Module
	image, err := read()
	if err == nil {
		input, err = kernel.Open(image)
	}
	if err != nil {
		return hip.ErrorInvalidConfiguration.Because("%w", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.inputs = append(l.inputs, input)
	return nil
}

func (c call) HipLinkComplete(handle hip.LinkState, image *hip.Address, size *uint64) error {
	l, err := linkerHandles.Find(handle)
	if err != nil || image == nil || size == nil {
		return hip.ErrorInvalidValue
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	linked, err := kernel.Link(l.inputs)
	if err != nil {
		return hip.ErrorInvalidConfiguration.Because("%w", err)
	}
	l.lent.Pin(&linked[0])
	*image, *size = hip.Address(unsafe.Pointer(&linked[0])), uint64(len(linked))
	return nil
}

func (c call) HipLinkDestroy(handle hip.LinkState) error {
	l, err := linkerHandles.Free(handle)
	if err == nil {
		l.lent.Unpin()
	}
	return err
}
