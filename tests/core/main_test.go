// Package core_test runs the runtime in this process on PoCL, where a test must reach inside it.
package core_test

import (
	"os"
	"testing"

	"hipicd/drivers/core"
	"hipicd/drivers/core/caller"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/topology"
	"hipicd/drivers/opencl"
	"hipicd/internal/process/entry"
	"hipicd/tests/harness"
)

// PoCL reads the name of its cache once, so that must outlive each test.
func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "hipicd-runtime")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("HIPICD_CACHE_DIR", cache)
	os.Setenv("POCL_CACHE_DIR", cache)
	m.Run()
}

func mustSucceed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// onPoCL adds another device, which is PoCL's.
func onPoCL(t *testing.T) (*core.API, *memory.Allocator) {
	t.Helper()
	devices, err := opencl.Load(harness.PoCL(t).Library)
	mustSucceed(t, err)
	ordinal := int32(topology.Count())
	core.Expect(1)
	_, err = core.Add(devices[0], ordinal, nil)
	mustSucceed(t, err)
	return core.On(ordinal, caller.Caller{ABI: 7, Site: entry.OrdinarySite}), memory.Of(ordinal)
}

func TestSixteenThreadsShareADevice(t *testing.T) {
	c, on := onPoCL(t)
	coretest.Stress(t, c, on)
}
