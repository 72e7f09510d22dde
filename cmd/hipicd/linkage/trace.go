// Package linkage asks the dynamic linker which libraries a program or a driver would load.
// None of their code runs.
package linkage

import (
	"context"
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const (
	dynamicLinker = "/lib64/ld-linux-x86-64.so.2"
	traceTimeout  = 10 * time.Second
)

// Library is one that would be loaded.
type Library struct {
	// Name is the file name that was asked for, usually a soname.
	Name string
	// Path is where it was found, or "" if it was not.
	Path string
}

// Needed returns the libraries that a program needs, directly or not, in load order.
// A script or a static program needs none.
func Needed(program string) []Library {
	if !isDynamic(program) {
		return nil
	}
	return parseTrace(trace(program, ""))
}

func isDynamic(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	needed, _ := file.ImportedLibraries()
	return len(needed) > 0
}

// trace returns what ldd would print. The files are open in the linker from descriptor 3 on.
// A linker that gives up has printed why, and what it lists until then still holds.
func trace(path, preload string, files ...*os.File) string {
	// The linker takes $ORIGIN from the path as given; for a program that is run, links are resolved.
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path, _ = filepath.Abs(resolved)
	}
	ctx, cancel := context.WithTimeout(context.Background(), traceTimeout)
	defer cancel()
	linker := exec.CommandContext(ctx, dynamicLinker, path)
	linker.Env = append(os.Environ(), "LD_TRACE_LOADED_OBJECTS=1", "LD_PRELOAD="+preload)
	linker.ExtraFiles = files
	output, _ := linker.CombinedOutput()
	return string(output)
}

var traceLine = regexp.MustCompile(`(?m)^\t(?:(.+) => not found|(?:(.+) => )?(.+) \(0x[0-9a-f]+\))$`)

func parseTrace(output string) []Library {
	var libraries []Library
	for _, line := range traceLine.FindAllStringSubmatch(output, -1) {
		missing, name, path := line[1], line[2], line[3]
		if name == "" {
			name = missing + path
		}
		libraries = append(libraries, Library{filepath.Base(name), path})
	}
	return libraries
}

// find returns the path of the first library whose name has the prefix, or "".
func find(libraries []Library, prefix string) string {
	for _, library := range libraries {
		if strings.HasPrefix(library.Name, prefix) {
			return library.Path
		}
	}
	return ""
}
