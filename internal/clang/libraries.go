package clang

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"path/filepath"
	"slices"
)

// hipLibraries are the options whose libraries have one soname for each major version of ROCm.
var hipLibraries = []string{"-lamdhip64", "-lhiprtc"}

// abi is a major version of ROCm, and the folders that may hold its libraries besides the system's.
type abi struct {
	major   int
	folders []string
}

// rocmRelease is a release of ROCm, in the form in which rocm_note.h records it. The zero value stands for none.
type rocmRelease struct{ Major, Minor uint32 }

// findABI returns the ABI of the headers that the objects among the inputs were compiled with, or else of those that
// a compile sees now. The libraries are those that came with the headers, or else hipicd's own.
func findABI(user, inputs []string, ownLibraries string) abi {
	prefix, headers := FindHeaders(user)
	seen := rocmRelease{headers.Major, headers.Minor}
	needed := seen
	for _, input := range inputs {
		if recorded := recordedRelease(input); recorded.Major != 0 {
			needed = recorded
			break
		}
	}
	found := abi{major: int(needed.Major)}
	if needed == seen && prefix == systemPrefix {
		return found
	}
	if needed == seen { // the library of another minor release may lack functions
		found.folders = []string{filepath.Join(prefix, "lib")}
	}
	if ownLibraries != "" {
		found.folders = append(found.folders, ownLibraries)
	}
	return found
}

// recordedRelease returns the release that rocm_note.h has left in an object, if any.
func recordedRelease(object string) rocmRelease {
	if filepath.Ext(object) != ".o" { // reading a pipe would use it up
		return rocmRelease{}
	}
	file, err := elf.Open(object)
	if err != nil {
		return rocmRelease{}
	}
	defer file.Close()
	section := file.Section(".hipicd.abi")
	if section == nil {
		return rocmRelease{}
	}
	var recorded rocmRelease
	if binary.Read(section.Open(), binary.LittleEndian, &recorded) != nil {
		return rocmRelease{}
	}
	return recorded
}

// bySoname makes each of hipLibraries among the arguments name the file for this ABI.
func (a abi) bySoname(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if a.major != 0 && slices.Contains(hipLibraries, arg) {
			args[i] = fmt.Sprintf("-l:lib%s.so.%d", arg[len("-l"):], a.major)
		}
	}
	return args
}

func (a abi) linkFlags() (flags []string) {
	for _, folder := range a.folders {
		flags = append(flags, "-L"+folder)
	}
	return a.bySoname(append(flags, "-lamdhip64"))
}
