// Package devicelib holds the functions that HIP's device code imports, as SPIR-V.
//
// To define an import, write a function of that name in a file under src, with an
// underscore for each dot, and run `go generate`. Pointee types need not match the
// caller's, nor need address spaces or the widths of integers. A file may call the functions
// of another, and a program-scope global variable joins the program's data.
package devicelib

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"hipicd/kernel/spirv"
)

//go:generate go run ./gen

//go:embed spv/*.spv
var files embed.FS

// File is the compiled form of one source file.
type File struct {
	Name string
	Code []byte
}

// Index maps each function and variable of the library to its file. Callers must not change it.
var Index = sync.OnceValues(func() (map[string]*File, error) {
	paths, err := fs.Glob(files, "spv/*.spv")
	if err != nil {
		return nil, err
	}
	index := map[string]*File{}
	for _, path := range paths {
		file := &File{Name: path}
		if file.Code, err = files.ReadFile(path); err != nil {
			return nil, err
		}
		names, err := spirv.Exports(file.Code)
		if err != nil {
			return nil, fmt.Errorf("device library: %s: %w", path, err)
		}
		for _, name := range names {
			if other := index[name]; other != nil {
				return nil, fmt.Errorf("device library: %s and %s both define %s", other.Name, path, name)
			}
			index[name] = file
		}
	}
	return index, nil
})
