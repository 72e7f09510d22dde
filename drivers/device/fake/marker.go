package fake

import (
	"cmp"
	"time"

	"hipicd/drivers/device"
)

var started = time.Now()

// marker is a gate too.
type marker struct {
	device      *Device
	timed, gate bool

	reached, released bool
	time              time.Duration
	failure           error // of a kernel before it
}

// NewGate returns one that is closed.
func (d *Device) NewGate() (device.Gate, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.begin(NewGate); err != nil {
		return nil, err
	}
	d.live.Markers++
	return &marker{device: d, gate: true}, nil
}

// pending and checkAlive need the device's lock. Nil is never pending.
func (m *marker) pending() bool { return m != nil && !m.reached }

func (m *marker) checkAlive() error {
	return m.device.require(!m.released, "a marker is used after Release")
}

func (m *marker) Reached() (bool, error) {
	m.device.mu.Lock()
	defer m.device.mu.Unlock()
	return m.reached, cmp.Or(m.checkAlive(), m.failure)
}

func (m *marker) Wait() error {
	m.device.mu.Lock()
	defer m.device.mu.Unlock()
	for m.pending() {
		m.device.changed.Wait()
	}
	return cmp.Or(m.checkAlive(), m.failure)
}

func (m *marker) Time() (uint64, error) {
	m.device.mu.Lock()
	defer m.device.mu.Unlock()
	return uint64(m.time), cmp.Or(m.checkAlive(), m.device.require(m.timed && m.reached, "only a marker from Mark that has been reached has a time"))
}

func (m *marker) Open() error {
	m.device.mu.Lock()
	defer m.device.mu.Unlock()
	err := cmp.Or(m.checkAlive(), m.device.require(m.gate && !m.reached, "what is opened is no closed gate"))
	if err == nil {
		m.reached = true
		m.device.changed.Broadcast()
	}
	return err
}

func (m *marker) Release() {
	m.device.mu.Lock()
	defer m.device.mu.Unlock()
	if m.checkAlive() == nil {
		m.released = true
		m.device.live.Markers--
	}
}
