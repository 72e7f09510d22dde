package manifests

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// LayerExport is the function that makes a library a layer.
const LayerExport = "hipicdGetLayer"

// LayerNames splits a list at commas, or at colons as Vulkan's is. A repeated name counts once.
func LayerNames(list string) (names []string) {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ':' }) {
		name = strings.TrimSpace(name)
		if name != "" && !slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(name, other) }) {
			names = append(names, name)
		}
	}
	return names
}

// FindLayer returns the usable layer of a name, or says why there is none.
func FindLayer(entries []Entry, name string) (Entry, error) {
	if i := find(entries, Enabled, name); i >= 0 {
		return entries[i], nil
	} else if i := find(entries, Rejected, name); i >= 0 {
		return entries[i], errors.New(entries[i].Reason)
	}
	known, rejections := []string{}, ""
	for _, e := range entries {
		switch e.State {
		case Enabled:
			known = append(known, e.Name)
		case Rejected:
			rejections += "; skipped " + e.Reason
		}
	}
	return Entry{}, fmt.Errorf("no manifest has that name; there are %q (see \"hipicd list\")%s", known, rejections)
}
