// Command pack makes the GPU kit. It runs in the root of the checkout, after `make`, and reuses what its last run has compiled.
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"hipicd/cmd/hipicd/inspect"
	"hipicd/drivers/core/settings"
	"hipicd/kernel/cache"
	"hipicd/tests/kit"
)

// packer collects a kit's files.
type packer struct {
	kit.Contents
	store string            // lasts from one run to the next
	files map[string]string // the source of each path in the kit
	began time.Time
	// withKernels are the files to precompile.
	withKernels []string
}

func main() {
	output := flag.String("o", "build/gpu-kit.tar.gz", "the archive to make")
	store := flag.String("store", "build/gpu-kit", "the folder that keeps compiled programs and kernels for the next run")
	tests := flag.String("tests", strings.Join(gpuTests, "|"), "the tests to pack, as in go test -run, with each name matched whole")
	testFlags := flag.String("test-flags", moreRandomKernels, "flags for those tests")
	flag.Parse()
	p := &packer{began: time.Now(), files: map[string]string{}, Contents: kit.Contents{TestFlags: strings.Fields(*testFlags)}}
	if err := p.pack(*output, *store, *tests, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "gpu-kit:", err)
		os.Exit(1)
	}
}

func (p *packer) pack(output, store, tests string, extras []string) (err error) {
	if p.store, err = filepath.Abs(store); err != nil {
		return err
	}
	for _, step := range []struct {
		name string
		run  func() error
	}{
		{"the tests, the benchmark and the command that runs them", p.addTools},
		{"the tests' programs", func() error { return p.addCases(tests) }},
		{"the benchmark's programs", p.addBenchmark},
		{"the extra programs", func() error { return p.addExtras(extras) }},
		{"their kernels", p.addKernels},
		{output, func() error { return p.writeArchive(output) }},
	} {
		began := time.Now()
		if err := step.run(); err != nil {
			return fmt.Errorf("%s: %w", step.name, err)
		}
		fmt.Printf("made %s in %v\n", step.name, time.Since(began).Round(time.Second))
	}
	return nil
}

func (p *packer) stored(path string) string { return filepath.Join(p.store, path) }

func (p *packer) addStored(path string) { p.files[path] = p.stored(path) }

// addTree adds a file, or all that a folder holds.
func (p *packer) addTree(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			p.files[to+strings.TrimPrefix(path, from)] = path
		}
		return err
	})
}

// execute returns what a command prints, and puts that in its error too.
func execute(env []string, line ...string) (string, error) {
	command := exec.Command(line[0], line[1:]...)
	command.Env = append(os.Environ(), env...)
	printed, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", filepath.Base(line[0]), err, printed)
	}
	return string(printed), nil
}

func (p *packer) addTools() error {
	for path, build := range map[string][]string{
		kit.Tests: {"test", "-c", "-vet=off", "./tests"}, kit.Bench: {"build", "./tests/bench"}, "run": {"build", "./tests/kit/run"},
	} {
		p.addStored(path)
		if _, err := execute(nil, slices.Concat([]string{"go", build[0], "-trimpath", "-ldflags=-s -w", "-o", p.stored(path)}, build[1:])...); err != nil {
			return err
		}
	}
	// The harness finds the root by go.mod, and programs by their sources. nvcc builds the benchmark's baseline from the same.
	for _, path := range []string{
		kit.Hipicd, "build/lib/hipicd-check", "build/lib/libamdhip64.so", "build/lib/libamdhip64.so.5", "build/lib/libamdhip64.so.7",
		"build/lib/layer.d", "go.mod", "LICENSE", "tests/programs", "tests/bench/programs",
	} {
		if err := p.addTree(path, path); err != nil {
			return err
		}
	}
	return nil
}

// addCases runs the tests as far as their first use of the GPU.
func (p *packer) addCases(tests string) error {
	needs := p.stored(kit.NeedsFile)
	if err := os.WriteFile(needs, nil, 0o644); err != nil {
		return err
	}
	var patterns []string
	for name := range strings.SplitSeq(tests, "|") {
		patterns = append(patterns, "^"+strings.ReplaceAll(name, "/", "$/^")+"$")
	}
	line := append([]string{p.stored(kit.Tests), "-test.run", strings.Join(patterns, "|")}, p.TestFlags...)
	if _, err := execute(append([]string{kit.EnvStore + "=" + p.store}, kit.TestSettings...), line...); err != nil {
		return err
	}
	if err := p.readNeeds(needs); err != nil {
		return err
	}
	for i, pattern := range patterns {
		top, _, _ := strings.Cut(pattern, "/")
		if matcher, err := regexp.Compile(top); err != nil || !slices.ContainsFunc(p.Cases, func(name string) bool {
			name, _, _ = strings.Cut(name, "/")
			return matcher.MatchString(name)
		}) {
			return fmt.Errorf("no test that is named %s uses the GPU", strings.Split(tests, "|")[i])
		}
	}
	return nil
}

