// Package reply writes the answers of HIP calls in the forms that C callers expect.
package reply

import (
	"errors"
	"math"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// Store answers through a pointer that the caller must give.
func Store[T any](place *T, value T) error {
	if place == nil {
		return hip.ErrorInvalidValue
	}
	*place = value
	return nil
}

// StoreIfAsked answers through a pointer that may be null.
func StoreIfAsked[T any](place *T, value T) {
	if place != nil {
		*place = value
	}
}

// Clamp fits a size into a C int.
func Clamp(n uint64) int32 { return int32(min(n, math.MaxInt32)) }

// Flag turns a boolean into a C int.
func Flag(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// Failed gives a code to a failure of the system or the driver.
func Failed(code hip.Error, what string, err error) error {
	if err == nil || errors.Is(err, device.ErrOutOfMemory) {
		return err
	}
	return code.Because("cannot %s: %w", what, err)
}
