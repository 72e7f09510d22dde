package manifests

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// kind is what differs between the manifests of drivers and of layers.
type kind struct {
	folder  string   // under hip/
	section string   // the key of the main section
	keys    []string // of that section
	read    func(section) Manifest
}

var (
	layerKind = kind{"layer.d", "layer", []string{"name", "library_path", "description"}, readLayer}

	versionForm = regexp.MustCompile(`^\d+(\.\d+){0,2}$`)
)

func (r Registry) driverKind() kind {
	return kind{"icd.d", "ICD", []string{"name", "backend", "library_path", "priority"}, r.readDriver}
}

// parse validates the contents of the manifest at path. Library is left as written.
func (k kind) parse(path string, data []byte) Entry {
	r := &reader{path: path}
	root, err := r.tree(data)
	if err != nil {
		return rejected(path, err)
	}
	const key = "file_format_version"
	top := r.section(root, "the manifest", key, k.section)
	version := top.text(key)
	top.require(versionForm.MatchString(version), key, "%s %q is not a version such as 1.0.0", key, version)
	top.require(strings.HasPrefix(version+".", "1."), key, "%s %s is not supported: this hipicd reads version 1", key, version)
	entry := Entry{Manifest: k.read(r.section(top.value(k.section), strconv.Quote(k.section), k.keys...))}
	if r.problem != nil {
		entry = rejected(path, r.problem)
	}
	entry.Path, entry.Warnings = path, r.warnings // a rejected file keeps them: a missing key is often a misspelt one
	return entry
}

// readName refuses a name that HIPICD_DRIVERS_SELECT or HIPICD_LAYERS could never pick.
func readName(s section) string {
	name := s.text("name")
	s.require(!strings.ContainsAny(name, ",/"), "name", "name %q must not contain a comma or a slash", name)
	return name
}

func (r Registry) readDriver(s section) Manifest {
	name, backend := readName(s), s.text("backend")
	backends, bare := r.Backends, strings.NewReplacer("-", "", "_", "", " ", "").Replace
	i := slices.IndexFunc(backends, func(b Backend) bool { return strings.EqualFold(bare(backend), bare(string(b))) })
	s.require(i >= 0, "backend", "unknown backend %q: use one of %q", backend, backends)
	m := Manifest{Name: name, Backend: backends[max(i, 0)]}
	if !slices.Contains(r.Internal, m.Backend) {
		m.Library = s.text("library_path")
	}
	m.Priority = optional(s, "priority", func(node *yaml.Node) int {
		text := s.scalar("priority", node)
		priority, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 32) // some tools write every number with a fraction
		s.require(!errors.Is(err, strconv.ErrRange), "priority", "priority %s does not fit in 32 bits", text)
		s.require(err == nil, "priority", "priority %q is not a whole number", text)
		return int(priority)
	})
	return m
}

func readLayer(s section) Manifest {
	name := readName(s)
	s.require(!strings.Contains(name, ":"), "name", "name %q must not contain a colon", name)
	m := Manifest{Name: name, Library: s.text("library_path")}
	m.Description = optional(s, "description", func(node *yaml.Node) string {
		oneLine := *node
		if oneLine.Value = strings.Join(strings.Fields(node.Value), " "); node.Kind == yaml.ScalarNode && oneLine.Value == "" {
			return ""
		}
		return s.scalar("description", &oneLine)
	})
	return m
}
