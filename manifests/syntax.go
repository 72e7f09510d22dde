package manifests

import (
	"bytes"
	"errors"
	"io"

	"github.com/tailscale/hujson"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxValues bounds a manifest's keys and values with aliases expanded. A real one has a dozen.
const maxValues = 1000

// parseTree reads a file of either syntax into one kind of tree.
func parseTree(path string, data []byte) (*yaml.Node, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	if extension(path) == ".json" {
		return parseJSON(text)
	}
	return parseYAML(text)
}

func parseYAML(text []byte) (*yaml.Node, error) {
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, atLine(1, "the manifest is empty")
		case errors.Is(err, io.EOF):
			if countValues(root, 0) > maxValues {
				return nil, atLine(root.Line, "more than %d values once aliases are expanded", maxValues)
			}
			return root, nil
		case err != nil:
			return nil, syntaxError("YAML", text, err)
		case isNull(document.Content[0]):
		case root != nil:
			return nil, atLine(document.Line, "a second YAML document: put each driver in its own file")
		default:
			root = document.Content[0]
		}
	}
}

// countValues adds a tree's size to count, and stops soon after maxValues.
func countValues(node *yaml.Node, count int) int {
	if count++; count > maxValues {
		return count
	}
	if node.Alias != nil {
		return countValues(node.Alias, count)
	}
	for _, child := range node.Content {
		count = countValues(child, count)
	}
	return count
}

func parseJSON(text []byte) (*yaml.Node, error) {
	// The parser recurses without limit, so bound its depth first.
	if bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{")) > maxValues {
		return nil, atLine(1, "more than %d values", maxValues)
	}
	// A comment on the last line needs a line end.
	value, err := hujson.Parse(append(text, '\n'))
	if err != nil {
		return nil, syntaxError("JSON", text, err)
	}
	count := 0
	for range value.All() {
		count++
	}
	if count > maxValues {
		return nil, atLine(1, "more than %d values", maxValues)
	}
	return jsonNode(text, value), nil
}

// jsonNode converts a JSON value. A manifest has no use for an array's elements.
func jsonNode(text []byte, value hujson.Value) *yaml.Node {
	node := &yaml.Node{Line: 1 + bytes.Count(text[:value.StartOffset], []byte("\n"))}
	switch v := value.Value.(type) {
	case *hujson.Object:
		node.Kind = yaml.MappingNode
		for _, member := range v.Members {
			node.Content = append(node.Content, jsonNode(text, member.Name), jsonNode(text, member.Value))
		}
	case *hujson.Array:
		node.Kind = yaml.SequenceNode
	case hujson.Literal:
		node.Kind, node.Value = yaml.ScalarNode, v.String()
		if v.Kind() == '"' {
			node.Tag = "!!str"
		}
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }
