package levelzero

import (
	"fmt"

	"hipicd/drivers/device"
	"hipicd/internal/dl"
	"hipicd/internal/log"
)

//go:generate go run ./gen

func (r ze_result_t) Error() string {
	if name, ok := resultNames[r]; ok {
		return name
	}
	return fmt.Sprintf("Level Zero error %#x", uint32(r))
}

// asError returns nil for success, and else an error that names the call.
func (r ze_result_t) asError(call string) error {
	switch r {
	case ZE_RESULT_SUCCESS:
		return nil
	case ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY, ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, ZE_RESULT_ERROR_UNSUPPORTED_SIZE:
		return fmt.Errorf("%w: %s: %w", device.ErrOutOfMemory, call, r)
	default:
		return fmt.Errorf("%s: %w", call, r)
	}
}

// warn logs a failure that no caller could act on. The loss of a device is reported by other calls.
func (r ze_result_t) warn(call string) {
	if r != ZE_RESULT_SUCCESS && r != ZE_RESULT_ERROR_DEVICE_LOST {
		log.Warnf("%s: %v", call, r)
	}
}

func (v ze_api_version_t) String() string { return fmt.Sprintf("%d.%d", v>>16, v.minor()) }

func (v ze_api_version_t) minor() int { return int(v & 0xffff) }

// bind finds the loader's functions.
func bind(library dl.Library) (a *api, err error) {
	a = &api{launcher: newLauncher(library)}
	a.bindAll(library.Find, func(name string) dl.Function {
		f := library.Find(name)
		if f == 0 && err == nil {
			err = fmt.Errorf("it lacks %s", name)
		}
		return f
	})
	return a, err
}

// api is the loader.
type api struct {
	functions
	launcher launcher
}

// enumerate asks for a count, and then for that many items, each of which starts as a copy of initial.
func enumerate[Count uint32 | uint64, Item any](query func(*Count, *Item) ze_result_t, initial Item) ([]Item, ze_result_t) {
	var count Count
	if r := query(&count, nil); r != ZE_RESULT_SUCCESS || count == 0 {
		return nil, r
	}
	items := make([]Item, count)
	for i := range items {
		items[i] = initial
	}
	if r := query(&count, &items[0]); r != ZE_RESULT_SUCCESS {
		return nil, r
	}
	return items[:min(int(count), len(items))], ZE_RESULT_SUCCESS
}

// enumerateOf is enumerate for the items of an object.
func enumerateOf[ID ~uintptr, Count uint32 | uint64, Item any](
	id ID, query func(ID, *Count, *Item) ze_result_t, initial Item,
) ([]Item, ze_result_t) {
	return enumerate(func(count *Count, items *Item) ze_result_t { return query(id, count, items) }, initial)
}
