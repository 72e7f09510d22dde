package manifests

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"
)

// maxValues bounds a manifest's keys and values with aliases expanded. A real one has a dozen.
const maxValues = 1000

// tree reads a file of either syntax into one kind of tree.
func (r *reader) tree(data []byte) (*yaml.Node, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, r.at(1, "%v", err)
	} else if extension(r.path) == ".json" {
		return r.jsonTree(text)
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, r.at(1, "the manifest is empty")
		case errors.Is(err, io.EOF) && countValues(root, 0) > maxValues:
			return nil, r.at(root.Line, "more than %d values once aliases are expanded", maxValues)
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, r.syntaxError("YAML", text, err)
		case isNull(document.Content[0]):
		case root != nil:
			return nil, r.at(document.Line, "a second YAML document: put each driver in its own file")
		default:
			root = document.Content[0]
		}
	}
}

// countValues adds a tree's size to count, and stops soon after maxValues.
func countValues(node *yaml.Node, count int) int {
	if count++; count <= maxValues && node.Alias != nil {
		return countValues(node.Alias, count)
	}
	for i := 0; i < len(node.Content) && count <= maxValues; i++ {
		count = countValues(node.Content[i], count)
	}
	return count
}

func (r *reader) jsonTree(text []byte) (*yaml.Node, error) {
	// The parser recurses without limit, so bound its depth first.
	if bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{")) <= maxValues {
		value, err := hujson.Parse(append(text, '\n')) // a comment on the last line needs a line end
		if err != nil {
			return nil, r.syntaxError("JSON", text, err)
		} else if len(slices.Collect(value.All())) <= maxValues {
			return jsonNode(text, value), nil
		}
	}
	return nil, r.at(1, "more than %d values", maxValues)
}

// jsonNode converts a JSON value. A manifest has no use for an array's elements.
func jsonNode(text []byte, value hujson.Value) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode, Line: 1 + bytes.Count(text[:value.StartOffset], []byte("\n"))}
	switch v := value.Value.(type) {
	case *hujson.Object:
		node.Kind = yaml.MappingNode
		for _, member := range v.Members {
			node.Content = append(node.Content, jsonNode(text, member.Name), jsonNode(text, member.Value))
		}
	case hujson.Literal:
		node.Kind, node.Value = yaml.ScalarNode, v.String()
		if v.Kind() == '"' {
			node.Tag = "!!str"
		}
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

var (
	parserMessage = regexp.MustCompile(`^(?:(?:yaml|hujson): )?(?:unmarshal errors:\s+)?(?:line (\d+)(?:, column \d+)?: )?(.*)`)
	tabIndent     = regexp.MustCompile(`^ *\t`)
)

// splitMessage takes the line out of either parser's message. YAML's leaves out a line number of 1.
func splitMessage(err error) (line int, cause string) {
	parts := parserMessage.FindStringSubmatch(err.Error())
	line, _ = strconv.Atoi(parts[1])
	return max(line, 1), parts[2]
}

// syntaxError quotes the line, which shows up what an editor hides: tabs and odd spaces.
func (r *reader) syntaxError(format string, text []byte, err error) error {
	line, cause := splitMessage(err)
	lines := strings.Split(strings.TrimRight(string(text), "\r\n"), "\n")
	line = min(line, len(lines))
	// The parser meets a tab either where a token should start, or as it reads on from an earlier line's value.
	tab := slices.IndexFunc(lines[line-1:], tabIndent.MatchString)
	if tab == 0 && strings.Contains(cause, "cannot start any token") || tab >= 0 && strings.Contains(cause, "a tab character") {
		return r.at(line+tab, "invalid YAML: the line is indented with a tab: use spaces")
	}
	if i := slices.IndexFunc(lines[:line], func(l string) bool { return strings.Contains(l, "\u00a0") }); i >= 0 {
		cause += fmt.Sprintf(" (line %d has a no-break space, which is no space to %s)", i+1, format)
	}
	return r.at(line, "invalid %s: %s, at or after %.80q", format, cause, strings.TrimRight(lines[line-1], "\r"))
}
