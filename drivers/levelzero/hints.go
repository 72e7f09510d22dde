package levelzero

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// adviceValues holds those of ze_memory_advice_t.
var adviceValues = [...]uint32{device.ReadMostly: 0, device.NotReadMostly: 1, device.Preferred: 2, device.NotPreferred: 3}

// hint appends a command that a driver may turn down without harm.
func (q *queue) hint(call string, command func() result) error {
	return q.inOrder(call, func() result {
		command().warn(call)
		return success
	})
}

// Prefetch leaves the way back to the host's page faults: Level Zero moves memory only to a device.
func (q *queue) Prefetch(address hip.Address, size uint64, toHost bool) error {
	if toHost {
		return nil
	}
	return q.hint("zeCommandListAppendMemoryPrefetch", func() result { return q.appendPrefetch(q.list, address, size) })
}

func (q *queue) Advise(address hip.Address, size uint64, advice device.Advice) error {
	return q.hint("zeCommandListAppendMemAdvise", func() result { return q.appendAdvice(q.list, q.id, address, size, adviceValues[advice]) })
}
