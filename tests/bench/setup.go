package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hipicd/internal/findings"
	"hipicd/manifests"
)

// place is what a row runs on: one driver or two.
type place struct {
	name      string
	manifests []string
	// library is the OpenCL vendor's, and libstdcxx the newer one that it needs, if any.
	library, libstdcxx string
	vendors            string // a folder that names only that library
}

// setup holds the options, with absolute paths, and the runtimes that they name.
type setup struct {
	options
	runtimes []place
}

func newSetup(o options) (s *setup, err error) {
	s = &setup{options: o}
	for _, path := range []*string{&s.root, &s.work, &s.library} {
		if *path != "" {
			if *path, err = filepath.Abs(*path); err != nil {
				return nil, err
			}
		}
	}
	if s.hipcc != "" {
		s.work = filepath.Join(s.work, "hipcc")
	}
	if s.tiny && !s.prebuilt {
		s.work = filepath.Join(s.work, "tiny")
	}
	if err := os.MkdirAll(s.work, 0o755); err != nil {
		return nil, err
	}
	for _, name := range words(cmp.Or(strings.TrimSpace(o.runtimes), "cpu,pocl,intel")) {
		find := s.findRuntime
		switch name {
		case "cpu":
			find = s.builtInCPU
		case cuda:
			find = builtInCUDA
		}
		runtime, err := find(name)
		if err != nil {
			return nil, err
		}
		s.runtimes = append(s.runtimes, runtime)
	}
	manifest := "file_format_version: 1.0.0\nICD: {name: stub, backend: hip, library_path: ./stub}\n"
	return s, os.WriteFile(s.stubManifest(), []byte(manifest), 0o644)
}

func (s *setup) stubManifest() string { return filepath.Join(s.work, "stub.yaml") }

// emptyCache is the folder for the caches of a row whose method is withEmptyCache.
func (s *setup) emptyCache() string { return filepath.Join(s.work, "empty-cache") }

// builtInCPU has no OpenCL of its own, so its baseline runs on the fastest peer.
func (s *setup) builtInCPU(name string) (place, error) {
	cpu, err := s.findRuntime("intel")
	if err != nil {
		return cpu, err
	}
	cpu.name, cpu.manifests = name, []string{filepath.Join(s.work, name+".yaml")}
	return cpu, os.WriteFile(cpu.manifests[0], []byte("file_format_version: 1.0.0\nICD: {name: cpu, backend: cpu}\n"), 0o644)
}

func (s *setup) findRuntime(name string) (place, error) {
	manifest := name
	if filepath.Ext(name) == "" {
		manifest = filepath.Join(s.root, ".deps/icd.d", name+".yaml")
	}
	if _, err := os.Stat(manifest); err != nil {
		return place{}, err
	}
	entry := manifests.Registry{Backends: []manifests.Backend{"opencl"}}.Discover(func(variable string) string {
		return map[string]string{manifests.EnvFiles: manifest}[variable]
	})[0]
	if entry.State != manifests.Enabled {
		return place{}, fmt.Errorf("%s: %s", manifest, entry.Reason)
	}
	runtime := place{name: entry.Name, manifests: []string{manifest}, library: entry.Library, vendors: filepath.Join(s.work, entry.Name+".vendors")}
	libstdcxx := filepath.Join(s.root, ".deps/intel/lib/libstdc++.so.6")
	if _, err := os.Stat(libstdcxx); err == nil && name == "intel" {
		runtime.libstdcxx = libstdcxx
	}
	// Other HIP libraries, like the baseline, find the runtime through libOpenCL.so.1.
	if err := os.MkdirAll(runtime.vendors, 0o755); err != nil {
		return place{}, err
	}
	return runtime, os.WriteFile(filepath.Join(runtime.vendors, "only.icd"), []byte(runtime.library+"\n"), 0o644)
}

func (s *setup) placesFor(b benchmark) []place {
	runtimes := slices.DeleteFunc(slices.Clone(s.runtimes), func(p place) bool { return p.name == cuda && !b.runsOnCUDA() })
	if len(runtimes) == 0 {
		return nil
	}
	switch b.drivers {
	case firstRuntime:
		return runtimes[:1]
	case onlyCPU:
		return slices.DeleteFunc(runtimes, func(p place) bool { return p.name != "cpu" })
	case stubLibrary:
		return []place{{name: "stub", manifests: []string{s.stubManifest()}}}
	case twoRuntimes:
		if len(runtimes) < 2 {
			return nil
		}
		one, other := runtimes[0], runtimes[1]
		return []place{{
			name: one.name + ", " + other.name, manifests: slices.Concat(one.manifests, other.manifests),
			libstdcxx: cmp.Or(one.libstdcxx, other.libstdcxx),
		}}
	}
	return runtimes
}

func (p program) isHIP() bool { return filepath.Ext(string(p)) == ".hip" }

func (s *setup) executable(p program) string {
	return filepath.Join(s.work, strings.TrimSuffix(string(p), filepath.Ext(string(p))))
}

