package rtc

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/forward"
	"hipicd/kernel/bundle"
)

// linker is a hiprtcLinkState. Its options tune a GPU's code generator, and are ignored.
type linker struct {
	object
	inputs [][]byte // LLVM's IR, as text or as bitcode

	// These are set if the link is for a forwarded device, whose library's compiler then gets every call.
	compiler *forward.Compiler
	state    hip.RtcLinkState
}

var linkers = registry[hip.RtcLinkState, *linker]{invalid: errInput}

func (c call) hiprtcLinkCreate(count uint32, options *hip.RtcJITOption, values *hip.Address, handle *hip.RtcLinkState) error {
	if handle == nil || count > 0 && (options == nil || values == nil) {
		return errInput
	}
	l := new(linker)
	if d := c.forwarded(); d != nil && d.Compiler().LinkCreate != nil {
		l.compiler = d.Compiler()
		if err := asError(l.compiler.LinkCreate(count, options, values, &l.state)); err != nil {
			return err
		}
	}
	return store(handle, linkers.add(l))
}

func (call) hiprtcLinkDestroy(handle hip.RtcLinkState) error {
	return linkers.destroy(handle, func(l *linker) {
		if l.compiler != nil {
			l.compiler.LinkDestroy(l.state)
		}
	})
}

func (call) hiprtcLinkAddFile(handle hip.RtcLinkState, kind hip.RtcJITInputType, path *byte,
	count uint32, options *hip.RtcJITOption, values *hip.Address,
) error {
	return linkers.with(handle, func(l *linker) error {
		if l.compiler != nil {
			return asError(l.compiler.LinkAddFile(l.state, kind, path, count, options, values))
		}
		image, err := os.ReadFile(unix.BytePtrToString(path))
		if err != nil {
			return orResult(err, hip.RtcErrorInvalidInput)
		}
		return l.add(kind, image)
	})
}

func (call) hiprtcLinkAddData(handle hip.RtcLinkState, kind hip.RtcJITInputType, image hip.Address, size uint64, name *byte,
	count uint32, options *hip.RtcJITOption, values *hip.Address,
) error {
	if image == 0 {
		return errInput
	}
	return linkers.with(handle, func(l *linker) error {
		if l.compiler != nil {
			return asError(l.compiler.LinkAddData(l.state, kind, image, size, name, count, options, values))
		}
		return l.add(kind, bytes.Clone(image.Bytes(size)))
	})
}

func (l *linker) add(kind hip.RtcJITInputType, image []byte) error {
	if kind != hip.RtcJitInputLlvmBitcode && kind != hip.RtcJitInputLlvmBundledBitcode {
		return failure{hip.RtcErrorInvalidInput, fmt.Sprintf("input type %d is not supported: only "+
			"HIPRTC_JIT_INPUT_LLVM_BITCODE and HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE are", kind)}
	}
	if bundle.Is(image) {
		entries, err := bundle.Read(image)
		i := slices.IndexFunc(entries, func(e bundle.Entry) bool { return e.Target() == bundle.PortableTarget })
		if i < 0 {
			return orResult(cmp.Or(err, errors.New("the bundle has no bitcode for "+bundle.PortableTarget)), hip.RtcErrorInvalidInput)
		}
		image = entries[i].Code
	}
	if len(image) == 0 {
		return errInput
	}
	l.inputs = append(l.inputs, image)
	return nil
}

func (call) hiprtcLinkComplete(handle hip.RtcLinkState, image *hip.Address, size *uint64) error {
	return linkers.with(handle, func(l *linker) error {
		if l.compiler != nil {
			return asError(l.compiler.LinkComplete(l.state, image, size))
		}
		if image == nil || size == nil || len(l.inputs) == 0 {
			return errInput
		}
		var log strings.Builder
		code, err := l.link(&log)
		if err != nil {
			return failure{hip.RtcErrorLinking, strings.TrimSpace(log.String() + err.Error())}
		}
		*image, *size = hip.Address(unsafe.Pointer(l.lend(code))), uint64(len(code))
		return nil
	})
}

func (l *linker) link(log *strings.Builder) ([]byte, error) {
	job, _, err := newJob(log, nil)
	if err != nil {
		return nil, err
	}
	defer job.close()
	bitcode := make([][]byte, len(l.inputs))
	for i, input := range l.inputs {
		if bitcode[i], err = job.bitcode(input); err != nil {
			return nil, err
		}
	}
	return job.code(bitcode[0], bitcode[1:]...)
}
