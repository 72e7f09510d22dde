package topology

import (
	"cmp"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/reply"
)

// IsPeer reports whether another device's kernels and queues take this one's memory and markers.
func (c *Device) IsPeer(ordinal int32) bool {
	other := builtIn.Find(ordinal)
	return other != nil && other != c && c.Info.Peers != "" && c.Info.Peers == other.Info.Peers
}

// Reaches reports whether the device can use the memory of the one with this ordinal.
func (c *Device) Reaches(owner int32) bool { return owner == c.Ordinal || c.IsPeer(owner) }

// DisablePeers forgets the access that the program has enabled.
func (c *Device) DisablePeers() { c.enabledPeers.Clear() }

// checkPeer gives HIP's error for a device that is no peer. The router has dealt with other drivers' ordinals.
func (c call) checkPeer(ordinal int32) error {
	if !c.IsPeer(ordinal) {
		return hip.ErrorInvalidDevice
	}
	return nil
}

func (c call) HipDeviceCanAccessPeer(can *int32, _, peer int32) error {
	if can != nil && peer < 0 {
		return hip.ErrorInvalidDevice
	}
	return reply.Store(can, reply.Flag(c.checkPeer(peer) == nil))
}

// Peers always reach each other, so what a program enables is only remembered.
func (c call) HipDeviceEnablePeerAccess(peer int32, flags uint32) error {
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

func (c call) HipDeviceDisablePeerAccess(peer int32) error {
	if _, enabled := c.enabledPeers.LoadAndDelete(peer); !enabled {
		return cmp.Or(c.checkPeer(peer), error(hip.ErrorPeerAccessNotEnabled))
	}
	return nil
}

func (c call) HipDeviceGetP2PAttribute(value *int32, attribute hip.DeviceP2PAttr, _, peer int32) error {
	if value == nil {
		return hip.ErrorInvalidValue
	}
	if err := c.checkPeer(peer); err != nil {
		return err
	}
	switch attribute {
	case hip.DevP2PAttrPerformanceRank:
		return reply.Store(value, 0) // no driver ranks its links
	case hip.DevP2PAttrAccessSupported, hip.DevP2PAttrHipArrayAccessSupported:
		return reply.Store(value, 1)
	case hip.DevP2PAttrNativeAtomicSupported:
		return reply.Store(value, reply.Flag(c.Info.HostAtomics))
	default:
		return hip.ErrorInvalidValue
	}
}

// Of HSA's types of link, HyperTransport is one between processors that share memory, and all GPUs have PCIe.
func (c call) HipExtGetLinkTypeAndHopCount(ordinal, peer int32, linkType, hops *uint32) error {
	if linkType == nil || hops == nil || ordinal == peer {
		return hip.ErrorInvalidValue
	}
	if c.checkPeer(peer) != nil {
		return hip.ErrorInvalidHandle.Because("devices %d and %d have no link", ordinal, peer)
	}
	const hyperTransport, pcie = 0, 2
	if *linkType, *hops = hyperTransport, 1; c.Info.GPU {
		*linkType = pcie
	}
	return nil
}
