package main

import (
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"hipicd/cmd/hipicd/inspect"
	"hipicd/cmd/hipicd/linkage"
	"hipicd/drivers/forward"
	"hipicd/icd/backends"
	"hipicd/manifests"
)

// injectLoader sets LD_LIBRARY_PATH and LD_PRELOAD so that the program gets hipicd's libraries.
// The first serves scripts and dlopen. The second also wins over a program's DT_RPATH.
func injectLoader(program string) error {
	folder, err := libraryFolder()
	if err != nil {
		return err
	}
	if folder, err = linkerSafe(folder); err != nil {
		return err
	}
	if err := setList("LD_LIBRARY_PATH", folder, os.Getenv("LD_LIBRARY_PATH")); err != nil {
		return err
	}
	var sanitizers, loaders []string
	for _, library := range linkage.Needed(program) {
		ours := filepath.Join(folder, library.Name)
		if isASan(library.Name) {
			sanitizers = append(sanitizers, library.Name)
		} else if _, err := os.Stat(ours); err == nil && inspect.IsHIPLibrary(library.Name) {
			loaders = append(loaders, ours)
		}
	}
	users := strings.FieldsFunc(os.Getenv("LD_PRELOAD"), func(r rune) bool { return r == ':' || r == ' ' })
	if i := slices.IndexFunc(users, isASan); i >= 0 {
		sanitizers = []string{users[i]}
		users = slices.Delete(users, i, i+1)
	}
	cxx, err := libstdcxxForDrivers(program)
	if err != nil {
		return err
	}
	// ASan must be first. The user's libraries precede hipicd's, so that they can wrap HIP calls.
	return setList("LD_PRELOAD", slices.Concat(sanitizers, []string{cxx}, users, loaders)...)
}

// libraryFolder finds hipicd's libraries from this executable, in an installed tree or in the build's.
func libraryFolder() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	installed := filepath.Join(filepath.Dir(self), "../lib/hipicd")
	for _, folder := range []string{installed, filepath.Dir(installed)} {
		if isOwnLibrary(filepath.Join(folder, "libamdhip64.so")) {
			return folder, nil
		}
	}
	return "", fmt.Errorf("hipicd's libraries must be in %s", installed)
}

// isOwnLibrary tells hipicd's from ROCm's, which has the same name and may share the prefix.
func isOwnLibrary(path string) bool {
	image, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer image.Close()
	return forward.IsHipicd(image)
}

func isASan(library string) bool {
	name := filepath.Base(library)
	return strings.HasPrefix(name, "libasan.so") || strings.HasPrefix(name, "libclang_rt.asan")
}

// libstdcxxForDrivers returns the libstdc++ to preload for the enabled drivers' sake, or "".
func libstdcxxForDrivers(program string) (string, error) {
	for _, entry := range backends.Discover() {
		if entry.State != manifests.Enabled {
			continue
		}
		if library := neededLibstdcxx(program, entry.Manifest); library != "" {
			folder, err := linkerSafe(filepath.Dir(library))
			return filepath.Join(folder, filepath.Base(library)), err
		}
	}
	return "", nil
}

// linkerSafe returns a name for a folder that the dynamic linker's lists can hold. They have no
// quoting, so an awkward folder is named through a descriptor that the program inherits. The name
// holds this process's id, which exec keeps, so it also serves children that close their descriptors.
func linkerSafe(folder string) (string, error) {
	if !strings.ContainsAny(folder, " :;$") {
		return folder, nil
	}
	file, err := os.Open(folder)
	if err != nil {
		return "", err
	}
	defer file.Close()
	// Shell scripts take the low descriptors for their own redirections.
	const lowest = 200
	kept, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD, lowest)
	if err != nil {
		return "", fmt.Errorf("keeping %s open: %w", folder, err)
	}
	return fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), kept), nil
}

// setList sets a colon-separated variable. An empty item would stand for the working directory.
func setList(variable string, items ...string) error {
	if items = slices.DeleteFunc(items, func(item string) bool { return item == "" }); len(items) == 0 {
		return nil
	}
	return os.Setenv(variable, strings.Join(items, ":"))
}
