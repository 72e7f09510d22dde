package manifests

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

const cleanLayer = `file_format_version: 1.0.0
layer:
  name: budget
  library_path: /opt/libbudget.so
  description: Limits memory
`

var layerRejections = map[string]string{
	cleanYAML:                                `m.yaml:1: the manifest lacks the key "layer"`,
	edit(cleanLayer, " budget", " a:b"):      `m.yaml:3: name "a:b" must not contain a colon`,
	edit(cleanLayer, " budget", " a,b"):      `m.yaml:3: name "a,b" must not contain a comma`,
	edit(cleanLayer, "library_", "# "):       `m.yaml:3: "layer" lacks the key "library_path"`,
	edit(cleanLayer, "Limits memory", "[a]"): `m.yaml:5: "description" must be a single value`,
}

func TestLayerRejectionsGivePathLineAndCause(t *testing.T) {
	for text, want := range layerRejections {
		if got := layerKind.parse("m.yaml", []byte(text)); got.State != Rejected || !strings.HasPrefix(got.Reason, want) {
			t.Errorf("want %q, got %+v", want, got)
		}
	}
}

func TestADescriptionMayBeEmptyOrFolded(t *testing.T) {
	for value, want := range map[string]string{"": "", `""`: "", "~": "", ">\n    Limits\n    memory": "Limits memory", "|\n    Limits\n    memory": "Limits memory"} {
		if got := layerKind.parse("m.yaml", []byte(edit(cleanLayer, "Limits memory", value))); got.State != Enabled || got.Description != want {
			t.Errorf("%q: got %+v", value, got)
		}
	}
}

func TestLayerKeysInAnotherCase(t *testing.T) {
	want := Entry{Manifest: Manifest{Name: "budget", Path: "m.yaml", Library: "/opt/libbudget.so", Description: "Limits memory"}}
	text := edit(cleanLayer, "layer", "Layer", "name", "NAME", "library", "Library", "desc", "Desc")
	if got := layerKind.parse("m.yaml", []byte(text)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func mustBeSelectable(t *testing.T, entry Entry) {
	t.Helper()
	names := LayerNames(" , " + entry.Name + ":" + entry.Name)
	if _, err := FindLayer([]Entry{entry}, entry.Name); err != nil || !slices.Equal(names, []string{entry.Name}) {
		t.Errorf("%s cannot name %+v: %q, %v", EnvLayers, entry, names, err)
	}
}

// Whatever a YAML or JSON library writes for a layer reads back as that layer, which can be turned on.
func TestRandomLayerManifestsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pieces := []string{"a", "null", "1.0", "~", "é", "😀", "x y", "#", `"`, "'", `\`, "*", "&", "[", "{", "-", "<"}
	word := func() (text string) {
		for range 1 + random.IntN(4) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	for range 300 {
		want := Manifest{Name: word(), Library: "/" + word(), Description: word() + ": " + word()}
		file := map[string]map[string]string{"layer": {"name": want.Name, "library_path": want.Library, "description": want.Description}}
		asYAML, _ := yaml.Marshal(file)
		asJSON, _ := json.Marshal(file)
		for path, text := range map[string]string{
			"m.yaml": string(asYAML) + "file_format_version: 1\n", "m.json": `{"file_format_version": "1.0.0", ` + string(asJSON[1:]),
		} {
			for encoding, encode := range encodings {
				want.Path = path
				got := layerKind.parse(path, []byte(encode(text)))
				if !reflect.DeepEqual(got, Entry{Manifest: want}) {
					t.Fatalf("%s in %s: got %+v", text, encoding, got)
				}
				mustBeSelectable(t, got)
			}
		}
	}
}

func FuzzParseLayer(f *testing.F) {
	f.Add([]byte(cleanLayer), false)
	f.Add([]byte(`{"file_format_version": "1", "layer": {"name": " a ", "library_path": "b", "description": null}}`), true)
	for text := range layerRejections {
		f.Add([]byte(text), false)
	}
	located := regexp.MustCompile(`^m\.\w+:[1-9]\d*: .`)
	f.Fuzz(func(t *testing.T, data []byte, isJSON bool) {
		got := layerKind.parse(map[bool]string{false: "m.yaml", true: "m.json"}[isJSON], data)
		if got.State == Enabled && got.Library != "" {
			mustBeSelectable(t, got)
		} else if !located.MatchString(got.Reason) {
			t.Errorf("got %+v", got)
		}
	})
}
