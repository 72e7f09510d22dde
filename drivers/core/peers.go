package core

import (
	"cmp"

	"hipicd/dispatch/hip"
)

// isPeer reports whether another device's kernels and queues take this one's memory and markers.
func (c *topologyDevice) isPeer(ordinal int32) bool {
	other := builtInDevices.find(ordinal)
	return other != nil && other != c && c.info.Peers != "" && c.info.Peers == other.info.Peers
}

// reaches reports whether the device can use the memory of the one with this ordinal.
func (c *topologyDevice) reaches(owner int32) bool { return owner == c.ordinal || c.isPeer(owner) }

// disablePeers forgets the access that the program has enabled.
func (c *topologyDevice) disablePeers() { c.enabledPeers.Clear() }

// checkPeer gives HIP's error for a device that is no peer. The router has dealt with other drivers' ordinals.
func (c topologyCall) checkPeer(ordinal int32) error {
	if !c.isPeer(ordinal) {
		return hip.ErrorInvalidDevice
	}
	return nil
}

func (c topologyCall) hipDeviceCanAccessPeer(can *int32, _, peer int32) error {
	if can != nil && peer < 0 {
		return hip.ErrorInvalidDevice
	}
	return store(can, flag(c.checkPeer(peer) == nil))
}

// Peers always reach each other, so what a program enables is only remembered.
func (c topologyCall) hipDeviceEnablePeerAccess(peer int32, flags uint32) error {
	if flags != 0 {
		return hip.ErrorInvalidValue
	}
	if err := c.checkPeer(peer); err != nil {
		return err
	}
	if _, already := c.enabledPeers.LoadOrStore(peer, true); already {
		return hip.ErrorPeerAccessAlreadyEnabled
	}
	return nil
}

func (c topologyCall) hipDeviceDisablePeerAccess(peer int32) error {
	if _, enabled := c.enabledPeers.LoadAndDelete(peer); !enabled {
		return cmp.Or(c.checkPeer(peer), error(hip.ErrorPeerAccessNotEnabled))
	}
	return nil
}

func (c topologyCall) hipDeviceGetP2PAttribute(value *int32, attribute hip.DeviceP2PAttr, _, peer int32) error {
	if value == nil {
		return hip.ErrorInvalidValue
	}
	if err := c.checkPeer(peer); err != nil {
		return err
	}
	switch attribute {
	case hip.DevP2PAttrPerformanceRank:
		return store(value, 0) // all links are the same memory
	case hip.DevP2PAttrAccessSupported, hip.DevP2PAttrHipArrayAccessSupported:
		return store(value, 1)
	case hip.DevP2PAttrNativeAtomicSupported:
		return store(value, flag(c.info.HostAtomics))
	default:
		return hip.ErrorInvalidValue
	}
}

// Peers are processors that share memory. HSA's first type of link, HyperTransport, is one between those.
func (c topologyCall) hipExtGetLinkTypeAndHopCount(ordinal, peer int32, linkType, hops *uint32) error {
	if linkType == nil || hops == nil || ordinal == peer {
		return hip.ErrorInvalidValue
	}
	if c.checkPeer(peer) != nil {
		return hip.ErrorInvalidHandle.Because("devices %d and %d have no link", ordinal, peer)
	}
	*linkType, *hops = 0, 1
	return nil
}
