package levelzero

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/tests/harness"
)

func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func must(err error) { got(0, err) }

// strictDevice loads the strict driver into the test's own process.
func strictDevice(t *testing.T, settings ...string) device.Device {
	t.Helper()
	strict := harness.LevelZero(t)
	for _, setting := range append(strict.Env, settings...) {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	return got(Load(strict.Library))[0]
}

func TestDescription(t *testing.T) {
	info := strictDevice(t, "STRICT_ZE_GPU=1").Info()
	if !info.GPU || info.Unusable != "" || !strings.HasPrefix(info.Name, "strict ") || string(info.UUID[:]) != "strict level 0 #" ||
		*info.PCI != (device.PCIAddress{Domain: 1, Bus: 0x4d, Device: 2}) || info.Driver != "Level Zero 1.15, driver 0x1020304" ||
		info.Memory != 8<<30 || info.MaxAllocation != 8<<30 || info.Cache != 3<<20 || !info.ECC || info.Integrated ||
		info.ReachesPageable || !info.ConcurrentManaged || info.MaxBlock != 1024 ||
		info.Compiler.Target().CycleCounter {
		t.Errorf("%+v", info)
	}
}

// closeList stops a queue's list as a long kernel would, until the marker is given to open.
func closeList(c *context, q device.Queue) *marker {
	m := got(c.markers.acquire())
	must(q.After(m))
	return m
}

func open(m *marker) {
	must(m.owner.zeEventHostSignal(m.id).asError("zeEventHostSignal"))
	m.Release()
}

// The driver refuses to reset an event that a list needs, so reusing one too soon is an error here.
func TestEventsAreReusedOnlyWhenNoListNeedsThem(t *testing.T) {
	c := got(strictDevice(t).Open()).(*context)
	defer c.Close()
	held, free := got(c.NewQueue(device.Normal)), got(c.NewQueue(device.High))
	defer held.Release()
	defer free.Release()
	roundTrip := func() device.Marker {
		m := got(free.Mark())
		must(m.Wait())
		return m
	}

	const waits = 50
	gate := closeList(c, held)
	for range waits {
		m := roundTrip()
		must(held.After(m))
		m.Release()
		got(held.Mark()).Release()
	}
	end := got(held.Mark())
	defer end.Release()
	for range 1000 {
		roundTrip().Release()
	}
	if got(end.Reached()) || got(gate.Reached()) {
		t.Error("a queue passed a closed gate")
	}
	open(gate)
	must(end.Wait())
	if total := c.markers.total; total < 3*waits || total > 6*waits {
		t.Errorf("%d events, of which about %d were needed at once", total, 3*waits)
	}
	must(c.markers.retireReached())
	if used := c.markers.total - len(c.markers.free); used != 2 {
		t.Errorf("%d events are kept for the ends of two lists", used)
	}
}

// The driver refuses to reset an event that it has not seen signalled before its list was destroyed.
func TestEventsOutliveTheirList(t *testing.T) {
	c := got(strictDevice(t).Open())
	defer c.Close()
	for range 2 {
		q := got(c.NewQueue(device.Normal))
		unseen, last := got(q.Mark()), got(q.Mark())
		must(last.Wait())
		unseen.Release()
		last.Release()
		q.Release()
	}
}

func TestAClosedGateHoldsUpOnlyWhatFollowsIt(t *testing.T) {
	c := got(strictDevice(t, "STRICT_ZE_NARROW=1").Open())
	defer c.Close()
	first, second, free := got(c.NewQueue(device.Normal)), got(c.NewQueue(device.Normal)), got(c.NewQueue(device.Normal))
	memory, gate, pattern := got(c.Alloc(device.Pinned, 3)), got(c.NewGate()), []byte{1}
	clear(memory.Bytes(3))
	must(first.After(gate))
	must(first.Fill(memory, pattern, 1))
	filled := got(first.End())
	must(second.After(filled))
	filled.Release()
	must(second.Copy(memory+1, memory, 1))
	copied := got(second.End())

	pattern[0] = 2
	must(free.Fill(memory+2, pattern, 1))
	passed := got(free.End())
	must(passed.Wait())
	if bytes := [3]byte(memory.Bytes(3)); bytes != [3]byte{0, 0, 2} || got(copied.Reached()) {
		t.Errorf("before the gate opens, the memory holds %v", bytes)
	}
	must(gate.Open())
	must(copied.Wait())
	if bytes := [3]byte(memory.Bytes(3)); bytes != [3]byte{1, 1, 2} {
		t.Errorf("the memory holds %v", bytes)
	}
	for _, each := range []interface{ Release() }{gate, copied, passed, first, second, free} {
		each.Release()
	}
	must(c.Free(device.Pinned, memory))
}

func TestAHeldCommandThatIsRefusedFailsTheDevice(t *testing.T) {
	c := got(strictDevice(t).Open()).(*context)
	defer c.Close()
	failure := hip.Success
	c.ShareFailure(func(code hip.Error) bool { failure = code; return false }, nil)
	q, gate := got(c.NewQueue(device.Normal)), got(c.NewGate())
	defer q.Release()
	must(q.After(gate))
	must(q.Fill(8, []byte{0}, 1)) // no memory of the driver's
	end := got(q.End())
	defer end.Release()
	must(gate.Open())
	if must(end.Wait()); failure != hip.ErrorLaunchFailure {
		t.Errorf("the failure is %v", failure)
	}
}

func TestThreadsShareMarkersAndGates(t *testing.T) {
	c := got(strictDevice(t).Open())
	defer c.Close()
	var threads sync.WaitGroup
	for thread := range byte(8) {
		threads.Go(func() {
			memory := got(c.Alloc(device.Pinned, 2))
			for round := range byte(50) {
				first, second, gate := got(c.NewQueue(device.Normal)), got(c.NewQueue(device.Low)), got(c.NewGate())
				must(first.After(gate))
				must(first.Fill(memory, []byte{thread + round}, 1))
				filled := got(first.Mark())
				must(second.After(filled))
				filled.Release()
				must(second.Copy(memory+1, memory, 1))
				copied := got(second.Mark())
				must(gate.Open())
				gate.Release()
				must(copied.Wait())
				copied.Release()
				if value := memory.Bytes(2)[1]; value != thread+round {
					t.Errorf("copied %d, not %d", value, thread+round)
				}
				first.Release()
				second.Release()
			}
			must(c.Free(device.Pinned, memory))
		})
	}
	threads.Wait()
}

// However slow the machine, the markers enclose the delay, and the host's clock encloses them.
func TestMarkerWaitsLongerThanTheClockCounts(t *testing.T) {
	const delay = 4 * time.Second // 26 bits last 3.5
	c := got(strictDevice(t, "STRICT_ZE_CLOCK_BITS=26").Open()).(*context)
	defer c.Close()
	q := got(c.NewQueue(device.Normal))
	defer q.Release()
	began := time.Now()
	start := got(q.Mark())
	must(start.Wait())
	gate := closeList(c, q)
	stop := got(q.Mark())
	time.Sleep(delay)
	open(gate)
	must(stop.Wait())
	if elapsed := time.Duration(got(stop.Time()) - got(start.Time())); elapsed < delay || elapsed > time.Since(began) {
		t.Errorf("%v between markers that are %v apart", elapsed, delay)
	}
}

func TestBadCodeIsExplained(t *testing.T) {
	c := got(strictDevice(t).Open())
	defer c.Close()
	_, err := c.Build([]byte("no SPIR-V at all"))
	if !errors.Is(err, ZE_RESULT_ERROR_MODULE_BUILD_FAILURE) || !strings.Contains(err.Error(), "is not SPIR-V") {
		t.Errorf("no build log in %v", err)
	}
	if _, err := c.Load([]byte("no binary")); !errors.Is(err, ZE_RESULT_ERROR_INVALID_NATIVE_BINARY) {
		t.Error(err)
	}
}
