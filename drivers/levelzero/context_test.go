package levelzero

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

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
		info.Compiler.Target().CycleCounter || !info.Compiler.Target().FP64 {
		t.Errorf("%+v", info)
	}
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
	gate := got(c.NewGate())
	must(held.After(gate))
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
	must(gate.Open())
	gate.Release()
	must(end.Wait())
	if total := c.markers.total; total < 3*waits || total > 6*waits {
		t.Errorf("%d events, of which about %d were needed at once", total, 3*waits)
	}
	must(c.markers.retireReached())
	if used := c.markers.total - len(c.markers.free); used != 1 {
		t.Errorf("%d events are kept for one marker", used)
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
	c := got(strictDevice(t, "STRICT_ZE_CLOCK_BITS=26").Open())
	defer c.Close()
	q, gate := got(c.NewQueue(device.Normal)), got(c.NewGate())
	defer q.Release()
	began := time.Now()
	start := got(q.Mark())
	must(start.Wait())
	must(q.After(gate))
	stop := got(q.Mark())
	time.Sleep(delay)
	must(gate.Open())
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
