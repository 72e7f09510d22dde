package sdk

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"hipicd/cmd/hipicd/debian"
)

const hipPackage = "libamdhip64-dev"

// suites are searched in this order. They roll, so a release of ROCm moves from one to the next.
var suites = []string{"sid", "experimental", "testing", "stable"}

// download returns the prefix of Debian's headers.
func download(ctx context.Context, archive *debian.Archive, major uint32) (string, error) {
	folder := filepath.Join(archive.Scratch, "headers")
	packages := []string{hipPackage}
	for _, library := range headerLibraries {
		packages = append(packages, "lib"+library.Package+"-dev")
	}
	suite, err := findSuite(ctx, archive, major)
	if err == nil {
		err = suite.Unpack(ctx, folder, packages...)
	}
	if err == nil {
		err = unpackBuildTools(ctx, archive, folder)
	}
	const elsewhere = "take the headers of a ROCm installation with --headers PREFIX"
	switch {
	case errors.Is(err, debian.ErrNoMirror):
		return "", fmt.Errorf("cannot download the headers: %w; name one with --mirror URL, or %s", err, elsewhere)
	case err != nil:
		return "", fmt.Errorf("cannot download the headers: %w; if that cannot be mended, %s", err, elsewhere)
	}
	return filepath.Join(folder, "usr"), nil
}

// unpackBuildTools gets the CMake modules that ROCm's own projects are built with. Sid's serve every release, and
// experimental often has none.
func unpackBuildTools(ctx context.Context, archive *debian.Archive, folder string) error {
	sid, err := archive.Suite(ctx, "sid")
	if err != nil {
		return err
	}
	return sid.Unpack(ctx, folder, "rocm-cmake")
}

func findSuite(ctx context.Context, archive *debian.Archive, major uint32) (*debian.Suite, error) {
	var seen []string
	for _, name := range suites {
		suite, err := archive.Suite(ctx, name)
		if err != nil {
			return nil, err
		}
		version, err := suite.Version(ctx, hipPackage)
		if err != nil || suits(version, major) {
			return suite, err
		}
		if version != "" {
			seen = append(seen, name+" has "+version)
		}
	}
	return nil, fmt.Errorf("no suite of Debian has a %s that suits (%s)", hipPackage, strings.Join(seen, ", "))
}

// suits reports whether a package has ROCm 6.4 or newer, in an ABI that hipicd has, and the major version unless that is 0.
func suits(version string, major uint32) bool {
	if _, afterEpoch, ok := strings.Cut(version, ":"); ok {
		version = afterEpoch
	}
	var x, y uint32
	if _, err := fmt.Sscanf(version, "%d.%d", &x, &y); err != nil {
		return false
	}
	return (x == 6 && y >= 4 || x == 7) && (major == 0 || major == x)
}
