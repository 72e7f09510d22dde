// Command bench compares HIP programs under hipicd with the same work in OpenCL or CUDA, and prints a
// Markdown table. It runs in the root of the checkout; docs/performance.md gives the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

// options are the command's flags.
type options struct {
	cases, runtimes     string
	library, hipcc      string
	nvcc                string
	buildOnly, prebuilt bool
	root, work          string
	time                time.Duration
	processes           int
	cpuTime, tiny       bool
	verbose             bool
}

// placedRow is a case as it runs on one place.
type placedRow struct {
	benchmark
	place place
}

func main() {
	o := options{root: "."}
	flag.StringVar(&o.cases, "cases", "", "names or globs of the cases to run (default: all but flat-*)")
	flag.StringVar(&o.runtimes, "runtimes", "", "cpu, cuda, names in .deps/icd.d, or paths of OpenCL manifests (default: cpu,pocl,intel)")
	flag.StringVar(&o.library, "library", "build/lib/libamdhip64.so.5", "the HIP library to preload, if any")
	flag.StringVar(&o.hipcc, "hipcc", "", "a command that compiles and links HIP, in place of hipicd cc")
	flag.StringVar(&o.nvcc, "nvcc", "nvcc -arch=native", "the command that builds the baseline on cuda")
	flag.BoolVar(&o.buildOnly, "build-only", false, "only build the HIP programs, and print their paths")
	flag.BoolVar(&o.prebuilt, "prebuilt", false, "take the HIP programs that -build-only has left in the work folder")
	flag.StringVar(&o.work, "work", "build/bench", "the folder for programs and caches")
	flag.DurationVar(&o.time, "time", 2*time.Second, "how long the rounds of one row go on")
	flag.IntVar(&o.processes, "processes", 3, "how many pairs of processes share those rounds")
	flag.BoolVar(&o.cpuTime, "cpu-time", false, "time operations by the CPU time of the process, for a busy machine")
	flag.BoolVar(&o.tiny, "tiny", false, "only run the checks, at tiny sizes")
	flag.BoolVar(&o.verbose, "v", false, "print each program's command line, for use under a profiler")
	flag.Parse()
	if err := run(o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// run prints the table. A row that misses its target is no error, but one that fails its check is.
func run(o options, out io.Writer) error {
	chosen, err := choose(words(o.cases))
	if err != nil {
		return err
	}
	s, err := newSetup(o)
	if err != nil {
		return err
	}
	var rows []placedRow
	for _, b := range chosen {
		for _, on := range s.placesFor(b) {
			rows = append(rows, placedRow{b.on(on), on})
		}
	}
	if err := s.buildFor(rows, out); err != nil || o.buildOnly {
		return err
	}
	fmt.Fprint(out, tableHead)
	var failures []error
	var means []*benchmark
	ratios := map[*benchmark][]float64{}
	for _, r := range rows {
		b := r.benchmark
		if o.tiny {
			b.size, b.count = min(b.size, 48), min(b.count, 4)
		}
		measure := s.measure
		if b.hip.checks != "" {
			measure = s.measureChecked
		}
		hip, baseline, err := measure(b, r.place)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s on %s: %w", b.name, r.place.name, err))
			fmt.Fprintln(out, failedRow(b, r.place.name))
			continue
		}
		fmt.Fprintln(out, row(b, r.place.name, hip, baseline))
		if b.mean != nil {
			if ratios[b.mean] == nil {
				means = append(means, b.mean)
			}
			ratios[b.mean] = append(ratios[b.mean], quantile(hip, 0.5)/quantile(baseline, 0.5))
		}
	}
	for _, mean := range means {
		fmt.Fprintln(out, meanRow(*mean, "cpu", ratios[mean]))
	}
	return errors.Join(failures...)
}

func words(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

func choose(patterns []string) ([]benchmark, error) {
	if len(patterns) == 0 {
		return slices.DeleteFunc(slices.Clone(benchmarks), func(b benchmark) bool { return b.method == growth }), nil
	}
	var chosen []benchmark
	for _, pattern := range patterns {
		var others []string
		for _, b := range benchmarks {
			if matches, _ := path.Match(pattern, b.name); matches {
				chosen = append(chosen, b)
			} else {
				others = append(others, b.name)
			}
		}
		if len(others) == len(benchmarks) {
			return nil, fmt.Errorf("no case is named %q; the cases are %s", pattern, strings.Join(others, ", "))
		}
	}
	return chosen, nil
}
