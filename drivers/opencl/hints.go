package opencl

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/internal/log"
)

func (m *usm) migrate(q queueID, address hip.Address, size, flags uint64) status {
	if m.migrateMem == nil {
		return success
	}
	return m.migrateMem(q, address, size, flags, 0, nil, nil)
}

func (m *svm) migrate(q queueID, address hip.Address, size, flags uint64) status {
	return m.device.svmMigrate(q, 1, &address, &size, flags, 0, nil, nil)
}

// Prefetch only logs a failure, since drivers disagree on the flags that they accept.
func (q *queue) Prefetch(address hip.Address, size uint64, toHost bool) error {
	q.releaseLast()
	var flags uint64
	if toHost {
		flags = 1 // CL_MIGRATE_MEM_OBJECT_HOST
	}
	if err := q.memory.migrate(q.queue, address, size, flags).asError("prefetching"); err != nil {
		log.Infof("%v", err)
	}
	return q.flush()
}

// Advise does nothing: SVM has no advice, and USM defines no value for its call.
func (q *queue) Advise(hip.Address, uint64, device.Advice) error { return nil }
