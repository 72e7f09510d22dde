// Package devicelib holds the functions that HIP's device code imports, as SPIR-V.
//
// To define an import, write a function of that name in a file under src, with an
// underscore for each dot, and run `go generate`. Pointee types need not match the
// caller's, nor need address spaces or the widths of integers. A file may call the functions
// of another, and a program-scope global variable joins the program's data.
package devicelib

import (
	"bytes"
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
type File struct{ Name string }

// Code returns the file's SPIR-V.
func (f *File) Code() ([]byte, error) { return files.ReadFile(f.Name) }

// exports reads the file into a buffer that serves for all files, since a program needs only a few of them afterwards.
func (f *File) exports(buffer *bytes.Buffer) ([]string, error) {
	opened, err := files.Open(f.Name)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	buffer.Reset()
	if _, err := buffer.ReadFrom(opened); err != nil {
		return nil, err
	}
	return spirv.Exports(buffer.Bytes())
}

// Index maps each function and variable of the library to its file. Callers must not change it.
var Index = sync.OnceValues(func() (map[string]*File, error) {
	paths, err := fs.Glob(files, "spv/*.spv")
	if err != nil {
		return nil, err
	}
	index := map[string]*File{}
	var buffer bytes.Buffer
	for _, path := range paths {
		file := &File{Name: path}
		names, err := file.exports(&buffer)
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
