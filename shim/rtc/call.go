// Package rtc is hipRTC, through the installed clang or a forwarded library's compiler. Each function marked
// `by: rtc` in api.yaml is the method of that name on call.
package rtc

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/internal/log"
)

// Slot is a function's index in the dispatch table.
type Slot int

type call struct {
	device int32 // the current one, or -1 if the drivers are not loaded
}

// Call runs a function whose arguments are packed in frame.
func Call(slot Slot, frame unsafe.Pointer, device int32) hip.RtcResult {
	err := call{device}.dispatch(slot, frame)
	if err == nil {
		return hip.RtcSuccess
	}
	f, ok := errors.AsType[failure](err)
	if !ok {
		f = failure{hip.RtcErrorInternalError, err.Error()}
	}
	if f.reason != "" {
		log.Errorf("%s: %s", slotNames[slot], f.reason)
	}
	return f.result
}

// failure gives the program a result, and the user a reason unless the result or the log says it all.
type failure struct {
	result hip.RtcResult
	reason string
}

func (f failure) Error() string { return f.reason }

var errInput = failure{result: hip.RtcErrorInvalidInput}

// object is what programs and linkers share.
type object struct {
	sync.Mutex
	lent runtime.Pinner // memory to which the caller has pointers
}

func (o *object) base() *object { return o }

// lend returns the address of data, which stays valid until the object is destroyed.
func (o *object) lend(data []byte) *byte {
	o.lent.Pin(&data[0])
	return &data[0]
}

// registry ties handles to objects. No handle is used twice, so a stale one is refused.
type registry[H ~uintptr, T interface{ base() *object }] struct {
	objects sync.Map
	invalid failure
}

var lastHandle atomic.Uintptr

func (r *registry[H, T]) add(o T) H {
	handle := H(lastHandle.Add(1))
	r.objects.Store(handle, o)
	return handle
}

// with calls use with the object locked.
func (r *registry[H, T]) with(handle H, use func(T) error) error {
	found, ok := r.objects.Load(handle)
	if !ok {
		return r.invalid
	}
	o := found.(T)
	o.base().Lock()
	defer o.base().Unlock()
	if _, ok := r.objects.Load(handle); !ok {
		return r.invalid
	}
	return use(o)
}

func (r *registry[H, T]) destroy(handle H, release func(T)) error {
	return r.with(handle, func(o T) error {
		r.objects.Delete(handle)
		o.base().lent.Unpin()
		release(o)
		return nil
	})
}

func store[T any](place *T, value T) error {
	if place == nil {
		return errInput
	}
	*place = value
	return nil
}

func storeBytes(place *byte, data []byte) error {
	if place == nil {
		return errInput
	}
	copy(unsafe.Slice(place, len(data)), data)
	return nil
}

// texts copies an array of C strings.
func texts(array **byte, count int32) ([]string, error) {
	if count < 0 || count > 0 && array == nil {
		return nil, errInput
	}
	var all []string
	for _, text := range unsafe.Slice(array, count) {
		if text == nil {
			return nil, errInput
		}
		all = append(all, unix.BytePtrToString(text))
	}
	return all, nil
}

// hiprtcVersion answers as every release of ROCm does.
func (call) hiprtcVersion(major, minor *int32) error {
	return errors.Join(store(major, 9), store(minor, 0))
}
