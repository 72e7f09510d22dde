package layering

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// An edge leads from a file or a package to another. Paths are relative to the root.
type edge struct {
	from, to string
	how      string // follows `from` in a message
	weak     bool
}

type goPackage struct {
	ImportPath, Export string
	Imports, CgoFiles  []string
}

func (p goPackage) folder() string { return strings.TrimPrefix(p.ImportPath, "hipicd/") }

func edges(t *testing.T, root string) []edge {
	t.Helper()
	packages, files := listPackages(t, root), listSources(t, root)
	return slices.Concat(imports(packages), includes(t, root, files), references(t, root, packages, files))
}

func listPackages(t *testing.T, root string) (packages []goPackage) {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-json=ImportPath,Export,Imports,CgoFiles", "./...")
	list.Dir, list.Stderr = root, os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

// listSources leaves out tests, which may use anything.
func listSources(t *testing.T, root string) (files []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", ".deps", "build", "tests", "examples"}, path):
			return fs.SkipDir
		case slices.Contains([]string{".c", ".h", ".cl", ".go"}, filepath.Ext(path)) && !strings.HasSuffix(path, "_test.go"):
			files = append(files, path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func imports(packages []goPackage) (found []edge) {
	for _, p := range packages {
		for _, imported := range p.Imports {
			if to, ours := strings.CutPrefix(imported, "hipicd/"); ours {
				found = append(found, edge{from: p.folder(), to: to, how: "imports " + to})
			}
		}
	}
	return found
}

// It also finds those in a cgo preamble.
var include = regexp.MustCompile(`(?m)^\s*(?://)?\s*#\s*include\s*["<]([^">]+)[">]`)

func includes(t *testing.T, root string, files []string) (found []edge) {
	t.Helper()
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(root, file))
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range include.FindAllSubmatch(text, -1) {
			for _, folder := range []string{filepath.Dir(file), ".", "dispatch/include"} {
				if to := filepath.Join(folder, string(match[1])); slices.Contains(files, to) {
					found = append(found, edge{from: file, to: to, how: "includes " + to})
					break
				}
			}
		}
	}
	return found
}

func objectOf(root, source string) string {
	return filepath.Join(root, "build/obj", strings.TrimSuffix(source, ".c")+".o")
}

// references reads the objects that make has built, and the C objects in the archives of cgo packages.
func references(t *testing.T, root string, packages []goPackage, files []string) (found []edge) {
	t.Helper()
	objects := map[string]string{}
	for _, p := range packages {
		if p.CgoFiles != nil {
			objects[p.folder()] = p.Export
		}
	}
	for _, file := range files {
		if _, byCgo := objects[filepath.Dir(file)]; filepath.Ext(file) == ".c" && !byCgo {
			objects[file] = objectOf(root, file)
		}
	}
	definers, users := map[string]string{}, map[string][]string{}
	for source, object := range objects {
		for _, s := range symbols(t, object) {
			switch {
			case strings.ContainsAny(s.kind, "wvWV"):
				found = append(found, edge{from: source, how: "has the weak symbol " + s.name, weak: true})
			case s.kind == "U":
				users[s.name] = append(users[s.name], source)
			default:
				definers[s.name] = source
			}
		}
	}
	for name, to := range definers {
		for _, from := range users[name] {
			found = append(found, edge{from: from, to: to, how: "refers to " + name + " in " + to})
		}
	}
	return found
}

type symbol struct{ name, kind string }

func symbols(t *testing.T, object string) (found []symbol) {
	t.Helper()
	// nm complains of the members of a package's archive that are Go's own, and reads the others.
	out, _ := exec.CommandContext(t.Context(), "nm", "--extern-only", "--portability", object).Output()
	if len(out) == 0 {
		t.Fatalf("nm finds nothing in %s: run `make`", object)
	}
	for line := range strings.Lines(string(out)) {
		if fields := strings.Fields(line); len(fields) >= 2 {
			found = append(found, symbol{fields[0], fields[1]})
		}
	}
	return found
}
