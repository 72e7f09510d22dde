package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

const maxFileSize = 1 << 20

// search collects entries from files and folders, each file once.
type search struct {
	kind
	getenv   func(string) string
	entries  []Entry
	seen     []fs.FileInfo
	misnamed []string // files that look like manifests, but do not end as one
}

// addStandardFolders adds the folders that hold manifests, in the Vulkan loader's order.
func (s *search) addStandardFolders(root string) {
	home := cmp.Or(s.getenv("HOME"), ".")
	list := func(variable string, fallback ...string) []string {
		if folders := s.paths(variable); len(folders) > 0 {
			return folders
		}
		return fallback
	}
	for _, base := range slices.Concat(
		[]string{cmp.Or(s.getenv("XDG_CONFIG_HOME"), home+"/.config")},
		list("XDG_CONFIG_DIRS", root+"/etc/xdg"),
		[]string{root + "/usr/local/etc", root + "/etc", cmp.Or(s.getenv("XDG_DATA_HOME"), home+"/.local/share")},
		list("XDG_DATA_DIRS", root+"/usr/local/share", root+"/usr/share"),
	) {
		s.addStandard(filepath.Join(base, "hip"))
	}
}

// addStandard adds the kind's folder under base, if it exists. A relative one would load code from the working directory.
func (s *search) addStandard(base string) {
	if folder := filepath.Join(base, s.folder); filepath.IsAbs(folder) && isFolder(folder) {
		s.addFolder(folder)
	}
}

func (s *search) paths(variable string) []string {
	return strings.FieldsFunc(s.getenv(variable), func(r rune) bool { return r == filepath.ListSeparator })
}

// addNamed adds the files and folders that a variable names. One that is missing is reported.
func (s *search) addNamed(variable string) {
	for _, path := range s.paths(variable) {
		if absolute, err := filepath.Abs(path); err == nil {
			path = absolute
		}
		if isFolder(path) {
			s.addFolder(path)
		} else {
			s.addFile(path, " (named by "+variable+")")
		}
	}
}

var manifestLike = regexp.MustCompile(`(?i)\.(ya?ml|json)\b`)

// addFolder adds a folder's manifests in the order of their names.
func (s *search) addFolder(folder string) {
	files, err := os.ReadDir(folder)
	if err != nil {
		s.reject(folder, err, "")
	}
	for _, file := range files {
		switch path := filepath.Join(folder, file.Name()); {
		case strings.HasPrefix(file.Name(), "."): // editors and archivers leave .#pocl.yaml and ._pocl.yaml
		case slices.Contains([]string{".yaml", ".yml", ".json"}, extension(path)):
			s.addFile(path, "")
		case manifestLike.MatchString(file.Name()) && !isFolder(path):
			s.misnamed = append(s.misnamed, path)
		}
	}
}

// addFile adds the manifest at an absolute path. If there is none, the note ends the reason.
func (s *search) addFile(path, note string) {
	if info, err := os.Stat(path); err != nil {
		s.reject(path, err, note)
	} else if !s.hasSeen(info) {
		s.seen = append(s.seen, info)
		if err := s.load(path); err != nil {
			s.reject(path, err, "")
		}
	}
}

func (s *search) hasSeen(file fs.FileInfo) bool {
	return slices.ContainsFunc(s.seen, func(seen fs.FileInfo) bool { return os.SameFile(seen, file) })
}

func (s *search) reject(path string, err error, note string) {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err // the reason starts with the path already
	}
	if !slices.ContainsFunc(s.entries, func(e Entry) bool { return e.Path == path }) {
		s.entries = append(s.entries, rejected(path, fmt.Errorf("%s: %w%s", path, err, note)))
	}
}

func (s *search) load(path string) error {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0) // a FIFO would otherwise wait
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return cmp.Or(err, errors.New("not a regular file"))
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil || len(data) > maxFileSize {
		return cmp.Or(err, errors.New("larger than 1 MiB, the limit for a manifest"))
	}
	entry := s.parse(path, data)
	if entry.Library, err = s.resolve(entry.Library, filepath.Dir(path)); err == nil {
		s.entries = append(s.entries, entry)
	}
	return err
}

// resolve makes a library's path absolute, and leaves a bare name to dlopen.
func (s *search) resolve(library, folder string) (string, error) {
	if !strings.Contains(library, "/") || filepath.IsAbs(library) {
		return library, nil
	}
	folder, err := filepath.EvalSymlinks(folder) // so that ".." means what it does to the kernel
	beside, home := filepath.Join(folder, library), s.getenv("HOME")
	if _, missing := os.Stat(beside); missing == nil || !strings.HasPrefix(library, "~/") {
		return beside, err
	} else if !filepath.IsAbs(home) {
		return "", errors.New("library_path starts with ~/, but HOME is not an absolute path")
	}
	return strings.TrimRight(home, "/") + library[1:], nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }
