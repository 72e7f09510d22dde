package manifests

import (
	"fmt"
	"path/filepath"
	"strings"
)

// The environment variables that steer discovery.
const (
	EnvFiles    = "HIPICD_DRIVER_FILES"
	EnvAddFiles = "HIPICD_ADD_DRIVER_FILES"
	EnvSelect   = "HIPICD_DRIVERS_SELECT"
	EnvDisable  = "HIPICD_DRIVERS_DISABLE"
)

// Discover returns every manifest in search order, built-in defaults last. It reads the
// environment only through getenv, and treats an empty variable as unset.
func Discover(getenv func(string) string) []Entry {
	return discover(getenv, "/")
}

// discover takes the system's own folders to be under root.
func discover(getenv func(string) string, root string) []Entry {
	s := search{kind: driverKind}
	if files := splitList(getenv(EnvFiles)); len(files) > 0 {
		s.addNamed(EnvFiles, files)
	} else {
		s.addNamed(EnvAddFiles, splitList(getenv(EnvAddFiles)))
		s.addStandardFolders(getenv, root)
		for _, m := range builtIns(getenv, root) {
			s.entries = append(s.entries, Entry{Manifest: m})
		}
	}
	hideNamesakes(s.entries)
	filter(s.entries, getenv)
	return s.entries
}

// hideNamesakes disables each driver whose name an earlier valid manifest has taken.
func hideNamesakes(entries []Entry) {
	owners := map[string]string{}
	for i := range entries {
		e := &entries[i]
		if e.State != Enabled {
			continue
		}
		name := strings.ToLower(e.Name)
		if owner, taken := owners[name]; taken {
			e.State, e.Reason = Disabled, fmt.Sprintf("hidden by %s, which has the same name", owner)
		} else {
			owners[name] = e.Path
		}
	}
}

// rejected is the entry for a file that gave no manifest. The file lends it a name.
func rejected(path string, err error) Entry {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return Entry{Manifest: Manifest{Name: name, Path: path}, State: Rejected, Reason: locate(path, err)}
}
