package levelzero

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

var adviceValues = [...]ze_memory_advice_t{
	device.ReadMostly:    ZE_MEMORY_ADVICE_SET_READ_MOSTLY,
	device.NotReadMostly: ZE_MEMORY_ADVICE_CLEAR_READ_MOSTLY,
	device.Preferred:     ZE_MEMORY_ADVICE_SET_PREFERRED_LOCATION,
	device.NotPreferred:  ZE_MEMORY_ADVICE_CLEAR_PREFERRED_LOCATION,
}

// appendHint appends a command whose failure only gets a warning.
func (q *commandList) appendHint(call string, command func() ze_result_t) error {
	return q.inOrder(call, func() ze_result_t {
		command().warn(call)
		return ZE_RESULT_SUCCESS
	})
}

// Prefetch does nothing towards the host: Level Zero prefetches only to a device, and page faults bring memory back.
func (q *commandList) Prefetch(address hip.Address, size uint64, toHost bool) error {
	if toHost {
		return nil
	}
	return q.appendHint("zeCommandListAppendMemoryPrefetch", func() ze_result_t {
		return q.zeCommandListAppendMemoryPrefetch(q.list, address, size)
	})
}

func (q *commandList) Advise(address hip.Address, size uint64, advice device.Advice) error {
	return q.appendHint("zeCommandListAppendMemAdvise", func() ze_result_t {
		return q.zeCommandListAppendMemAdvise(q.list, q.id, address, size, adviceValues[advice])
	})
}
