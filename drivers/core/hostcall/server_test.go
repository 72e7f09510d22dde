package hostcall_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"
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

func mailOf(r fake.Run) *abi.Mailboxes {
	return (*abi.Mailboxes)(unsafe.Pointer(&r.Memory(hip.Address(bufferOf(r).Mailboxes), uint64(unsafe.Sizeof(abi.Mailboxes{})))[0]))
}

// lines prints as many lines as its argument says, each as one record. If the ring is full, it waits for a host that listens.
var lines = fake.Kernel{Name: "lines", Params: []abi.ArgKind{abi.ArgValue}, Needs: abi.NeedsPrintf, Body: func(r fake.Run) error {
	b, mail := bufferOf(r), mailOf(r)
	memory := r.Memory(hip.Address(b.Ring), uint64(unsafe.Sizeof(abi.Record{}))*uint64(b.RingRecords))
	ring := unsafe.Slice((*abi.Record)(unsafe.Pointer(&memory[0])), b.RingRecords)
	full := func() bool { return b.Head-atomic.LoadUint32(&mail.FromHost.Tail) >= b.RingRecords }
	for i := range r.Arg(0) {
		for full() && b.HostListens != 0 {
			runtime.Gosched()
		}
		if full() {
			mail.ToHost.Dropped++
			continue
		}
		record, text := &ring[b.Head%b.RingRecords], fmt.Appendf(nil, "%7d\n", i)
		atomic.StoreUint32(&record.Flags, abi.RecordString|abi.RecordLast|8)
		atomic.StoreUint32(&record.Message, uint32(i))
		atomic.StoreUint32(&record.Words[0], binary.LittleEndian.Uint32(text))
		atomic.StoreUint32(&record.Words[1], binary.LittleEndian.Uint32(text[4:]))
		b.Head++
		atomic.StoreUint32(&record.Stamp, b.Head)
	}
	return nil
}}

func TestPrintedLinesAreOutAfterAWait(t *testing.T) {
	// If kernels cannot reach the host's memory, nothing empties the ring of 128 records while they run.
	for mapsPinned, counts := range map[bool][]int{true: {100, 1000}, false: {100, 100, 172, 3}} {
		d := coretest.New(t, func(info *device.Info) { info.MapsPinned, info.HostAtomics = mapsPinned, false })
		_, f := d.Load(connected, lines)
		d.Must(d.HipDeviceSetLimit(hip.LimitPrintfFifoSize, 4096))
		for _, count := range counts {
			var want strings.Builder
			drops := !mapsPinned && count > 128
			for i := 0; i < count && (i < 128 || !drops); i++ {
				fmt.Fprintf(&want, "%7d\n", i)
			}
			if drops {
				want.WriteString("hipicd: warning: 44 calls of printf were dropped: their buffer of 4096 bytes was full; raise hipLimitPrintfFifoSize\n")
			}
			got, err := coretest.Output(t, func() error { return errors.Join(d.Launch(f, 0, hip.Address(count)), d.HipDeviceSynchronize()) })
			if err != nil || got != want.String() {
				t.Errorf("with MapsPinned %t, %d lines gave %v and\n%s", mapsPinned, count, err, got)
			}
		}
	}
}

func TestAFailedAssertionLastsUntilAReset(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(connected, fake.Kernel{Name: "asserts", Params: []abi.ArgKind{abi.ArgValue}, Needs: abi.NeedsFailure, Body: func(r fake.Run) error {
		if b := &mailOf(r).ToHost; r.Arg(0) == 0 {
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
		heap := bufferOf(r).Heaps[0]
		capacity = uint64(heap.Granules) * abi.HeapGranule
		state := r.Memory(hip.Address(heap.Address+capacity+uint64(heap.Granules)/4), uint64(unsafe.Sizeof(abi.HeapState{})))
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
