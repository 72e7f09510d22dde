package tests

import (
	"regexp"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// onEachCPULevel runs a test on the CPU driver with this processor's own code, with that of older ones, and with checks.
func onEachCPULevel(t *testing.T, test func(t *testing.T, runtime harness.Runtime)) {
	t.Helper()
	for name, arch := range map[string]string{"native": "", "AVX2": "x86-64-v3", "SSE2": "x86-64"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runtime := harness.CPU(t)
			runtime.Env = []string{"HIPICD_CPU_ARCH=" + arch}
			test(t, runtime)
		})
	}
	harness.OnCheckedCPU(t, test)
}

func TestCPUVectors(t *testing.T) {
	t.Parallel()
	for source, names := range map[string][]string{
		"lockstep.hip": {"plainMemory", "sharedAddressesWrap", "recursion"},
		"vectors.hip": {
			"addresses", "records", "puns", "squares", "comparisons", "division", "everyThreadRunsOnce", "atomicsOnOneAddress", "cosines", "emptyArms",
			"noLaneStores",
		},
		"regions.hip": {"values", "arrays", "largeArrays", "apart", "exits", "loaded"},
	} {
		for _, name := range names {
			t.Run(name, func(t *testing.T) {
				program := harness.Compile(t, source)
				onEachCPULevel(t, func(t *testing.T, runtime harness.Runtime) { onHipicd(program, runtime, name).Run(t).MustPass(t) })
			})
		}
	}
}

func TestCPUBlocksWaitForOneAnother(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"warpsAndBlocksWait", "locks", "delaysOverlap", "cooperativeLaunch", "faultStopsTheDevice"} {
		onHipicd(harness.Compile(t, "lockstep.hip"), harness.CPU(t), name).Run(t).MustPass(t)
		if name != "faultStopsTheDevice" { // a checked kernel goes on
			onHipicd(harness.Compile(t, "lockstep.hip"), harness.CheckedCPU(t), name).Run(t).MustPass(t)
		}
	}
}

func TestCPUReportsABadAddress(t *testing.T) {
	t.Parallel()
	const overrun = `0x[0-9a-f]+ was used in block \[0 2 0\], by thread \[40 0 0\] of overrun\(`
	for name, want := range map[string]struct {
		report string
		faults int
	}{
		"badAddress":    {overrun, 2},
		"wildAddress":   {`0x4000` + strings.TrimPrefix(overrun, "0x"), 1},
		"eachKindOfUse": {`0x123401000 was used in block \[70 1 0\], by thread \[5 1 1\] of useRow\(`, 4},
		"notRepeatable": {`0x[0-9a-f]+ was used in block \[0 0 0\], among threads 0 to 19 of faultsOnce\(`, 1},
	} {
		result := onHipicd(harness.Compile(t, "bad_addresses.hip"), harness.CPU(t), name).Run(t).MustPass(t)
		report := regexp.MustCompile(`hipErrorIllegalAddress: the bad address ` + want.report)
		if n := len(report.FindAllString(result.Stderr, -1)); n != want.faults {
			t.Errorf("%s: %d reports for %d faults:\n%s", name, n, want.faults, result.Stderr)
		}
	}
}

func TestCPUGuardsAnyNumberOfAllocations(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "guards.hip")
	onHipicd(program, harness.CPU(t), "many").Run(t).MustPass(t)
	onHipicd("/bin/sh", harness.CPU(t), "-c", `ulimit -v 5000000 && exec "$0" limited`, program).Run(t).MustPass(t)
}

func TestCPUWarnsOnceOfAnUnusableGPU(t *testing.T) {
	t.Parallel()
	old := harness.WriteManifest(t, "old", harness.CompileStandIn(t, "old_opencl.c"), 0)
	result := harness.Command{
		Path: harness.Compile(t, "separate_kernels.hip"), Args: []string{"agree"}, Preload: harness.ROCm5,
		Env: []string{"HIPICD_ADD_DRIVER_FILES=" + old},
	}.Run(t).MustPass(t)
	if mustHold(t, result.Stderr, "running on a CPU", "Old GPU cannot run kernels"); strings.Count(result.Stderr, "\n") != 1 {
		t.Error(result)
	}
}

func TestCPURefusesABadCountOfDevices(t *testing.T) {
	t.Parallel()
	for _, count := range []string{"0", "65", "two", "-1"} {
		drivers := listDrivers(t, []string{driverFilesSetting(harness.CPU(t).Manifest), "HIPICD_CPU_DEVICES=" + count})
		mustHold(t, drivers[0].Reason, `HIPICD_CPU_DEVICES="`+count+`" is not a number from 1 to 64`)
	}
}
