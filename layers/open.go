// Package layers is the part of the loader's support for layers that needs Go: opening their
// libraries, and reading names and debugging information for them. shim/layers.c chains them.
// The folders below hold the layers that hipicd ships, which are C.
package layers

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
	"hipicd/internal/log"
	"hipicd/manifests"
)

// layer is one whose library is open.
type layer struct {
	name    string
	factory dl.Function
}

// openAll opens at most so many of the layers that are asked for. Several threads may call it at once.
func openAll(most int) (opened []layer) {
	own := dl.FileAt(hip.Address(reflect.ValueOf(openAll).Pointer()))
	entries := manifests.DiscoverLayers(os.Getenv, filepath.Dir(own))
	names := map[dl.Function]string{}
	for _, name := range manifests.LayerNames(os.Getenv(manifests.EnvLayers)) {
		factory, err := open(entries, name)
		switch other, twice := names[factory]; {
		case err != nil:
		case twice:
			err = fmt.Errorf("its library is that of the layer %q", other)
		case len(names) == most:
			err = fmt.Errorf("at most %d can be on", most)
		}
		if err != nil {
			sayOnce(log.Errorf, fmt.Sprintf("running without the layer %q: %v", name, err))
			continue
		}
		opened, names[factory] = append(opened, layer{name, factory}), name
	}
	return opened
}

func open(entries []manifests.Entry, name string) (dl.Function, error) {
	entry, err := manifests.FindLayer(entries, name)
	for _, warning := range entry.Warnings {
		sayOnce(log.Warnf, warning)
	}
	if err != nil {
		return 0, err
	}
	library, err := dl.Open(entry.Library)
	if err != nil {
		return 0, err
	}
	factory := library.Find(manifests.LayerExport)
	if factory == 0 {
		return 0, fmt.Errorf("%s does not export %s", entry.Library, manifests.LayerExport)
	}
	return factory, nil
}

var said sync.Map

func sayOnce(say func(string, ...any), message string) {
	if _, again := said.LoadOrStore(message, true); !again {
		say("%s", message)
	}
}