// buildFor compiles what some rows need. With buildOnly, it prints the paths of their HIP programs.
func (s *setup) buildFor(rows []placedRow, out io.Writer) error {
	var programs, withNVCC []program
	add := func(list *[]program, p program) {
		if !slices.Contains(*list, p) {
			*list = append(*list, p)
		}
	}
	for _, r := range rows {
		add(&programs, r.hip.program)
		switch {
		case s.buildOnly:
		case r.baseline.nvcc:
			add(&withNVCC, r.baseline.program)
		default:
			add(&programs, r.baseline.program)
		}
	}
	if slices.Contains(programs, plain) {
		programs = append([]program{stub}, programs...)
	}
	for _, p := range programs {
		if p.isHIP() && s.prebuilt {
			continue
		}
		tool, libraries := s.compilerFor(p)
		if err := s.compile(p, s.executable(p), append(tool, "-O2", "-pthread", "-iquote", filepath.Join(s.root, "tests/programs")), libraries); err != nil {
			return err
		}
		if p.isHIP() && s.buildOnly {
			fmt.Fprintln(out, s.executable(p))
		}
	}
	return s.buildWithNVCC(withNVCC)
}

// compile does nothing if the output is newer than the source and the headers.
func (s *setup) compile(p program, output string, tool, libraries []string) error {
	folder := filepath.Join(s.root, "tests/bench/programs")
	headers, _ := filepath.Glob(filepath.Join(folder, "*.h"))
	source := filepath.Join(folder, string(p))
	if isNewer(output, append(headers, source)) {
		return nil
	}
	line := slices.Concat(tool, []string{source, "-o", output}, libraries)
	if messages, err := exec.Command(line[0], line[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(line, " "), err, messages)
	}
	return nil
}

func (s *setup) compilerFor(p program) (tool, libraries []string) {
	const strict = " -Wall -Wextra -Werror"
	switch {
	case p == stub:
		return strings.Fields("cc -shared -fPIC -D__HIP_PLATFORM_AMD__" + strict), nil
	case p == plain:
		return strings.Fields("c++" + strict), []string{s.executable(stub)}
	case p == openMP:
		return strings.Fields("c++ -fopenmp -march=native" + strict), []string{"-O3"}
	case !p.isHIP():
		return strings.Fields("c++" + strict), []string{"-l:libOpenCL.so.1"}
	}
	tool = []string{filepath.Join(s.root, "build/bin/hipicd"), "cc"}
	if s.hipcc != "" {
		tool = strings.Fields(s.hipcc)
	}
	if p == hipCrowded && s.tiny {
		tool = append(tool, "-DOTHER_KERNELS=8")
	}
	return tool, nil
}

func isNewer(output string, inputs []string) bool {
	built, err := os.Stat(output)
	return err == nil && !slices.ContainsFunc(inputs, func(input string) bool {
		info, err := os.Stat(input)
		return err != nil || info.ModTime().After(built.ModTime())
	})
}

// command returns the command that runs one side of a case.
func (s *setup) command(b benchmark, which side, on place) *exec.Cmd {
	env := []string{
		manifests.EnvFiles + "=" + strings.Join(on.manifests, ":"),
		"OCL_ICD_VENDORS=" + on.vendors,
		"HIPICD_CACHE_DIR=" + filepath.Join(s.work, "kernel-cache"),
		"POCL_CACHE_DIR=" + filepath.Join(s.work, "pocl-cache"),
		"BENCH_BINARY=" + filepath.Join(s.work, on.name+".binary"),
		"OMP_WAIT_POLICY=passive", // its idle threads would spin during the other side's round
	}
	if on.name == cuda {
		env = append(env, manifests.EnvSelect+"="+cuda, "BENCH_FEW_CHECKS=1")
	}
	if b.method == withEmptyCache {
		env = append(env, "HIPICD_CACHE_DIR="+s.emptyCache(), "XDG_CACHE_HOME="+s.emptyCache())
	}
	if which.checks != "" {
		env = append(env, findings.EnvChecks+"="+which.checks, findings.EnvFolder+"="+s.findingsFolder())
	}
	if which.cores != 0 {
		env = append(env, "BENCH_CORES="+strconv.Itoa(which.cores))
	}
	var preload []string
	if on.libstdcxx != "" {
		preload = append(preload, on.libstdcxx)
	}
	if s.library != "" && (which.program.isHIP() && !which.nvcc || which.preloaded) {
		preload = append(preload, s.library)
	}
	env = append(env, "LD_PRELOAD="+strings.Join(preload, ":"))
	if s.cpuTime {
		env = append(env, "BENCH_CPU_TIME=1")
	}
	size := cmp.Or(which.size, b.size)
	if which.tenth {
		size /= 10
	}
	executable := s.executable(which.program)
	if which.nvcc {
		executable = s.nvccExecutable(which.program)
	}
	command := exec.Command(executable, cmp.Or(which.name, b.name), strconv.Itoa(size), strconv.Itoa(b.count))
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	if s.verbose {
		fmt.Fprintln(os.Stderr, "yes '' | head -20 |", strings.Join(env, " "), command)
	}
	return command
}
