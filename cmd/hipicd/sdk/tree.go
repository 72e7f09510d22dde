package sdk

import (
	"cmp"
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/template"
	"time"
)

//go:embed files
var files embed.FS

// A tree is a folder that is being filled. Its methods take relative names, and make the folders above them.
type tree string

func (t tree) path(name string) string { return filepath.Join(string(t), name) }

func (t tree) write(name, text string, mode fs.FileMode) error {
	return cmp.Or(os.MkdirAll(filepath.Dir(t.path(name)), 0o777), os.WriteFile(t.path(name), []byte(text), mode))
}

func (t tree) link(name, target string) error {
	return cmp.Or(os.MkdirAll(filepath.Dir(t.path(name)), 0o777), os.Symlink(target, t.path(name)))
}

// expand writes one of `files`, which is a template.
func expand[Values any](to tree, name, file string, values Values, mode fs.FileMode) error {
	parsed, err := template.ParseFS(files, "files/"+file)
	if err != nil {
		return err
	}
	var text strings.Builder
	if err := parsed.Execute(&text, values); err != nil {
		return err
	}
	return to.write(name, text.String(), mode)
}

// copy copies a file or a folder, and what its links lead to. Files keep their times, so that making an SDK again does
// not make a project compile again.
func (t tree) copy(name, source string) error { return t.copyBelow(name, source, nil) }

func (t tree) copyBelow(name, source string, above []fs.FileInfo) error {
	info, err := os.Stat(source)
	if os.IsNotExist(err) { // a link to a part of ROCm that is not installed
		return nil
	}
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		text, err := os.ReadFile(source)
		return cmp.Or(err, t.write(name, string(text), 0o666), os.Chtimes(t.path(name), time.Time{}, info.ModTime()))
	}
	for _, folder := range above {
		if os.SameFile(folder, info) {
			return nil
		}
	}
	entries, err := os.ReadDir(source)
	for _, entry := range entries {
		if err := t.copyBelow(filepath.Join(name, entry.Name()), filepath.Join(source, entry.Name()), append(above, info)); err != nil {
			return err
		}
	}
	return err
}
