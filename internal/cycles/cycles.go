// Package cycles measures the rate of the processor's counter, which kernels on a CPU read as their clock.
package cycles

/*
static unsigned long long counter(void) {
#ifdef __x86_64__
  return __builtin_ia32_rdtsc();
#else
  return 0;
#endif
}
*/
import "C"

import (
	"math"
	"sync"
	"time"
)

// sample pairs the counter with the time. It takes the best of several, since a thread may be interrupted.
func sample() (count uint64, at time.Time) {
	best := uint64(math.MaxUint64)
	for range 8 {
		before, now, after := uint64(C.counter()), time.Now(), uint64(C.counter())
		if after-before < best {
			best, count, at = after-before, before+(after-before)/2, now
		}
	}
	return count, at
}

// MHz returns the counter's rate, which need not be the processor's. The first call takes a millisecond.
var MHz = sync.OnceValue(func() uint32 {
	first, began := sample()
	time.Sleep(time.Millisecond)
	last, ended := sample()
	return uint32(math.Round(float64(last-first) / ended.Sub(began).Seconds() / 1e6))
})
