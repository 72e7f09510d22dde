package memop_test

import (
	"errors"
	"runtime"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/device/fake"
)

func TestAWaitEndsOnlyAtAValueThatMeetsIt(t *testing.T) {
	for name, c := range map[string]struct{ comparison, value, mask, before, after uint32 }{"at least": {hip.StreamWaitValueGte, 5, 0xff, 0x104, 6}, "equal": {hip.StreamWaitValueEq, 5, 0xff, 6, 0x105}, "and": {hip.StreamWaitValueAnd, 4, 0xff, 3, 12},
		"nor": {hip.StreamWaitValueNor, 1, 3, 2, 1},
	} {
		t.Run(name, func(t *testing.T) {
			d := coretest.New(t)
			word, waiter, writer := d.Malloc(4), d.NewStream(hip.StreamNonBlocking), d.NewStream(hip.StreamNonBlocking)
			d.Must(d.HipStreamWriteValue32(waiter, word, c.before, 0), d.HipStreamWaitValue32(waiter, word, c.value, c.comparison, c.mask))
			// Device memory is polled with copies, so a second one shows that the first did not end the wait.
			for d.Fake.Calls(fake.Copy) < 2 {
				if err := d.HipStreamQuery(waiter); !errors.Is(err, hip.ErrorNotReady) {
					t.Fatalf("with the value %#x the stream gives %v", c.before, err)
				}
				runtime.Gosched()
			}
			d.Must(d.HipStreamWriteValue32(writer, word, c.after, 0), d.HipStreamSynchronize(waiter))
		})
	}
}

func TestAWordIsAlignedAndKnown(t *testing.T) {
	d := coretest.New(t)
	word := d.Malloc(12)
	d.Refuses(hip.ErrorInvalidValue, d.HipStreamWriteValue64(0, word+4, 1, 0), d.HipStreamWriteValue64(0, word+8, 1, 0),
		d.HipStreamWriteValue32(0, d.Pageable(make([]byte, 4)), 1, 0), d.HipStreamWaitValue32(0, word, 1, 99, 1))
	d.Must(d.HipStreamWriteValue64(0, word, 0x0807060504030201, 0))
	d.Holds(word, 1, 2, 3, 4, 5, 6, 7, 8)
}
