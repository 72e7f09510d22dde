package clang

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// SDKStamp is the file that marks the root of a folder that `hipicd sdk` has made.
const SDKStamp = ".hipicd-sdk"

// SDKOf returns the root of the SDK whose `lib` holds a file, if there is one.
func SDKOf(library string) (root string, ok bool) {
	root = filepath.Dir(filepath.Dir(library))
	_, err := os.Stat(filepath.Join(root, SDKStamp))
	return root, err == nil
}

var hipLibraryFile = regexp.MustCompile(`^[^-].*/lib(amdhip64|hiprtc)\.so$`)

// InSDK returns a user's arguments with those that choose an SDK's headers and libraries. The program finds the libraries
// by itself when it starts.
func InSDK(root string, user []string) []string {
	args := slices.Clone(user)
	for i, arg := range args {
		// CMake's find_library looks in the system's folders, and not near PATH.
		if match := hipLibraryFile.FindStringSubmatch(arg); match != nil && !isValue(user, i) {
			args[i] = "-l" + match[1]
		}
	}
	first := []string{"-L" + filepath.Join(root, "lib")}
	// To clang a flag for the linker is an input, and would turn a query such as -v into a link.
	if _, inputs := markLanguages(user); len(inputs) > 0 {
		first = append(first, "-Wl,-rpath,"+filepath.Join(root, "lib"))
	}
	// It comes last, because builds pass /opt/rocm whether or not that exists.
	return slices.Concat(mayBeUnused(first), args, []string{"--rocm-path=" + root})
}
