package levelzero

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// event is a host-visible event, with a place in the host's memory for a timestamp.
type event struct {
	id        ze_event_handle_t
	timestamp hip.Address
}

// pool is a fixed number of events.
type pool struct {
	id         ze_event_pool_handle_t
	timestamps hip.Address
	events     []event
}

// newPool makes the pool's events as well.
func (c *context) newPool(count uint32) (*pool, error) {
	const timestampSize = 8
	timestamps, err := c.Alloc(device.Pinned, uint64(count)*timestampSize)
	if err != nil {
		return nil, err
	}
	p := &pool{timestamps: timestamps}
	desc := &ze_event_pool_desc_t{stype: ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, flags: ZE_EVENT_POOL_FLAG_HOST_VISIBLE, count: count}
	err = c.zeEventPoolCreate(c.context, desc, 1, new(c.id), &p.id).asError("zeEventPoolCreate")
	for i := uint32(0); i < count && err == nil; i++ {
		e := event{timestamp: timestamps + hip.Address(i*timestampSize)}
		// The host's scope makes what came before the event visible to the host, and the host's writes after it.
		desc := &ze_event_desc_t{stype: ZE_STRUCTURE_TYPE_EVENT_DESC, index: i, signal: ZE_EVENT_SCOPE_FLAG_HOST, wait: ZE_EVENT_SCOPE_FLAG_HOST}
		if err = c.zeEventCreate(p.id, desc, &e.id).asError("zeEventCreate"); err == nil {
			p.events = append(p.events, e)
		}
	}
	if err != nil {
		c.releasePool(p)
		return nil, err
	}
	return p, nil
}

func (c *context) releasePool(p *pool) {
	for _, e := range p.events {
		c.zeEventDestroy(e.id).warn("zeEventDestroy")
	}
	if p.id != 0 {
		c.zeEventPoolDestroy(p.id).warn("zeEventPoolDestroy")
	}
	c.zeMemFree(c.context, p.timestamps).warn("zeMemFree")
}
