package manifests

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

var versionForm = regexp.MustCompile(`^(\d+)(\.\d+){0,2}$`)

// kind is what differs between the manifests of drivers and of layers.
type kind struct {
	folder string // under hip/
	key    string // of the section that read reads
	read   func(sectionOf) (Manifest, error)
}

// sectionOf gives a manifest's main section, which should have only the known keys.
type sectionOf func(known ...string) (section, error)

var driverKind = kind{folder: "icd.d", key: "ICD", read: readDriver}

// parse validates the contents of the manifest at path. Library is left as written.
func (k kind) parse(path string, data []byte) Entry {
	var r reader
	manifest, err := r.read(k, path, data)
	entry := Entry{Manifest: manifest}
	if err != nil {
		entry = rejected(path, err)
	}
	// A rejected file keeps its warnings: a missing key is often a misspelt one.
	for _, warning := range r.warnings {
		entry.Warnings = append(entry.Warnings, locate(path, warning))
	}
	return entry
}

// reader checks a tree against the manifest's schema.
type reader struct {
	warnings []error
}

func (r *reader) read(k kind, path string, data []byte) (Manifest, error) {
	root, err := parseTree(path, data)
	if err != nil {
		return Manifest{}, err
	}
	top, err := r.section(root, "the manifest", "file_format_version", k.key)
	if err != nil {
		return Manifest{}, err
	}
	if err := checkVersion(top); err != nil {
		return Manifest{}, err
	}
	node, err := top.value(k.key)
	if err != nil {
		return Manifest{}, err
	}
	m, err := k.read(func(known ...string) (section, error) { return r.section(node, strconv.Quote(k.key), known...) })
	m.Path = path
	return m, err
}

func readDriver(body sectionOf) (m Manifest, err error) {
	icd, err := body("name", "backend", "library_path", "priority")
	if err != nil {
		return m, err
	}
	var problems [4]error
	m.Name, problems[0] = readName(icd)
	m.Backend, problems[1] = readBackend(icd)
	m.Library, problems[2] = icd.text("library_path")
	m.Priority, problems[3] = readPriority(icd)
	return m, cmp.Or(problems[:]...)
}

func checkVersion(top section) error {
	const key = "file_format_version"
	version, err := top.text(key)
	if err != nil {
		return err
	}
	switch parts := versionForm.FindStringSubmatch(version); {
	case parts == nil:
		return atLine(top.line(key), "%s %q is not a version such as 1.0.0", key, version)
	case parts[1] != "1":
		return atLine(top.line(key), "%s %s is not supported: this hipicd reads version 1", key, version)
	}
	return nil
}

func readName(icd section) (string, error) {
	name, err := icd.text("name")
	// HIPICD_DRIVERS_SELECT could never pick such a name.
	if strings.ContainsAny(name, ",/") {
		return "", atLine(icd.line("name"), "name %q must not contain a comma or a slash", name)
	}
	return name, err
}

func readBackend(icd section) (Backend, error) {
	text, err := icd.text("backend")
	if err != nil {
		return "", err
	}
	bare := strings.NewReplacer("-", "", "_", "", " ", "").Replace
	for _, backend := range []Backend{OpenCL, LevelZero, HIP} {
		if strings.EqualFold(bare(text), bare(string(backend))) {
			return backend, nil
		}
	}
	return "", atLine(icd.line("backend"), "unknown backend %q: use %s, %s or %s", text, OpenCL, LevelZero, HIP)
}

func readPriority(icd section) (int, error) {
	if node, given := icd.values["priority"]; !given || isNull(&node) {
		return 0, nil
	}
	text, err := icd.text("priority")
	if err != nil {
		return 0, err
	}
	// Some tools write every number with a fraction.
	priority, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, atLine(icd.line("priority"), "priority %s does not fit in 32 bits", text)
	case err != nil:
		return 0, atLine(icd.line("priority"), "priority %q is not a whole number", text)
	}
	return int(priority), nil
}

// section is one mapping of a manifest.
type section struct {
	title  string
	node   *yaml.Node
	values map[string]yaml.Node
}

// section reads a mapping, and warns of each key that is not among the known ones.
func (r *reader) section(node *yaml.Node, title string, known ...string) (section, error) {
	s := section{title: title, node: node}
	if node.Kind != yaml.MappingNode {
		return s, atLine(node.Line, "%s must be a mapping with the keys %s", title, strings.Join(known, ", "))
	}
	if err := node.Decode(&s.values); err != nil {
		return s, parserError(err)
	}
	for _, key := range slices.Sorted(maps.Keys(s.values)) {
		if !slices.Contains(known, key) {
			r.warnings = append(r.warnings, atLine(s.line(key), "unknown key %q is ignored", key))
		}
	}
	return s, nil
}

// line returns where a key is, or else where the section starts.
func (s section) line(key string) int {
	for pair := range slices.Chunk(s.node.Content, 2) {
		if pair[0].Value == key {
			return pair[0].Line
		}
	}
	return s.node.Line
}

func (s section) value(key string) (*yaml.Node, error) {
	node, given := s.values[key]
	if !given {
		return nil, atLine(s.node.Line, "%s lacks the key %q", s.title, key)
	}
	return cmp.Or(node.Alias, &node), nil
}

// text returns a required scalar as it was written, so that an unquoted 1.0 stays "1.0".
func (s section) text(key string) (string, error) {
	node, err := s.value(key)
	if err != nil {
		return "", err
	}
	switch text := strings.TrimSpace(node.Value); {
	case node.Kind != yaml.ScalarNode:
		return "", atLine(s.line(key), "%q must be a single value, not a list or a mapping", key)
	case isNull(node) || text == "":
		return "", atLine(s.line(key), "%q is empty", key)
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", atLine(s.line(key), "%q contains a control character", key)
	case strings.ContainsRune(text, unicode.ReplacementChar):
		return "", atLine(s.line(key), "%q is not valid text: save the file as UTF-8", key)
	default:
		return text, nil
	}
}
