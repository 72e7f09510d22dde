package levelzero

import (
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"
)

// Markers at random times, many wraps apart, on a clock that runs a little fast.
func TestClockSurvivesWrapping(t *testing.T) {
	const hz, drift = 19_200_000, 1.0001
	for _, bits := range []uint32{24, 32, 36, 64} {
		synctest.Test(t, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, uint64(bits)))
			began, offset := time.Now(), random.Uint64()
			timestamp := func() uint64 { return offset + uint64(time.Since(began).Seconds()*hz*drift) }
			c, _ := newClock(hz, bits, func() (uint64, error) { return timestamp() & (1<<bits - 1), nil })
			first := c.nanoseconds(timestamp(), c.last)
			sleepUpTo := func(intervals float64) {
				time.Sleep(time.Duration(random.Float64() * intervals * float64(c.interval)))
			}
			for range 1000 {
				sleepUpTo([]float64{1, 100}[random.IntN(2)])
				lowerBound, _ := c.recentTime()
				sleepUpTo(2)
				got := time.Duration(c.nanoseconds(timestamp(), lowerBound) - first)
				if want := time.Duration(float64(time.Since(began)) * drift); (got - want).Abs() > time.Microsecond {
					t.Fatalf("%d bits: got %v, want %v", bits, got, want)
				}
			}
		})
	}
}
