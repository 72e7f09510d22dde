// Package coretest runs the runtime on fake devices, for the unit tests of the packages in drivers/core.
// The runtime's tables are global, so tests that use it cannot run in parallel.
package coretest

import (
	"bytes"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/loader"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/device"
	"hipicd/drivers/device/fake"
	"hipicd/internal/process/entry"
	"hipicd/kernel/abi"
	"hipicd/kernel/cache"
)

// Device has the HIP functions of a fake device, as a program for ROCm 7 sees them. Its other
// methods fail the test on an error.
type Device struct {
	*core.API
	Fake    *fake.Device
	Ordinal int32

	t *testing.T
}

// AsCPU is an option of New: all the device's memory is the host's.
func AsCPU(info *device.Info) {
	info.GPU, info.LocalOnHost, info.ReachesPageable, info.Integrated = false, true, true, true
}

// New adds a device, and makes it the current one. When the test ends, the runtime exits as in a
// program, and the test fails if that leaves anything behind, or if the device's rules were ever broken.
func New(t *testing.T, options ...func(*device.Info)) *Device {
	t.Helper()
	t.Setenv(cache.EnvSize, "0")
	runtime.LockOSThread() // a capture belongs to a thread
	d := &Device{Fake: fake.New(func(violation error) { t.Error(violation) }), Ordinal: int32(topology.Count()), t: t}
	for _, option := range options {
		option(d.Fake.Info())
	}
	core.Expect(1)
	_, err := core.Add(d.Fake, d.Ordinal, nil)
	d.Must(err)
	d.API = d.As(7, entry.OrdinarySite)
	loader.Connect(program{d.Ordinal})
	open = append(open, d.Fake)
	t.Cleanup(func() { exit(t) })
	return d
}

// open holds the devices of the test in progress.
var open []*fake.Device

func exit(t *testing.T) {
	defer runtime.UnlockOSThread()
	if core.Drain() {
		core.Close()
	} else {
		t.Error("work is still in flight")
	}
	for _, d := range open {
		d.Info().LeakChecked = false // so that no later Close repeats this one
	}
	open = nil
}

// program stands in for the loader, in a program that has registered no kernel or variable.
type program struct{ current int32 }

func (p program) CallingThread() loader.Thread                { return loader.Thread{Device: p.current} }
func (program) KernelAddress(int32, hip.Function) hip.Address { return 0 }

func (program) Kernel(int32, hip.Address) (hip.Function, error) {
	return 0, hip.ErrorInvalidDeviceFunction
}

func (program) Variable(int32, hip.Address) (hip.Address, uint64, error) {
	return 0, 0, hip.ErrorInvalidSymbol
}

// As returns the device's functions as another kind of caller sees them.
func (d *Device) As(rocm int, site entry.CallSite) *core.API {
	return core.On(d.Ordinal, caller.Caller{ABI: rocm, Site: site})
}

// Must ends the test if any call has failed.
func (d *Device) Must(errs ...error) {
	d.t.Helper()
	must(d.t, errs...)
}

// Refuses checks that each call gave this error.
func (d *Device) Refuses(want error, errs ...error) {
	d.t.Helper()
	for i, err := range errs {
		if !errors.Is(err, want) {
			d.t.Errorf("call %d gave %v, want %v", i+1, err, want)
		}
	}
}

// Stall holds the device's queues until resume is called, or the test ends.
func (d *Device) Stall() (resume func()) {
	resume = d.Fake.Stall()
	d.t.Cleanup(resume)
	return resume
}

// Malloc returns device memory.
func (d *Device) Malloc(size uint64) (address hip.Address) {
	d.t.Helper()
	d.Must(d.HipMalloc(&address, size))
	return address
}

// Pinned returns zeros that both the host and the device can use.
func (d *Device) Pinned(size uint64) (address hip.Address) {
	d.t.Helper()
	d.Must(d.HipHostMalloc(&address, size, 0))
	return address
}

// Pageable returns a copy of some bytes, in whole pages that HIP does not know and Go does not move.
func (d *Device) Pageable(content []byte) hip.Address {
	d.t.Helper()
	pages, err := unix.Mmap(-1, 0, len(content), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	d.Must(err)
	d.t.Cleanup(func() { d.Must(unix.Munmap(pages)) })
	copy(pages, content)
	return hip.Address(unsafe.Pointer(&pages[0]))
}

// Holds checks the content of any memory, once the device is idle.
func (d *Device) Holds(address hip.Address, want ...byte) {
	d.t.Helper()
	got, size := d.Pageable(make([]byte, len(want))), uint64(len(want))
	d.Must(d.HipDeviceSynchronize(), d.HipMemcpyWithStream(got, address, size, hip.MemcpyDefault, 0))
	if !bytes.Equal(got.Bytes(size), want) {
		d.t.Errorf("the memory holds %v, want %v", got.Bytes(size), want)
	}
}

// NewStream creates a stream.
func (d *Device) NewStream(flags uint32) (s hip.Stream) {
	d.t.Helper()
	d.Must(d.HipStreamCreateWithPriority(&s, flags, 0))
	return s
}

// NewEvent creates an event.
func (d *Device) NewEvent(flags uint32) (e hip.Event) {
	d.t.Helper()
	d.Must(d.HipEventCreateWithFlags(&e, flags))
	return e
}

// Block holds one stream, with a wait for a value, until release is called or the test ends.
func (d *Device) Block(s hip.Stream) (release func()) {
	d.t.Helper()
	flag := d.Pinned(4)
	d.Must(d.HipStreamWaitValue32(s, flag, 1, hip.StreamWaitValueEq, 1))
	release = sync.OnceFunc(func() { atomic.StoreUint32((*uint32)(flag.Pointer()), 1) })
	d.t.Cleanup(release)
	return release
}

// Load returns a new module with one kernel, and the kernel.
func (d *Device) Load(data abi.Data, k fake.Kernel) (m hip.Module, f hip.Function) {
	d.t.Helper()
	image, err := d.Fake.Image(data, k)
	d.Must(err, d.HipModuleLoadData(&m, d.Pageable(image)))
	d.Must(d.HipModuleGetFunction(&f, m, CString(k.Name)))
	return m, f
}

// Digits is a kernel that shows in which order launches ran. It appends its second argument, as a
// decimal digit, to the byte that its first points at.
var Digits = fake.Kernel{Name: "digits", Params: []abi.ArgKind{abi.ArgPointer, abi.ArgValue}, Body: func(r fake.Run) error {
	number := r.Memory(hip.Address(r.Arg(0)), 1)
	number[0] = 10*number[0] + byte(r.Arg(1))
	return nil
}}

// Params returns an array of pointers to a kernel's arguments.
func (d *Device) Params(args ...hip.Address) *hip.Address {
	words := unsafe.Slice((*hip.Address)(d.Pageable(make([]byte, 16*len(args)+1)).Pointer()), 2*len(args))
	for i, arg := range args {
		words[i], words[len(args)+i] = hip.Address(unsafe.Pointer(&words[len(args)+i])), arg
	}
	return unsafe.SliceData(words)
}

// Launch runs one thread of a kernel.
func (d *Device) Launch(f hip.Function, s hip.Stream, args ...hip.Address) error {
	return d.HipModuleLaunchKernel(f, 1, 1, 1, 1, 1, 1, 0, s, d.Params(args...), nil)
}

// CString ends a text with a null.
func CString(text string) *byte { return unsafe.StringData(text + "\x00") }
