// Package manifests finds, parses and validates the manifests of drivers and layers. It loads no library
// and logs nothing: what it learns, good or bad, is in the entries that Discover returns.
package manifests

import "strings"

// Backend is the device API that a driver's library offers.
type Backend string

// The backends, as manifests spell them.
const (
	OpenCL    Backend = "opencl"
	LevelZero Backend = "level-zero"
	HIP       Backend = "hip"
)

// Manifest describes one driver, or one layer, which has no backend or priority.
type Manifest struct {
	Name    string
	Backend Backend
	// Path is the manifest's file, or "" for a built-in default.
	Path string
	// Library is ready for dlopen: an absolute path or a bare name.
	Library string
	// Priority ranks the driver's devices. Higher comes first.
	Priority int
	// Description says what a layer does.
	Description string
}

// State says whether a driver is to be loaded.
type State int

// The states of an entry.
const (
	// Enabled drivers are loaded.
	Enabled State = iota
	// Rejected manifests are missing, unreadable or invalid. Only Name and Path are set.
	Rejected
	// Disabled drivers are filtered out by the environment or hidden by an earlier manifest.
	Disabled
)

// Entry is one manifest that the search reached.
type Entry struct {
	Manifest
	State State
	// Reason says why the entry is not enabled. For a rejected one it reads "path:line: cause".
	Reason string
	// Warnings holds problems that did not reject the manifest, each naming where it is.
	Warnings []string
}

// NotInstalled reports whether a failure to load says only that the machine lacks a built-in default, as most do.
func (m Manifest) NotInstalled(failure string) bool {
	return m.Path == "" && strings.HasPrefix(failure, m.Library+": cannot open")
}
