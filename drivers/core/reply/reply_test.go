package reply_test

import (
	"errors"
	"math"
	"os"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
)

func TestOnlyARequiredAnswerNeedsAPlace(t *testing.T) {
	var required, optional int
	reply.StoreIfAsked(nil, 1)
	reply.StoreIfAsked(&optional, 2)
	if err := reply.Store(&required, 3); err != nil || required != 3 || optional != 2 || !errors.Is(reply.Store(nil, 4), hip.ErrorInvalidValue) {
		t.Errorf("stored %d and %d: %v", required, optional, err)
	}
}

func TestClampSaturates(t *testing.T) {
	if small, large := reply.Clamp(5), reply.Clamp(1<<32+5); small != 5 || large != math.MaxInt32 {
		t.Errorf("got %d and %d", small, large)
	}
}

func TestFailedGivesACodeExceptToALackOfMemory(t *testing.T) {
	for cause, coded := range map[error]bool{nil: false, device.ErrOutOfMemory: false, os.ErrPermission: true} {
		if err := reply.Failed(hip.ErrorMapFailed, "map", cause); !errors.Is(err, cause) || errors.Is(err, hip.ErrorMapFailed) != coded {
			t.Errorf("%v became %v", cause, err)
		}
	}
}
