package stream

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
	"hipicd/internal/log"
)

// streamsMade numbers the streams.
var streamsMade atomic.Uint64

func (c call) HipStreamGetId(handle hip.Stream, id *uint64) error { //nolint:revive // HIP's name
	s, err := c.Stream(handle)
	if err != nil {
		return err
	}
	return reply.Store(id, s.id)
}

func (c call) HipStreamGetAttribute(handle hip.Stream, attribute hip.LaunchAttributeID, value *hip.LaunchAttributeValue) error {
	s, err := c.Stream(handle)
	switch {
	case err != nil:
		return err
	case value != nil && attribute == hip.LaunchAttributePriority:
		return reply.Store(value.Priority(), int32(s.priority))
	case value != nil && attribute == hip.LaunchAttributeSynchronizationPolicy:
		return reply.Store(value.SyncPolicy(), cmp.Or(hip.SynchronizationPolicy(s.policy.Load()), hip.SyncPolicyAuto))
	default:
		return hip.ErrorInvalidValue
	}
}

// The policy is a hint, and only remembered: the driver decides how a thread waits.
func (c call) HipStreamSetAttribute(handle hip.Stream, attribute hip.LaunchAttributeID, value *hip.LaunchAttributeValue) error {
	if value == nil || attribute != hip.LaunchAttributeSynchronizationPolicy ||
		*value.SyncPolicy() < hip.SyncPolicyAuto || *value.SyncPolicy() > hip.SyncPolicyBlockingSync {
		return hip.ErrorInvalidValue
	}
	s, err := c.Stream(handle)
	if err == nil {
		s.policy.Store(int32(*value.SyncPolicy()))
	}
	return err
}

// allUnits is the mask of every compute unit.
func (c *Context) allUnits() (mask []uint32) {
	for left := c.Info.ComputeUnits; left > 0; left -= min(left, 32) {
		mask = append(mask, uint32(uint64(1)<<min(left, 32)-1))
	}
	return mask
}

var warnOfMask = sync.OnceFunc(func() {
	log.Warnf("a stream's mask of compute units has no effect: no built-in driver can confine a queue")
})

// A mask changes only the speed, so the stream is made, and reports the units that it does use.
func (c call) HipExtStreamCreateWithCUMask(handle *hip.Stream, size uint32, mask *uint32) error {
	if handle == nil {
		return hip.ErrorInvalidHandle
	}
	if size == 0 || mask == nil {
		return hip.ErrorInvalidValue
	}
	all := c.allUnits()
	asked := make([]uint32, len(all))
	for i, bits := range unsafe.Slice(mask, min(int(size), len(all))) {
		asked[i] = bits & all[i]
	}
	if !slices.Equal(asked, all) && slices.Max(asked) != 0 { // an empty mask means all
		warnOfMask()
	}
	return c.HipStreamCreateWithPriority(handle, hip.StreamDefault, 0)
}

func (c call) HipExtStreamGetCUMask(_ hip.Stream, size uint32, mask *uint32) error {
	all := c.allUnits()
	if mask == nil || int(size) < len(all) {
		return hip.ErrorInvalidValue
	}
	copy(unsafe.Slice(mask, size), all)
	return nil
}