func (p *packer) readNeeds(path string) error {
	text, err := os.ReadFile(path)
	for lines := json.NewDecoder(bytes.NewReader(text)); err == nil; {
		var need kit.Need
		switch err = lines.Decode(&need); {
		case need.Case != "":
			p.Cases = append(p.Cases, need.Case)
		case need.File != "" && p.files[need.File] == "":
			if p.addStored(need.File); need.HasKernels {
				p.withKernels = append(p.withKernels, p.stored(need.File))
			}
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	slices.Sort(p.Cases)
	p.Cases = slices.DeleteFunc(slices.Compact(p.Cases), harmfulCases.MatchString)
	p.Sole = slices.DeleteFunc(slices.Clone(p.Cases), func(name string) bool { return !soleCases.MatchString(name) })
	return nil
}

func (p *packer) addBenchmark() error {
	const work = "build/bench"
	printed, err := execute(nil, p.stored(kit.Bench), "-runtimes", kit.Driver, "-work", p.stored(work), "-build-only")
	for path := range strings.Lines(printed) {
		path = strings.TrimSuffix(path, "\n")
		p.addStored(filepath.Join(work, filepath.Base(path)))
		p.withKernels = append(p.withKernels, path)
	}
	return err
}

// addExtras takes programs, and HIP sources.
func (p *packer) addExtras(paths []string) error {
	for _, path := range paths {
		name, isSource := strings.CutSuffix(filepath.Base(path), ".hip")
		if slices.Contains(p.Extras, name) {
			return fmt.Errorf("two of them are named %s", name)
		}
		if isSource {
			var err error
			if path, err = p.compileExtra(path); err != nil {
				return err
			}
		}
		p.Extras, p.files[filepath.Join(kit.Extras, name)] = append(p.Extras, name), path
		program, err := inspect.Read(path)
		if err != nil {
			return err
		}
		if len(program.Code) > 0 {
			p.withKernels = append(p.withKernels, path)
		}
		for _, library := range program.Libraries {
			p.files["build/lib/"+library] = "build/lib/" + library
		}
	}
	return nil
}

// compileExtra does so again only when the source itself has changed. Its headers may lie beside it, or one folder up.
func (p *packer) compileExtra(source string) (string, error) {
	text, err := os.ReadFile(source)
	if err != nil {
		return "", err
	}
	program := p.stored(fmt.Sprintf("%s/%.10x/%s", kit.Extras, sha256.Sum256(text), strings.TrimSuffix(filepath.Base(source), ".hip")))
	if _, err := os.Stat(program); err == nil {
		return program, nil
	}
	if err := os.MkdirAll(filepath.Dir(program), 0o755); err != nil {
		return "", err
	}
	_, err = execute(nil, kit.Hipicd, "cc", "-O2", "-pthread", "-iquote", filepath.Join(filepath.Dir(source), ".."), source, "-o", program)
	return program, err
}

// addKernels fills an empty folder, so that the kit has no stale entry. Those that are still needed come from the earlier runs'.
func (p *packer) addKernels() error {
	fresh, earlier := p.stored(kit.Precompiled), p.stored("earlier-kernels")
	if err := moveEntries(fresh, earlier); err != nil {
		return err
	}
	printed, err := execute([]string{cache.EnvPrecompiled + "=" + earlier}, append([]string{
		kit.Hipicd, "precompile", "--target", kit.Driver, "--stack-limit", strconv.Itoa(settings.MaxStack), "-o", fresh,
	}, p.withKernels...)...)
	fmt.Print(strings.ReplaceAll(printed, p.store+"/", ""))
	if err != nil {
		return err
	}
	return p.addTree(fresh, kit.Precompiled)
}

func moveEntries(from, to string) error {
	from, to = filepath.Join(from, kit.Driver), filepath.Join(to, kit.Driver)
	err := os.MkdirAll(to, 0o755)
	entries, _ := os.ReadDir(from) // the first run has none
	for _, entry := range entries {
		err = errors.Join(err, os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
	}
	return err
}
