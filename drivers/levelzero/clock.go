package levelzero

import (
	"math/bits"
	"time"
)

// ticks is a time on a device's clock, extended to 64 bits so that it does not wrap.
type ticks uint64

// clock unwraps a device's timestamps, which may have as few as 32 bits and wrap within minutes.
// The host's clock tells how often the device's has wrapped between two readings.
type clock struct {
	read func() (uint64, error)
	hz   uint64
	mask uint64
	// interval is a quarter of the time between wraps, or less: how old a reading may grow.
	interval time.Duration

	zero   ticks // the origin of nanoseconds, a little before the first reading
	last   ticks
	lastAt time.Time
}

func newClock(hz uint64, validBits uint32, read func() (uint64, error)) (*clock, error) {
	c := &clock{read: read, hz: hz, mask: uint64(1)<<validBits - 1}
	quarter := min(float64(c.mask)/float64(hz)/4, time.Hour.Seconds())
	c.interval = max(time.Duration(quarter*float64(time.Second)), time.Millisecond)
	first, err := read()
	c.last, c.lastAt = ticks(first&c.mask), time.Now()
	c.zero = c.last - c.tolerance()
	return c, err
}

func (c *clock) ticksIn(d time.Duration) ticks { return ticks(d.Seconds() * float64(c.hz)) }

// tolerance allows for a timestamp that lags behind a reading that came before it.
func (c *clock) tolerance() ticks { return c.ticksIn(c.interval / 2) }

// unwrap returns the first time from lowerBound on that has this timestamp.
func (c *clock) unwrap(timestamp uint64, lowerBound ticks) ticks {
	return lowerBound + ticks((timestamp-uint64(lowerBound))&c.mask)
}

// now reads the device's clock.
func (c *clock) now() (ticks, error) {
	timestamp, err := c.read()
	if err != nil {
		return 0, err
	}
	at := time.Now()
	expected := c.last + c.ticksIn(at.Sub(c.lastAt))
	c.last, c.lastAt = c.unwrap(timestamp, expected-ticks(c.mask/2)), at
	return c.last, nil
}

// recentTime returns a time of at most one interval ago.
func (c *clock) recentTime() (ticks, error) {
	if time.Since(c.lastAt) > c.interval {
		return c.now()
	}
	return c.last, nil
}

// nanoseconds converts a timestamp that was taken after lowerBound, by less than three intervals.
func (c *clock) nanoseconds(timestamp uint64, lowerBound ticks) uint64 {
	high, low := bits.Mul64(uint64(c.unwrap(timestamp, lowerBound-c.tolerance())-c.zero), uint64(time.Second))
	nanoseconds, _ := bits.Div64(high%c.hz, low, c.hz)
	return nanoseconds
}
