package module

import (
	"runtime"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
)

// names holds the C strings that programs have been given, which last as long as the process.
var names = struct {
	sync.Mutex
	pinner  runtime.Pinner
	strings map[string]*byte
}{strings: map[string]*byte{}}

func internName(name string) *byte {
	names.Lock()
	defer names.Unlock()
	if names.strings[name] == nil {
		text := append([]byte(name), 0)
		names.pinner.Pin(&text[0])
		names.strings[name] = &text[0]
	}
	return names.strings[name]
}

func (c call) HipKernelGetName(name **byte, handle hip.Function) error {
	f, err := functionHandles.Find(handle)
	if err != nil {
		return err
	}
	return reply.Store(name, internName(f.Name))
}
