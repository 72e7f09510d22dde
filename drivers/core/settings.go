package core

import (
	"math/bits"
	"sync"

	"hipicd/dispatch/hip"
)

// settingsCall is one HIP call on the device that the router picked.
type settingsCall struct {
	*settingsStore
	Caller
}

// settings is what a program can choose for a device. HIP defines the first three as hints,
// and no portable API takes them, so they are only remembered.
type settings struct {
	flags  uint32
	cache  hip.FuncCache
	banks  hip.SharedMemConfig
	limits [hip.LimitRange]uint64
}

var defaultSettings = settings{
	banks: hip.SharedMemBankSizeFourByte,
	limits: [...]uint64{
		hip.LimitStackSize: 1 << 10, hip.LimitPrintfFifoSize: 8 << 20, hip.LimitMallocHeapSize: 8 << 20,
	},
}

// settingsStore holds the settings of one device.
type settingsStore struct {
	*context
	// onLimit may refuse a limit that is about to change. It may be set before the first HIP call.
	onLimit func(limit hip.Limit, value uint64) error

	mu       sync.Mutex
	settings settings
}

// newSettingsStore starts with the defaults.
func newSettingsStore(c *context) *settingsStore {
	return &settingsStore{context: c, settings: defaultSettings, onLimit: func(hip.Limit, uint64) error { return nil }}
}

// resetSettings goes back to the defaults.
func (c *settingsStore) resetSettings() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.settings = defaultSettings
}

// limit returns the value of a limit that exists.
func (c *settingsStore) limit(limit hip.Limit) uint64 { return c.currentSettings().limits[limit] }

func (c *settingsStore) currentSettings() settings {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.settings
}

// choose stores a setting, if it is valid.
func choose[T any](c *settingsStore, setting *T, value T, valid bool) error {
	if !valid {
		return hip.ErrorInvalidValue
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return store(setting, value)
}

func (c settingsCall) hipGetDeviceFlags(flags *uint32) error {
	return store(flags, c.currentSettings().flags)
}

// A device is active from the first call that needs more than its description.
func (c settingsCall) hipDevicePrimaryCtxGetState(_ int32, flags *uint32, active *int32) error {
	storeIfAsked(flags, c.currentSettings().flags)
	storeIfAsked(active, flag(c.allStreams() != nil))
	return nil
}

func (c settingsCall) hipSetDeviceFlags(flags uint32) error {
	const known = hip.DeviceScheduleMask | hip.DeviceMapHost | hip.DeviceLmemResizeToMax
	if old := uint32(hip.DeviceLmemResizeToMaxAbi5); c.ABI == 5 && flags&old == old {
		flags &^= old // its value there overlaps two other flags
	}
	schedule := flags & hip.DeviceScheduleMask
	return choose(c.settingsStore, &c.settings.flags, schedule, flags&^known == 0 && bits.OnesCount32(schedule) <= 1)
}

func (c settingsCall) hipDeviceGetCacheConfig(config *hip.FuncCache) error {
	return store(config, c.currentSettings().cache)
}

// hipDeviceSetCacheConfig ignores a hint that it does not know: HIP gives the call no error for one.
func (c settingsCall) hipDeviceSetCacheConfig(config hip.FuncCache) error {
	if config < 0 || config > hip.FuncCachePreferEqual {
		return nil
	}
	return choose(c.settingsStore, &c.settings.cache, config, true)
}

func (c settingsCall) hipDeviceGetSharedMemConfig(config *hip.SharedMemConfig) error {
	return store(config, c.currentSettings().banks)
}

func (c settingsCall) hipDeviceSetSharedMemConfig(config hip.SharedMemConfig) error {
	return choose(c.settingsStore, &c.settings.banks, config, config >= 0 && config <= hip.SharedMemBankSizeEightByte)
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

func (c settingsCall) hipDeviceGetLimit(value *uint64, limit hip.Limit) error {
	if err := checkLimit(limit); err != nil {
		return err
	}
	return store(value, c.limit(limit))
}

// The stack's size is a hint too: a device's compiler gives each kernel the stack that it needs.
func (c settingsCall) hipDeviceSetLimit(limit hip.Limit, value uint64) error {
	if err := checkLimit(limit); err != nil {
		return err
	}
	if value > c.info.MaxAllocation {
		return hip.ErrorInvalidValue
	}
	if err := c.onLimit(limit, value); err != nil {
		return err
	}
	return choose(c.settingsStore, &c.settings.limits[limit], value, true)
}
