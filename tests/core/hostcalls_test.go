package core_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/memory"
	"hipicd/handles/pointers"
	"hipicd/tests/harness"
)

// The kernels of both installed runtimes reach the host's memory, so this hides that.
func TestHostcallsWithoutMappedMemory(t *testing.T) {
	path := harness.Compile(t, "hostcalls/count.hip", "--cuda-device-only", "-c")
	c, on := onPoCL(t)
	on.Info.MapsPinned = false
	var module hip.Module
	mustSucceed(t, c.HipModuleLoad(&module, unsafe.StringData(path+"\x00")))
	mustSucceed(t, c.HipDeviceSetLimit(hip.LimitPrintfFifoSize, 4096))
	argument, err := on.Allocate(memory.Request{Kind: pointers.Pinned, Size: 4, Owner: memory.ByRuntime})
	mustSucceed(t, err)
	run := func(name string, n int32) (string, error) {
		var f hip.Function
		mustSucceed(t, c.HipModuleGetFunction(&f, module, unsafe.StringData(name+"\x00")))
		*(*int32)(argument.Pointer()) = n
		return coretest.Output(t, func() error {
			return errors.Join(c.HipModuleLaunchKernel(f, 1, 1, 1, 1, 1, 1, 0, 0, &argument, nil), c.HipDeviceSynchronize())
		})
	}

	// A call takes three records, so the ring holds 42, and wraps round in the second launch.
	for _, lines := range []int32{30, 30, 69, 3} {
		var want strings.Builder
		for i := range min(lines, 42) {
			fmt.Fprintf(&want, "line %d of %d\n", i, lines)
		}
		if lines > 42 {
			want.WriteString("hipicd: warning: 27 calls of printf were dropped: " +
				"their buffer of 4096 bytes was full; raise hipLimitPrintfFifoSize\n")
		}
		if got, err := run("count", lines); err != nil || got != want.String() {
			t.Errorf("%d lines gave %v and\n%s", lines, err, got)
		}
	}
	if got, err := run("trap", 0); !errors.Is(err, hip.ErrorLaunchFailure) || !strings.Contains(got, "abort or a trap") {
		t.Errorf("a trap gave %v and %q", err, got)
	}
	mustSucceed(t, c.HipDeviceReset())
	if got, err := run("count", 1); err != nil || got != "line 0 of 1\n" {
		t.Errorf("after a reset: %v and %q", err, got)
	}
}
