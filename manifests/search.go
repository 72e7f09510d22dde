package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// search collects entries from files and folders, each file once.
type search struct {
	kind    kind
	entries []Entry
	seen    []fs.FileInfo
}

// addStandardFolders adds the folders that hold manifests, in the Vulkan loader's order.
func (s *search) addStandardFolders(getenv func(string) string, root string) {
	fromHome := func(folder string) string {
		if home := getenv("HOME"); home != "" {
			return filepath.Join(home, folder)
		}
		return ""
	}
	list := func(variable string, fallback ...string) []string {
		if folders := splitList(getenv(variable)); len(folders) > 0 {
			return folders
		}
		return fallback
	}
	for _, base := range slices.Concat(
		[]string{cmp.Or(getenv("XDG_CONFIG_HOME"), fromHome(".config"))},
		list("XDG_CONFIG_DIRS", filepath.Join(root, "etc/xdg")),
		[]string{filepath.Join(root, "usr/local/etc"), filepath.Join(root, "etc")},
		[]string{cmp.Or(getenv("XDG_DATA_HOME"), fromHome(".local/share"))},
		list("XDG_DATA_DIRS", filepath.Join(root, "usr/local/share"), filepath.Join(root, "usr/share")),
	) {
		// XDG ignores relative paths, which would load code from the working directory.
		if filepath.IsAbs(base) {
			s.addStandard(filepath.Join(base, "hip", s.kind.folder))
		}
	}
}

func splitList(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == filepath.ListSeparator })
}

// addNamed adds the files and folders that a variable names. One that is missing is reported.
func (s *search) addNamed(variable string, paths []string) {
	for _, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			path = absolute
		}
		switch info, err := os.Stat(path); {
		case err != nil:
			s.reject(path, fmt.Errorf("%w (named by %s)", withoutPath(err), variable))
		case info.IsDir():
			s.addFolder(path)
		default:
			s.addFile(path)
		}
	}
}

// addStandard adds a folder of the standard search, most of which do not exist.
func (s *search) addStandard(folder string) {
	if info, err := os.Stat(folder); err == nil && info.IsDir() {
		s.addFolder(folder)
	}
}

// addFolder adds a folder's manifests in the order of their names.
func (s *search) addFolder(folder string) {
	files, err := os.ReadDir(folder)
	if err != nil {
		s.reject(folder, err)
	}
	for _, file := range files {
		// Editors and archivers leave hidden files, such as .#pocl.yaml and ._pocl.yaml.
		hidden := strings.HasPrefix(file.Name(), ".")
		if !hidden && slices.Contains([]string{".yaml", ".yml", ".json"}, extension(file.Name())) {
			s.addFile(filepath.Join(folder, file.Name()))
		}
	}
}

func (s *search) addFile(path string) {
	info, err := os.Stat(path)
	if err != nil {
		s.reject(path, err)
		return
	}
	if !slices.ContainsFunc(s.seen, func(seen fs.FileInfo) bool { return os.SameFile(seen, info) }) {
		s.seen = append(s.seen, info)
		s.entries = append(s.entries, s.kind.load(path))
	}
}

func (s *search) reject(path string, err error) {
	if !slices.ContainsFunc(s.entries, func(e Entry) bool { return e.Path == path }) {
		s.entries = append(s.entries, rejected(path, withoutPath(err)))
	}
}

// withoutPath strips the operation and path from a file error, since reasons start with the path.
func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }
