package manifests

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// reader reads one file. It keeps the first problem, so that its callers need not check each step.
type reader struct {
	path     string
	problem  error
	warnings []string
}

// at words a problem as compilers do.
func (r *reader) at(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", r.path, line, fmt.Sprintf(format, args...))
}

func (r *reader) fail(line int, format string, args ...any) {
	r.problem = cmp.Or(r.problem, r.at(line, format, args...))
}

// section is one mapping of a manifest.
type section struct {
	*reader
	title  string
	node   *yaml.Node
	values map[string]yaml.Node
	keys   []string // of values, sorted
}

// section reads a mapping, and warns of each key that is not among the known ones.
func (r *reader) section(node *yaml.Node, title string, known ...string) (s section) {
	s = section{reader: r, title: title, node: node}
	defer func() {
		if recover() != nil { // yaml.v3 hashes the keys of a mapping that merges another, whatever they are
			r.fail(node.Line, "a key of %s is a list or a mapping", title)
		}
	}()
	if node.Kind != yaml.MappingNode {
		r.fail(node.Line, "%s must be a mapping with the keys %s", title, strings.Join(known, ", "))
	} else if err := node.Decode(&s.values); err != nil {
		line, cause := splitMessage(err)
		r.fail(line, "%s", cause)
	}
	s.keys = slices.Sorted(maps.Keys(s.values))
	for _, key := range s.keys {
		if r.problem == nil && !slices.ContainsFunc(known, func(k string) bool { return slices.Contains(s.spellings(k), key) }) {
			r.warnings = append(r.warnings, r.at(s.line(key), "unknown key %q is ignored", key).Error())
		}
	}
	return s
}

// spellings returns the key if the section has it, and else the keys that differ from it only in case.
func (s section) spellings(key string) []string {
	if _, exact := s.values[key]; exact {
		return []string{key}
	}
	return slices.DeleteFunc(slices.Clone(s.keys), func(k string) bool { return !strings.EqualFold(k, key) })
}

// line returns where a key is, or else where the section starts.
func (s section) line(key string) int {
	for pair := range slices.Chunk(s.node.Content, 2) {
		if slices.Contains(s.spellings(key), pair[0].Value) {
			return pair[0].Line
		}
	}
	return s.node.Line
}

// require fails, at the key's line, unless a condition holds.
func (s section) require(holds bool, key, format string, args ...any) {
	if !holds && s.problem == nil {
		s.fail(s.line(key), format, args...)
	}
}

// value returns a required key's value.
func (s section) value(key string) *yaml.Node {
	keys := s.spellings(key)
	s.require(len(keys) > 0, key, "%s lacks the key %q", s.title, key)
	s.require(len(keys) < 2, key, "the keys %q differ only in case", keys)
	node := s.values[cmp.Or(keys...)]
	return cmp.Or(node.Alias, &node)
}

// text returns a required scalar as it was written, so that an unquoted 1.0 stays "1.0".
func (s section) text(key string) string { return s.scalar(key, s.value(key)) }

func (s section) scalar(key string, node *yaml.Node) string {
	text := strings.TrimSpace(node.Value)
	s.require(node.Kind == yaml.ScalarNode, key, "%q must be a single value, not a list or a mapping", key)
	s.require(!isNull(node) && text != "", key, "%q is empty", key)
	s.require(!strings.ContainsFunc(text, unicode.IsControl), key, "%q contains a control character", key)
	s.require(!strings.ContainsRune(text, unicode.ReplacementChar), key, "%q is not valid text: save the file as UTF-8", key)
	return text
}

// optional reads a key that may be missing or null. A bad value rejects the file only under the key's exact
// spelling. Under another it gets a warning, as an unknown key does.
func optional[T int | string](s section, key string, read func(*yaml.Node) T) (value T) {
	if s.problem != nil || len(s.spellings(key)) == 0 {
		return value
	}
	if node := s.value(key); !isNull(node) {
		value = read(node)
	}
	if _, exact := s.values[key]; s.problem != nil && !exact {
		s.warnings, s.problem = append(s.warnings, s.problem.Error()+"; it is ignored"), nil
		return *new(T)
	}
	return value
}
