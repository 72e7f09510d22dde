package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"hipicd/internal/findings"
)

// The checks of `hipicd check --only memory`, and of `hipicd check`.
const (
	memoryChecks = string(findings.CheckMemory)
	allChecks    = memoryChecks + "," + string(findings.CheckRaces+","+findings.CheckUninitialised+","+findings.CheckMasks)
)

var (
	memoryMean     = benchmark{name: "check-memory", title: "checks of memory, against none", ratio: 10}
	everythingMean = benchmark{name: "check-all", title: "all checks, against none", ratio: 40}
)

// withChecked adds the rows of `hipicd check`: two for each kernel, and those for its shadow memory.
func withChecked(rows []benchmark) []benchmark {
	return slices.Concat(rows, checkedKernels(rows, memoryChecks, &memoryMean), checkedKernels(rows, allChecks, &everythingMean), []benchmark{
		shadow("shadow", "memory gained by using 40 MB of 320 with all checks, against none", "touched", 40, side{}, 0),
		shadow("shadow-touched", "the same, against a tenth of both", "touched", 40, side{checks: allChecks, tenth: true}, 11),
		shadow("shadow-untouched", "memory gained by using 16 MB of 1,600, against 16 of 160", "untouched", 1600, side{checks: allChecks, tenth: true}, 1.2),
	})
}

func checkedKernels(rows []benchmark, checks string, mean *benchmark) (checked []benchmark) {
	for _, b := range rows {
		if b.hip.program == hipKernels || b.hip.program == hipPatterns {
			b.baseline = side{program: b.hip.program, name: b.name}
			b.hip = side{program: b.hip.program, name: b.name, checks: checks}
			b.name, b.drivers, b.ratio, b.mean = mean.name+"-"+b.name, onlyCPU, 0, mean
			checked = append(checked, b)
		}
	}
	return checked
}

func shadow(name, title, which string, megabytes int, baseline side, ratio float64) benchmark {
	baseline.program, baseline.name = hipCores, which
	return benchmark{
		name: "check-" + name, title: title, hip: side{program: hipCores, name: which, checks: allChecks}, baseline: baseline,
		size: megabytes << 10, method: residentAtStart, drivers: onlyCPU, ratio: ratio,
	}
}

func (s *setup) findingsFolder() string { return filepath.Join(s.work, "findings") }

// measureChecked also wants the kernels to have been checked, and found correct.
func (s *setup) measureChecked(b benchmark, on place) (hip, baseline []float64, err error) {
	if err := cmp.Or(os.RemoveAll(s.findingsFolder()), os.Mkdir(s.findingsFolder(), 0o755)); err != nil {
		return nil, nil, err
	}
	if hip, baseline, err = s.measure(b, on); err != nil {
		return nil, nil, err
	}
	found, kernels, err := findings.Collect(s.findingsFolder())
	if len(found) > 0 {
		err = fmt.Errorf("the checks found %+v", found[0])
	} else if err == nil && kernels == 0 {
		err = errors.New("no kernel was checked")
	}
	return hip, baseline, err
}
