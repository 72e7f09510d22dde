package format_test

import (
	"errors"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/format"
)

func TestAllNamesOfAFormatAgree(t *testing.T) {
	for view := hip.ResViewFormatUnsignedChar1; view <= hip.ResViewFormatFloat4; view++ {
		desc, viewErr := format.OfView(view)
		kind, count, ofErr := format.Of(desc)
		again, err := format.Channels(kind, count)
		if err = errors.Join(viewErr, ofErr, err); err != nil || again != desc || format.ElementSize(desc) != uint64(count)*uint64(desc.X)/8 {
			t.Errorf("view %d is %+v, and comes back as %+v: %v", view, desc, again, err)
		}
	}
	for view, want := range map[hip.ResourceViewFormat]hip.ChannelFormatDesc{
		hip.ResViewFormatUnsignedChar1: {X: 8, F: hip.ChannelFormatKindUnsigned},
		hip.ResViewFormatSignedShort2:  {X: 16, Y: 16, F: hip.ChannelFormatKindSigned},
		hip.ResViewFormatHalf4:         {X: 16, Y: 16, Z: 16, W: 16, F: hip.ChannelFormatKindFloat},
	} {
		if got, _ := format.OfView(view); got != want {
			t.Errorf("view %d is %+v, want %+v", view, got, want)
		}
	}
}

func TestFormatsThatNoArrayHas(t *testing.T) {
	_, three := format.Channels(hip.DrvAdFormatFloat, 3)
	_, unknown := format.Channels(99, 1)
	_, _, mixed := format.Of(hip.ChannelFormatDesc{X: 8, Y: 16})
	for i, err := range []error{three, unknown, mixed} {
		if !errors.Is(err, hip.ErrorInvalidValue) {
			t.Errorf("case %d gave %v", i, err)
		}
	}
}
