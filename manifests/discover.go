package manifests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The environment variables that steer discovery.
const (
	EnvFiles         = "HIPICD_DRIVER_FILES"
	EnvAddFiles      = "HIPICD_ADD_DRIVER_FILES"
	EnvSelect        = "HIPICD_DRIVERS_SELECT"
	EnvDisable       = "HIPICD_DRIVERS_DISABLE"
	EnvLayers        = "HIPICD_LAYERS"
	EnvAddLayerFiles = "HIPICD_ADD_LAYER_FILES"
)

// Discover returns every driver's manifest in search order, built-in defaults last. It reads the
// environment only through getenv, and treats an empty variable as unset.
func (r Registry) Discover(getenv func(string) string) []Entry {
	return r.searchDrivers(getenv, "").entries
}

// DiscoverLayers is Discover for layers. Last come those that hipicd ships, below the folder of its libraries.
func DiscoverLayers(getenv func(string) string, libraries string) []Entry {
	return searchLayers(getenv, libraries).entries
}

// Misnamed returns the files, such as pocl.yaml.txt, that the two searches skip only for how their names end.
func (r Registry) Misnamed(getenv func(string) string, libraries string) (paths []string) {
	for _, s := range []*search{r.searchDrivers(getenv, ""), searchLayers(getenv, libraries)} {
		for _, path := range s.misnamed {
			if info, err := os.Stat(path); err == nil && !s.hasSeen(info) {
				paths, s.seen = append(paths, path), append(s.seen, info)
			}
		}
	}
	return paths
}

// searchDrivers puts root before the paths of the system's own folders.
func (r Registry) searchDrivers(getenv func(string) string, root string) *search {
	s := &search{kind: r.driverKind(), getenv: getenv}
	if s.addNamed(EnvFiles); len(s.paths(EnvFiles)) == 0 {
		s.addNamed(EnvAddFiles)
		s.addStandardFolders(root)
		for _, m := range r.BuiltIns {
			s.entries = append(s.entries, Entry{Manifest: m})
		}
	}
	s.hideNamesakes()
	s.filter()
	return s
}

func searchLayers(getenv func(string) string, libraries string) *search {
	s := &search{kind: layerKind, getenv: getenv}
	s.addNamed(EnvAddLayerFiles)
	s.addStandardFolders("")
	s.addStandard(libraries)
	s.hideNamesakes()
	return s
}

// hideNamesakes disables each entry whose name an earlier valid manifest has taken.
func (s *search) hideNamesakes() {
	for i := range s.entries {
		e := &s.entries[i]
		if owner := find(s.entries[:i], Enabled, e.Name); owner >= 0 && e.State == Enabled {
			e.State, e.Reason = Disabled, fmt.Sprintf("hidden by %s, which has the same name", s.entries[owner].Path)
		}
	}
}

func find(entries []Entry, state State, name string) int {
	return slices.IndexFunc(entries, func(e Entry) bool { return e.State == state && strings.EqualFold(e.Name, name) })
}

// rejected is the entry for a file that gave no manifest. The file lends it a name.
func rejected(path string, reason error) Entry {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return Entry{Manifest: Manifest{Name: name, Path: path}, State: Rejected, Reason: reason.Error()}
}
