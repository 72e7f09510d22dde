// Package settings keeps the flags, hints and limits that a program chooses for a device.
package settings

import (
	"math/bits"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/core/stream"
)

// API holds this package's HIP functions, which package core dispatches to.
type API = call

// call is one HIP call on the device that the router picked.
type call struct {
	*Store
	caller.Caller
}

// values is what a program can choose for a device. HIP defines the first three as hints,
// and no portable API takes them, so they are only remembered.
type values struct {
	flags  uint32
	cache  hip.FuncCache
	banks  hip.SharedMemConfig
	limits [hip.LimitRange]uint64
}

// DefaultStack is the first value of hipLimitStackSize.
const DefaultStack = 1 << 10

var defaultSettings = values{
	banks: hip.SharedMemBankSizeFourByte,
	limits: [...]uint64{
		hip.LimitStackSize: DefaultStack, hip.LimitPrintfFifoSize: 8 << 20, hip.LimitMallocHeapSize: 8 << 20,
	},
}

// Store holds the settings of one device.
type Store struct {
	*stream.Context
	// OnLimit may refuse a limit that is about to change. It may be set before the first HIP call.
	OnLimit func(limit hip.Limit, value uint64) error

	mu     sync.Mutex
	values values
}

// New starts with the defaults.
func New(c *stream.Context) *Store {
	return &Store{Context: c, values: defaultSettings, OnLimit: func(hip.Limit, uint64) error { return nil }}
}

// Reset goes back to the defaults.
func (c *Store) Reset() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.values = defaultSettings
}

// Limit returns the value of a limit that exists.
func (c *Store) Limit(limit hip.Limit) uint64 { return c.currentSettings().limits[limit] }

func (c *Store) currentSettings() values {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.values
}

// choose stores a setting, if it is valid.
func choose[T any](c *Store, setting *T, value T, valid bool) error {
	if !valid {
		return hip.ErrorInvalidValue
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return reply.Store(setting, value)
}

func (c call) HipGetDeviceFlags(flags *uint32) error {
	return reply.Store(flags, c.currentSettings().flags)
}

// A device is active from the first call that needs more than its description.
func (c call) HipDevicePrimaryCtxGetState(_ int32, flags *uint32, active *int32) error {
	reply.StoreIfAsked(flags, c.currentSettings().flags)
	reply.StoreIfAsked(active, reply.Flag(c.Streams() != nil))
	return nil
}

func (c call) HipSetDeviceFlags(flags uint32) error {
	const known = hip.DeviceScheduleMask | hip.DeviceMapHost | hip.DeviceLmemResizeToMax
	if old := uint32(hip.DeviceLmemResizeToMaxAbi5); c.ABI == 5 && flags&old == old {
		flags &^= old // its value there overlaps two other flags
	}
	schedule := flags & hip.DeviceScheduleMask
	return choose(c.Store, &c.values.flags, schedule, flags&^known == 0 && bits.OnesCount32(schedule) <= 1)
}

func (c call) HipDeviceGetCacheConfig(config *hip.FuncCache) error {
	return reply.Store(config, c.currentSettings().cache)
}

// HipDeviceSetCacheConfig ignores a hint that it does not know: HIP gives the call no error for one.
func (c call) HipDeviceSetCacheConfig(config hip.FuncCache) error {
	if config < 0 || config > hip.FuncCachePreferEqual {
		return nil
	}
	return choose(c.Store, &c.values.cache, config, true)
}

func (c call) HipDeviceGetSharedMemConfig(config *hip.SharedMemConfig) error {
	return reply.Store(config, c.currentSettings().banks)
}

func (c call) HipDeviceSetSharedMemConfig(config hip.SharedMemConfig) error {
	return choose(c.Store, &c.values.banks, config, config >= 0 && config <= hip.SharedMemBankSizeEightByte)
}

// checkLimit gives the two errors as AMD's runtime does.
func checkLimit(limit hip.Limit) error {
	switch {
	case limit < 0:
		return hip.ErrorUnsupportedLimit
	case limit >= hip.LimitRange:
		return hip.ErrorInvalidValue
	default:
		return nil
	}
}

func (c call) HipDeviceGetLimit(value *uint64, limit hip.Limit) error {
	if err := checkLimit(limit); err != nil {
		return err
	}
	return reply.Store(value, c.Limit(limit))
}

// MaxStack is the greatest hipLimitStackSize, and stackUnit is what a limit is rounded up to. Both are those of AMD's runtime.
const MaxStack, stackUnit = 128<<10 - 16, 16

func (c call) HipDeviceSetLimit(limit hip.Limit, value uint64) error {
	if err := checkLimit(limit); err != nil {
		return err
	}
	most := [...]uint64{hip.LimitStackSize: MaxStack, hip.LimitPrintfFifoSize: c.Info.MaxAllocation, hip.LimitMallocHeapSize: c.Info.Memory - 1}
	if value > most[limit] {
		return hip.ErrorInvalidValue
	}
	if limit == hip.LimitStackSize {
		value = (value + stackUnit - 1) / stackUnit * stackUnit
	}
	if err := c.OnLimit(limit, value); err != nil {
		return err
	}
	return choose(c.Store, &c.values.limits[limit], value, true)
}
