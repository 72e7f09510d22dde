package levelzero

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
)

// event is a host-visible event, with a place in the host's memory for a timestamp.
type event struct {
	id    eventID
	stamp hip.Address
}

// pool is a fixed number of events.
type pool struct {
	id     poolID
	stamps hip.Address
	events []event
}

// newPool makes the pool's events as well.
func (c *context) newPool(count uint32) (*pool, error) {
	const stampSize = 8
	stamps, err := c.Alloc(device.Pinned, uint64(count)*stampSize)
	if err != nil {
		return nil, err
	}
	p := &pool{stamps: stamps}
	desc := &poolDesc{stype: typePoolDesc, flags: poolHostVisible, count: count}
	err = c.createPool(c.context, desc, 1, new(c.id), &p.id).from("zeEventPoolCreate")
	for i := uint32(0); i < count && err == nil; i++ {
		e := event{stamp: stamps + hip.Address(i*stampSize)}
		// The host's scope makes what came before the event visible to the host, and the host's writes after it.
		desc := &eventDesc{stype: typeEventDesc, index: i, signal: scopeHost, wait: scopeHost}
		if err = c.createEvent(p.id, desc, &e.id).from("zeEventCreate"); err == nil {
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
		c.destroyEvent(e.id).warn("zeEventDestroy")
	}
	if p.id != 0 {
		c.destroyPool(p.id).warn("zeEventPoolDestroy")
	}
	c.freeMemory(c.context, p.stamps).warn("zeMemFree")
}
