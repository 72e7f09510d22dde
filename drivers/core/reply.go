package core

import (
	"errors"
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// store answers through a pointer that the caller must give.
func store[T any](place *T, value T) error {
	if place == nil {
		return hip.ErrorInvalidValue
	}
	*place = value
	return nil
}

// storeIfAsked answers through a pointer that may be null.
func storeIfAsked[T any](place *T, value T) {
	if place != nil {
		*place = value
	}
}

func clamp(n uint64) int32 { return int32(min(n, math.MaxInt32)) }

func flag(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// failed gives a code to a failure of the system or the driver.
func failed(code hip.Error, what string, err error) error {
	if err == nil || errors.Is(err, device.ErrOutOfMemory) {
		return err
	}
	return code.Because("cannot %s: %w", what, err)
}
