// Package manifests finds, parses and validates the manifests of drivers and layers. It loads no library
// and logs nothing: what it learns, good or bad, is in the entries that Discover returns.
package manifests

import "strings"

// Backend is the device API that a driver's library offers.
type Backend string

// Registry is what the search for drivers must be told of the backends.
type Registry struct {
	Backends []Backend  // as manifests spell them
	Internal []Backend  // those that are part of hipicd, and have no library
	BuiltIns []Manifest // the drivers that need no manifest
}

// Manifest describes one driver, or one layer, which has no backend or priority.
type Manifest struct {
	Name        string
	Backend     Backend
	Path        string // the manifest's file, or "" for a built-in default
	Library     string // ready for dlopen: an absolute path or a bare name
	Priority    int    // ranks the driver's devices, the highest first
	Description string // what a layer does
	Selected    bool   // EnvSelect names it
}

// State says whether a driver is to be loaded.
type State int

// The states of an entry.
const (
	Enabled  State = iota
	Rejected       // missing, unreadable or invalid; only Name and Path are set
	Disabled       // filtered out by the environment, or hidden by an earlier manifest
)

// Entry is one manifest that the search reached.
type Entry struct {
	Manifest
	State    State
	Reason   string   // why it is not enabled; for a rejected one, "path:line: cause"
	Warnings []string // problems that did not reject the manifest, each naming where it is
}

// NotInstalled reports whether a failure to load says only that the machine lacks a built-in default, as most do.
func (m Manifest) NotInstalled(failure string) bool {
	return m.Path == "" && strings.HasPrefix(failure, m.Library+": cannot open")
}
