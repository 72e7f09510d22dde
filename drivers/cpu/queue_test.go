package cpu

import (
	"bytes"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/pool"
	"hipicd/drivers/device"
)

// must panics, since any goroutine may call it.
func must[T any](value T, err error) T {
	mustWork(err)
	return value
}

func mustWork(err error) {
	if err != nil {
		panic(err)
	}
}

// open uses more threads than most machines that run the tests have cores, so that they are preempted anywhere.
func open() *context {
	pool.Configure(5)
	return must((&Device{}).Open()).(*context)
}

// mirrored is device memory, and what it should hold.
type mirrored struct {
	base  hip.Address
	model []byte
}

func newMirrored(t *testing.T, c *context, size uint64, seed byte) mirrored {
	t.Helper()
	m := mirrored{must(c.Alloc(device.Local, size)), make([]byte, size)}
	t.Cleanup(func() { mustWork(c.Free(device.Local, m.base)) })
	must(rand.NewChaCha8([32]byte{seed}).Read(m.model))
	copy(m.base.Bytes(size), m.model)
	return m
}

func (m mirrored) isRight() bool { return bytes.Equal(m.base.Bytes(uint64(len(m.model))), m.model) }

func (m mirrored) fill(q device.Queue, at uint64, pattern []byte, size uint64) {
	mustWork(q.Fill(m.base+hip.Address(at), pattern, size))
	copy(m.model[at:], bytes.Repeat(pattern, int(size)/len(pattern)))
}

// copyBox takes boxes whose first bytes are offsets.
func (m mirrored) copyBox(q device.Queue, dst, src device.Box, e hip.Extent) {
	for z := range e.Depth {
		for y := range e.Height {
			row := func(b device.Box) []byte { return m.model[uint64(b.First)+z*b.SlicePitch+y*b.Pitch:][:e.Width] }
			copy(row(dst), row(src))
		}
	}
	dst.First, src.First = dst.First+m.base, src.First+m.base
	mustWork(q.CopyBox(dst, src, e))
}

func (m mirrored) transferAtRandom(q device.Queue, random *rand.Rand) {
	half := uint64(len(m.model) / 2)
	size := 1 + random.Uint64N(half>>(1+random.IntN(16)))
	somewhere := func() device.Box { return device.Box{First: hip.Address(random.Uint64N(2*half - size))} }
	switch random.IntN(3) {
	case 0:
		pattern := make([]byte, 1<<random.IntN(4))
		for i := range pattern {
			pattern[i] = byte(random.IntN(3))
		}
		unit := uint64(len(pattern))
		m.fill(q, uint64(somewhere().First)/unit*unit, pattern, size/unit*unit)
	case 1: // the two may overlap
		m.copyBox(q, somewhere(), somewhere(), hip.Extent{Width: size, Height: 1, Depth: 1})
	default:
		e := hip.Extent{Height: 1 + random.Uint64N(9), Depth: 1 + random.Uint64N(3)}
		e.Width = 1 + size/e.Height/e.Depth
		inHalf := func(which uint64) device.Box {
			pitch := e.Width + random.Uint64N(70)
			return device.Box{First: hip.Address(which*half + random.Uint64N(99)), Pitch: pitch, SlicePitch: pitch*e.Height + random.Uint64N(70)}
		}
		which := random.Uint64N(2)
		m.copyBox(q, inHalf(which), inHalf(1-which), e)
	}
}

// Each goroutine passes a chain of transfers from queue to queue, behind gates that open later.
func TestQueuesRunTransfersInOrder(t *testing.T) {
	c := open()
	var all sync.WaitGroup
	for seed := range byte(3) {
		m, random := newMirrored(t, c, 1<<20, seed), rand.New(rand.NewPCG(uint64(seed), 1))
		all.Go(func() {
			for round := range 100 {
				queues := []device.Queue{must(c.NewQueue(0)), must(c.NewQueue(0)), must(c.NewQueue(0))}
				q := queues[0]
				for range 40 {
					m.transferAtRandom(q, random)
					switch random.IntN(12) {
					case 0:
						gate := must(c.NewGate())
						mustWork(q.After(gate))
						go func() { mustWork(gate.Open()) }()
					case 1, 2:
						end := must(q.Mark())
						q = queues[random.IntN(len(queues))]
						mustWork(q.After(end))
						end.Release()
					}
				}
				if mustWork(must(q.End()).Wait()); !m.isRight() {
					t.Errorf("seed %d: the memory is wrong after round %d", seed, round)
					return
				}
				for _, q := range queues {
					q.Release()
				}
			}
		})
	}
	all.Wait()
}

func TestTransfersThatBypassTheCachesKeepToTheirBounds(t *testing.T) {
	const size = 33 << 20
	c := open()
	m, q := newMirrored(t, c, 2*size+4096, 0), must(c.NewQueue(0))
	m.copyBox(q, device.Box{First: 5}, device.Box{First: size + 1000}, hip.Extent{Width: size + 77, Height: 1, Depth: 1})
	m.fill(q, size+1004, []byte{1, 2, 3, 4}, size+12)
	if mustWork(must(q.End()).Wait()); !m.isRight() {
		t.Error("the memory is wrong")
	}
}

func TestAClosedGateHoldsItsQueueWhateverOtherGatesDo(t *testing.T) {
	c := open()
	q, earlier := must(c.NewQueue(0)), must(c.NewGate())
	before := must(q.Mark())
	mustWork(earlier.Open())
	gate := must(c.NewGate())
	mustWork(q.After(gate))
	after := must(q.Mark())
	mustWork(earlier.Open())
	mustWork(must(c.NewGate()).Open())
	if !must(earlier.Reached()) || must(gate.Reached()) || must(after.Reached()) {
		t.Fatal("the gates are confused")
	}
	mustWork(gate.Open())
	mustWork(after.Wait())
	if first, second := must(before.Time()), must(after.Time()); first == 0 || second <= first {
		t.Errorf("the markers have the times %d and %d", first, second)
	}
}

func TestAnyNumberOfWaitsEnd(t *testing.T) {
	c := open()
	q, gate := must(c.NewQueue(0)), must(c.NewGate())
	mustWork(q.After(gate))
	var waits sync.WaitGroup
	for range 300 {
		m := must(q.Mark())
		waits.Go(func() {
			if mustWork(m.Wait()); !must(m.Reached()) {
				t.Error("a wait has ended early")
			}
		})
	}
	time.Sleep(50 * time.Millisecond) // so that most of them sleep
	mustWork(gate.Open())
	waits.Wait()
}
