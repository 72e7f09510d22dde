package linkage

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const libstdcxx = "libstdc++.so.6"

var missingVersion = regexp.MustCompile("version `(GLIBCXX|CXXABI)_[^']*' not found")

// NewerLibstdcxx returns the libstdc++ that a C++ program must preload before it can load a
// library, or "" if it needs none. A process holds one libstdc++, the first loaded, so a library
// that brings a newer one than the program's gets the program's. With a script, or "", as the
// program, the answer is for any program that uses the system's libstdc++.
func NewerLibstdcxx(program, library string) string {
	self, err := os.Executable()
	if err != nil {
		return ""
	}
	if !strings.Contains(library, "/") {
		library = find(parseTrace(trace(self, library)), library)
	}
	if !isDynamic(program) {
		program = self
	}
	brought := find(Needed(library), libstdcxx)
	if brought == "" {
		return ""
	}
	programs, err := os.Open(find(parseTrace(trace(program, os.Getenv("LD_PRELOAD")+":"+libstdcxx)), "libstdc++.so"))
	if err != nil {
		return ""
	}
	defer programs.Close()
	// By descriptor, since LD_PRELOAD cannot hold every path.
	if !missingVersion.MatchString(trace(library, "/proc/self/fd/3", programs)) {
		return ""
	}
	// A library that finds only the program's libstdc++ has none that would help.
	if missingVersion.MatchString(trace(library, "")) {
		return ""
	}
	folder, err := filepath.EvalSymlinks(strings.TrimSuffix(brought, libstdcxx))
	if err != nil {
		return ""
	}
	return filepath.Join(folder, libstdcxx)
}
