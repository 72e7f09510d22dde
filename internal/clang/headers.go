package clang

import (
	"cmp"
	_ "embed" // for HalfHeader
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// HalfHeaderName is how AMD's headers include the one that HalfHeader stands in front of.
const HalfHeaderName = "hip/amd_detail/amd_hip_fp16.h"

// HalfHeader makes ROCm 5.2's hip_fp16.h compile. The build copies it to `include`, beside hipicd's libraries.
//
//go:embed include/hip/amd_detail/amd_hip_fp16.h
var HalfHeader []byte

const systemPrefix = "/usr"

// GetHeaders is the remedy for a machine that has none of HIP's headers.
const GetHeaders = `install libamdhip64-dev, set ROCM_PATH to a ROCm installation, or make one with "hipicd sdk DIR"`

// rocmPath returns the prefix of the chosen ROCm.
func rocmPath(user []string) string {
	rocm := cmp.Or(os.Getenv("ROCM_PATH"), systemPrefix)
	for _, arg := range user {
		if path, ok := strings.CutPrefix(arg, "--rocm-path="); ok {
			rocm = path
		}
	}
	return filepath.Clean(rocm)
}

// headerFlags returns what must follow a user's arguments for the chosen ROCm's headers to be used.
// clang searches those last, so a distribution's in /usr/include would win.
func headerFlags(user []string) []string {
	if rocm := rocmPath(user); rocm != systemPrefix {
		return []string{"-isystem" + filepath.Join(rocm, "include")}
	}
	return nil
}

// Release is a version of HIP's headers. The zero value stands for none.
type Release struct{ Major, Minor, Patch uint32 }

func (r Release) String() string { return fmt.Sprintf("%d.%d.%d", r.Major, r.Minor, r.Patch) }

// Full is the form that hipcc and hipconfig print, which ends in the hash of a commit.
func (r Release) Full() string { return r.String() + "-0" }

var versionMacro = regexp.MustCompile(`(?m)^#define\s+HIP_VERSION_(MAJOR|MINOR|PATCH)\s+(\d+)`)

// ReleaseIn returns the release of the HIP headers in a folder that is named `include` or serves as such.
func ReleaseIn(folder string) Release {
	text, _ := os.ReadFile(filepath.Join(folder, "hip/hip_version.h")) // most folders have none
	numbers := map[string]uint32{}
	for _, match := range versionMacro.FindAllStringSubmatch(string(text), -1) {
		number, _ := strconv.ParseUint(match[2], 10, 32) // it is all digits
		numbers[match[1]] = uint32(number)
	}
	return Release{numbers["MAJOR"], numbers["MINOR"], numbers["PATCH"]}
}

// FindHeaders returns the prefix and the release of the HIP headers that a compile sees.
func FindHeaders(user []string) (prefix string, found Release) {
	const system = systemPrefix + "/include"
	folders := slices.Concat(
		values(user, "-I"), filepath.SplitList(os.Getenv("CPATH")), values(slices.Concat(user, headerFlags(user)), "-isystem"),
		filepath.SplitList(os.Getenv("CPLUS_INCLUDE_PATH")), []string{"/usr/local/include"},
	)
	// clang searches the system's folder in its usual place, even if an option names it too.
	folders = slices.DeleteFunc(folders, func(folder string) bool { return filepath.Clean(folder) == system })
	for _, folder := range append(folders, system) {
		if found = ReleaseIn(folder); found.Major != 0 {
			return filepath.Join(folder, ".."), found
		}
	}
	return systemPrefix, Release{}
}

// values returns the values of an option, whether they are joined to it or follow it.
func values(args []string, option string) (found []string) {
	for i, arg := range args {
		if isValue(args, i) {
			if args[i-1] == option {
				found = append(found, arg)
			}
		} else if value, ok := strings.CutPrefix(arg, option); ok && value != "" {
			found = append(found, value)
		}
	}
	return found
}
