package sdk

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"hipicd/internal/clang"
)

// checkHeaders returns the release of the HIP headers under a prefix.
func checkHeaders(prefix string, major uint32) (clang.Release, error) {
	release := clang.ReleaseIn(filepath.Join(prefix, "include"))
	switch {
	case release.Major == 0:
		return release, fmt.Errorf("%s is no ROCm installation: it has no include/hip/hip_version.h that gives a version", prefix)
	case major != 0 && release.Major != major:
		return release, fmt.Errorf("%s has the headers of HIP %s, and --rocm asks for %d", prefix, release, major)
	}
	return release, nil
}

// addHIP adds HIP's headers, the files from which clang and build systems read its version, and its CMake packages.
func addHIP(to tree, prefix string, release clang.Release) error {
	version := fmt.Sprintf("HIP_VERSION_MAJOR=%d\nHIP_VERSION_MINOR=%d\nHIP_VERSION_PATCH=%d\nHIP_VERSION_GITHASH=0\n",
		release.Major, release.Minor, release.Patch)
	err := cmp.Or(
		to.copy("include/hip", filepath.Join(prefix, "include/hip")),
		to.write("share/hip/version", version, 0o666),
		to.write(".info/version", fmt.Sprintf("%d.%d.0\n", release.Major, release.Minor), 0o666),
	)
	values := struct {
		clang.Release
		Target string
	}{release, Target}
	for _, name := range []string{"hip", "hip-lang", "hiprtc"} {
		err = cmp.Or(err, addPackage(to, name, release.String(), name+"-config.cmake.in", values))
	}
	// ROCm's own projects download rocm-cmake if they do not find it.
	for _, folder := range []string{"share/rocm/cmake", "share/rocmcmakebuildtools/cmake"} {
		err = cmp.Or(err, to.copy(folder, filepath.Join(prefix, folder)))
	}
	return cmp.Or(err, addFindModule(to, prefix))
}

// addFindModule adds the older way to use HIP from CMake, which is a module that comes with the headers and asks
// hipconfig for the rest.
func addFindModule(to tree, prefix string) (err error) {
	const folder, module, renamed = "lib/cmake/hip/", "FindHIP.cmake", "FindHIP.amd.cmake"
	for _, source := range []string{folder, "lib/x86_64-linux-gnu/cmake/hip"} {
		source = filepath.Join(prefix, source)
		err = cmp.Or(err,
			to.copy(folder+"FindHIP", filepath.Join(source, "FindHIP")),
			to.copy(folder+renamed, filepath.Join(source, module)),
			to.copy(folder+renamed, filepath.Join(source, renamed)), // where the prefix is an SDK
		)
	}
	if _, missing := os.Stat(to.path(folder + renamed)); err != nil || missing != nil {
		return err
	}
	return expand(to, folder+module, module+".in", renamed, 0o666)
}

func addPackage[Values any](to tree, name, version, file string, values Values) error {
	base := filepath.Join("lib/cmake", name, name)
	return cmp.Or(
		expand(to, base+"-config.cmake", file, values, 0o666),
		expand(to, base+"-config-version.cmake", "config-version.cmake.in", version, 0o666),
	)
}

// A headerLibrary is one of ROCm's whose kernels are compiled with the program's.
type headerLibrary struct {
	name string
	// Package is its name in CMake, which Debian's is made from.
	Package string
	// Folder holds its headers, under `include`.
	Folder        string
	versionHeader string
	// Needs is the CMake package that it depends on.
	Needs string
	// Targets gives each target in CMake what it links.
	Targets map[string]string
	// HasHostAPI marks one whose other half is a binary for AMD's GPUs, which the SDK lacks.
	HasHostAPI bool
}

var headerLibraries = []headerLibrary{
	{
		"rocPRIM", "rocprim", "rocprim", "rocprim_version.hpp", "hip",
		map[string]string{"roc::rocprim": "", "roc::rocprim_hip": "roc::rocprim;hip::device"}, false,
	},
	{"hipCUB", "hipcub", "hipcub", "hipcub_version.hpp", "rocprim", map[string]string{"hip::hipcub": "roc::rocprim_hip"}, false},
	{"rocThrust", "rocthrust", "thrust", "rocthrust_version.hpp", "rocprim", map[string]string{"roc::rocthrust": "roc::rocprim_hip"}, false},
	{"rocRAND", "rocrand", "rocrand", "rocrand_version.h", "hip", map[string]string{"roc::rocrand": "hip::host"}, true},
	{"hipRAND", "hiprand", "hiprand", "hiprand_version.h", "rocrand", map[string]string{"hip::hiprand": "roc::rocrand"}, true},
}

// Upper is the package's name as it starts a macro.
func (l headerLibrary) Upper() string { return strings.ToUpper(l.Package) }

// addHeaderLibraries adds those that a prefix has, and returns their names.
func addHeaderLibraries(to tree, prefix string) (names []string, err error) {
	for _, l := range headerLibraries {
		source := filepath.Join(prefix, "include", l.Folder)
		header, err := os.ReadFile(filepath.Join(source, l.versionHeader))
		if os.IsNotExist(err) {
			continue
		}
		if err := cmp.Or(err, to.copy("include/"+l.Folder, source),
			addPackage(to, l.Package, l.version(string(header)), "library-config.cmake.in", l)); err != nil {
			return nil, err
		}
		if l.HasHostAPI {
			// A program that uses only the device's half often links the library all the same.
			script := "/* A linker script that adds nothing: hipicd's SDK has only the device API of " + l.name + ". */\n"
			if err := to.write("lib/lib"+l.Package+".so", script, 0o666); err != nil {
				return nil, err
			}
		}
		names = append(names, l.name)
	}
	return names, nil
}

// version reads it from the library's header, which gives either its three parts or one number.
func (l headerLibrary) version(header string) string {
	macro := func(ending string) int {
		match := regexp.MustCompile(`(?m)^#define\s+` + l.Upper() + `_VERSION` + ending + `\s+(\d+)\s*$`).FindStringSubmatch(header)
		if match == nil {
			return 0
		}
		number, _ := strconv.Atoi(match[1]) // it is all digits
		return number
	}
	whole := cmp.Or(macro("_MAJOR")*100000+macro("_MINOR")*100+macro("_PATCH"), macro(""))
	return fmt.Sprintf("%d.%d.%d", whole/100000, whole/100%1000, whole%100)
}
