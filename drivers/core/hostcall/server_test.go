package hostcall_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/device"
	"hipicd/drivers/device/fake"
	"hipicd/kernel/abi"
)

// connected is the data of a module that calls the host.
var connected = abi.Data{Size: 8, Align: 8, Variables: []abi.Variable{{Name: abi.HostcallVariable, Span: abi.Span{Size: 8}}}}

func bufferOf(r fake.Run) *abi.HostcallBuffer {
	address := hip.Address(binary.NativeEndian.Uint64(r.Memory(r.Data(), 8)))
	return (*abi.HostcallBuffer)(unsafe.Pointer(&r.Memory(address, uint64(unsafe.Sizeof(abi.HostcallBuffer{})))[0]))
}

// lines prints as many lines as its argument says, each as one record of 16 bytes, and drops those that find no room.
var lines = fake.Kernel{Name: "lines", Params: []abi.ArgKind{abi.ArgValue}, Needs: abi.NeedsPrintf, Body: func(r fake.Run) error {
	b := bufferOf(r)
	ring := unsafe.Slice((*atomic.Uint32)(unsafe.Pointer(&r.Memory(hip.Address(b.Ring), 4*uint64(b.RingWords))[0])), b.RingWords)
	for i := range r.Arg(0) {
		head, text := atomic.LoadUint32(&b.Head), fmt.Appendf(nil, "%7d\n", i)
		if head+4-atomic.LoadUint32(&b.Tail) > b.RingWords {
			atomic.AddUint32(&b.Dropped, 1)
			continue
		}
		for j, word := range []uint32{
			abi.RecordReady | abi.RecordString | abi.RecordLast | 8, uint32(i), binary.LittleEndian.Uint32(text), binary.LittleEndian.Uint32(text[4:]),
		} {
			ring[(head+uint32(j))%b.RingWords].Store(word)
		}
		atomic.StoreUint32(&b.Head, head+4)
	}
	return nil
}}

func TestPrintedLinesAreOutAfterAWait(t *testing.T) {
	// Without host atomics nothing empties the ring of 256 records while the kernel runs.
	for hostAtomics, counts := range map[bool][]int{true: {100, 200}, false: {200, 200, 300, 3}} {
		d := coretest.New(t, func(info *device.Info) { info.HostAtomics = hostAtomics })
		_, f := d.Load(connected, lines)
		d.Must(d.HipDeviceSetLimit(hip.LimitPrintfFifoSize, 4096))
		for _, count := range counts {
			var want strings.Builder
			for i := range min(count, 256) {
				fmt.Fprintf(&want, "%7d\n", i)
			}
			if count > 256 {
				want.WriteString("hipicd: warning: 44 calls of printf were dropped: their buffer of 4096 bytes was full; raise hipLimitPrintfFifoSize\n")
			}
			got, err := coretest.Output(t, func() error { return errors.Join(d.Launch(f, 0, hip.Address(count)), d.HipDeviceSynchronize()) })
			if err != nil || got != want.String() {
				t.Errorf("with host atomics %t, %d lines gave %v and\n%s", hostAtomics, count, err, got)
			}
		}
	}
}

func TestAFailedAssertionLastsUntilAReset(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(connected, fake.Kernel{Name: "asserts", Params: []abi.ArgKind{abi.ArgValue}, Needs: abi.NeedsFailure, Body: func(r fake.Run) error {
		if b := bufferOf(r); r.Arg(0) == 0 {
			b.Failure, b.Thread = abi.FailureAssertion, [3]uint32{4, 5, 6}
		}
		return nil
	}})
	message, err := coretest.Output(t, func() error { return errors.Join(d.Launch(f, 0, 0), d.HipDeviceSynchronize()) })
	d.Refuses(hip.ErrorAssert, err, d.Launch(f, 0, 1), d.HipStreamQuery(0))
	if !strings.Contains(message, "thread [4 5 6] of asserts") {
		t.Errorf("the message is %q", message)
	}
	d.Must(d.HipDeviceReset(), d.Launch(f, 0, 1), d.HipDeviceSynchronize())
}

// The fake device, like a GPU, must allocate all of its heap at once.
func TestAFixedHeapIsReplacedOnlyWhenEmpty(t *testing.T) {
	d := coretest.New(t)
	var capacity uint64
	_, holds := d.Load(connected, fake.Kernel{Name: "holds", Params: []abi.ArgKind{abi.ArgValue}, Needs: abi.NeedsHeap, Body: func(r fake.Run) error {
		b := bufferOf(r)
		capacity = uint64(b.HeapGranules) * abi.HeapGranule
		state := r.Memory(hip.Address(b.Heap+capacity+uint64(b.HeapGranules)/4), uint64(unsafe.Sizeof(abi.HeapState{})))
		(*abi.HeapState)(unsafe.Pointer(&state[0])).Live = uint32(r.Arg(0))
		return nil
	}})
	d.Must(d.Launch(holds, 0, 1), d.HipDeviceSynchronize())
	first := capacity
	d.Must(d.HipDeviceSetLimit(hip.LimitMallocHeapSize, first))
	d.Refuses(hip.ErrorInvalidValue, d.HipDeviceSetLimit(hip.LimitMallocHeapSize, first+1))
	d.Must(d.Launch(holds, 0, 0), d.HipDeviceSetLimit(hip.LimitMallocHeapSize, first+1), d.Launch(holds, 0, 0), d.HipDeviceSynchronize())
	if capacity <= first {
		t.Errorf("the heap has %d bytes, and had %d", capacity, first)
	}
}
