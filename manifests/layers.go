package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The environment variables that concern layers.
const (
	EnvLayers        = "HIPICD_LAYERS"
	EnvAddLayerFiles = "HIPICD_ADD_LAYER_FILES"
)

// LayerExport is the function that makes a library a layer.
const LayerExport = "hipicdGetLayer"

var layerKind = kind{folder: "layer.d", key: "layer", read: readLayer}

func readLayer(body sectionOf) (m Manifest, err error) {
	layer, err := body("name", "library_path", "description")
	if err != nil {
		return m, err
	}
	var problems [3]error
	m.Name, problems[0] = readName(layer)
	if strings.Contains(m.Name, ":") { // LayerNames would split it
		problems[0] = atLine(layer.line("name"), "name %q must not contain a colon", m.Name)
	}
	m.Library, problems[1] = layer.text("library_path")
	m.Description, problems[2] = readDescription(layer)
	return m, cmp.Or(problems[:]...)
}

// readDescription joins the lines of one that has several.
func readDescription(layer section) (string, error) {
	const key = "description"
	node, given := layer.values[key]
	node.Value = strings.Join(strings.Fields(node.Value), " ")
	if !given || isNull(&node) || (node.Kind == yaml.ScalarNode && node.Value == "") {
		return "", nil
	}
	layer.values[key] = node
	return layer.text(key)
}

// DiscoverLayers returns every layer's manifest in search order. Last come those that hipicd
// ships, which lie below the folder of its libraries.
func DiscoverLayers(getenv func(string) string, libraries string) []Entry {
	s := search{kind: layerKind}
	s.addNamed(EnvAddLayerFiles, splitList(getenv(EnvAddLayerFiles)))
	s.addStandardFolders(getenv, "/")
	if filepath.IsAbs(libraries) {
		s.addStandard(filepath.Join(libraries, layerKind.folder))
	}
	hideNamesakes(s.entries)
	return s.entries
}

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
	for _, state := range []State{Enabled, Rejected} {
		i := slices.IndexFunc(entries, func(e Entry) bool { return e.State == state && strings.EqualFold(e.Name, name) })
		if i >= 0 && state == Rejected {
			return entries[i], errors.New(entries[i].Reason)
		} else if i >= 0 {
			return entries[i], nil
		}
	}
	var known []string
	rejections := ""
	for _, e := range entries {
		switch e.State {
		case Enabled:
			known = append(known, e.Name)
		case Rejected:
			rejections += "; skipped " + e.Reason
		case Disabled:
		}
	}
	return Entry{}, fmt.Errorf("no manifest has that name; there are %q (see \"hipicd list\")%s", known, rejections)
}
