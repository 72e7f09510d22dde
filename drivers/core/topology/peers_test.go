package topology_test

import (
	"slices"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/device"
)

func TestOnlyPeersGetAccess(t *testing.T) {
	peers := func(info *device.Info) { info.Peers = t.Name() }
	d, peer, stranger := coretest.New(t, peers), coretest.New(t, peers), coretest.New(t)
	for ordinal, want := range map[int32]int32{d.Ordinal: 0, peer.Ordinal: 1, stranger.Ordinal: 0} {
		can := int32(-1)
		if d.Must(d.HipDeviceCanAccessPeer(&can, d.Ordinal, ordinal)); can != want {
			t.Errorf("for device %d the answer is %d", ordinal, can)
		}
	}
	d.Refuses(hip.ErrorInvalidDevice, d.HipDeviceEnablePeerAccess(stranger.Ordinal, 0), d.HipDeviceEnablePeerAccess(-1, 0))
	d.Must(d.HipDeviceEnablePeerAccess(peer.Ordinal, 0))
	d.Refuses(hip.ErrorPeerAccessAlreadyEnabled, d.HipDeviceEnablePeerAccess(peer.Ordinal, 0))
	d.Must(d.HipDeviceReset())
	d.Refuses(hip.ErrorPeerAccessNotEnabled, d.HipDeviceDisablePeerAccess(peer.Ordinal))
}

func TestOrdinalsOfOtherDriversHaveNoState(t *testing.T) {
	var table topology.PerDevice[string]
	first, second := table.Add(1, new("first")), table.Add(3, new("second"))
	for ordinal, want := range map[int32]*string{-1: nil, 0: nil, 1: first, 2: nil, 3: second, 4: nil} {
		if got := table.Find(ordinal); got != want {
			t.Errorf("ordinal %d has %v", ordinal, got)
		}
	}
	if !slices.Equal(table.All(), []*string{first, second}) {
		t.Errorf("the list is %v", table.All())
	}
}
