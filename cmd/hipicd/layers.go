package main

import (
	"cmp"
	"crypto/rand"
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hipicd/manifests"
)

const (
	// envRun names a run, so that its processes share one trace. shim/layers.c sets it otherwise.
	envRun       = "HIPICD_RUN"
	envTraceFile = "HIPICD_TRACE_FILE"
)

type layerReport struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Manifest    string   `json:"manifest"`
	Library     string   `json:"library"`
	Status      status   `json:"status"`
	Reason      string   `json:"reason"`
	Warnings    []string `json:"warnings"`
	// On says that HIPICD_LAYERS names it.
	On bool `json:"on"`
}

func discoverLayers() []manifests.Entry {
	folder, _ := libraryFolder() // without one, only the shipped layers are missing
	return manifests.DiscoverLayers(os.Getenv, folder)
}

// surveyLayers reports on every layer without running any.
func surveyLayers() []layerReport {
	reports := []layerReport{}
	on := manifests.LayerNames(strings.ToLower(os.Getenv(manifests.EnvLayers)))
	for _, entry := range discoverLayers() {
		r := layerReport{
			Name: entry.Name, Description: entry.Description, Manifest: entry.Path, Library: entry.Library,
			Reason: entry.Reason, Warnings: append([]string{}, entry.Warnings...),
		}
		switch entry.State {
		case manifests.Rejected:
			r.Status = statusRejected
		case manifests.Disabled:
			r.Status = statusDisabled
		case manifests.Enabled:
			r.Status, r.On = statusOK, slices.Contains(on, strings.ToLower(entry.Name))
			if err := checkLayerLibrary(entry.Library); err != nil {
				r.Status, r.Reason = statusFailed, err.Error()
			}
		}
		reports = append(reports, r)
	}
	return reports
}

// checkLayerLibrary passes a bare name, which only the program's dynamic loader can look up.
func checkLayerLibrary(path string) error {
	if !filepath.IsAbs(path) {
		return nil
	}
	if info, err := os.Stat(path); err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	image, err := elf.Open(path)
	if err != nil {
		return fmt.Errorf("%s is not a shared library: %w", path, err)
	}
	defer image.Close()
	symbols, _ := image.DynamicSymbols() // a file without any lacks this one too
	if !slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return s.Name == manifests.LayerExport && s.Section != elf.SHN_UNDEF }) {
		return fmt.Errorf("%s does not export %s", path, manifests.LayerExport)
	}
	return nil
}

// enableLayers puts layers ahead of those in the environment, and checks that all can be used.
func enableLayers(first []string) error {
	names := manifests.LayerNames(strings.Join(append(first, os.Getenv(manifests.EnvLayers)), ","))
	if len(names) == 0 {
		return nil
	}
	entries := discoverLayers()
	for _, name := range names {
		entry, err := manifests.FindLayer(entries, name)
		if err == nil {
			err = checkLayerLibrary(entry.Library)
		}
		if err != nil {
			return fmt.Errorf("the layer %q cannot be used: %w", name, err)
		}
	}
	// The run's processes are to share a trace, whatever folders they move to.
	traced := slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, "trace") })
	if folder, err := os.Getwd(); err == nil && traced && !filepath.IsAbs(os.Getenv(envTraceFile)) {
		file := strings.ReplaceAll(folder, "%", "%%") + "/" + cmp.Or(os.Getenv(envTraceFile), "hipicd-trace.json")
		if err := os.Setenv(envTraceFile, file); err != nil {
			return err
		}
	}
	return cmp.Or(os.Setenv(manifests.EnvLayers, strings.Join(names, ",")), os.Setenv(envRun, cmp.Or(os.Getenv(envRun), rand.Text())))
}
