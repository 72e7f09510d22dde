package manifests

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

var (
	registry = Registry{
		Backends: []Backend{"opencl", "level-zero", "hip"},
		BuiltIns: []Manifest{{Name: "opencl", Backend: "opencl"}, {Name: "level-zero", Backend: "level-zero"}},
	}
	driverKind = registry.driverKind()
)

const cleanYAML = `file_format_version: 1.0.0
ICD:
  name: pocl
  backend: opencl
  library_path: /opt/libpocl.so.2
  priority: 10
`

const cleanJSON = `{
  "file_format_version": "1.0.0",
  "ICD": {
    "name": "pocl",
    "backend": "opencl",
    "library_path": "/opt/libpocl.so.2",
    "priority": 10
  }
}
`

func edit(text string, oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(text) }

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
}

// encodings are the ways in which editors save the same text.
var encodings = map[string]func(string) string{
	"plain":    func(text string) string { return text },
	"BOM":      func(text string) string { return "\uFEFF" + text },
	"CRLF":     func(text string) string { return edit(text, "\n", "\r\n") },
	"UTF-16LE": utf16(unicode.LittleEndian),
	"UTF-16BE": utf16(unicode.BigEndian),
}

// spellings all mean what the clean files do.
var spellings = map[string]string{
	"clean.yaml":      cleanYAML,
	"short.yml":       cleanYAML,
	"UPPER.YAML":      cleanYAML,
	"comments.yaml":   "# PoCL\n" + edit(cleanYAML, "opencl", "opencl # the API"),
	"markers.yaml":    "---\n" + cleanYAML + "---\n",
	"case.yaml":       edit(cleanYAML, "opencl", "OpenCL"),
	"keys.yaml":       edit(cleanYAML, "file_", "File_", "ICD", "icd", "name", "Name", "backend", "BACKEND", "_path", "_Path", "prio", "Prio"),
	"keys.json":       edit(cleanJSON, "file_", "FILE_", "ICD", "Icd", "name", "NAME", "prio", "Prio"),
	"float.yaml":      edit(cleanYAML, "1.0.0", "1.0"),
	"major.yaml":      edit(cleanYAML, "1.0.0", "1"),
	"minor.yaml":      edit(cleanYAML, "1.0.0", "1.7.2"),
	"leading-0.yaml":  edit(cleanYAML, "10", "010"),
	"merge.yaml":      edit(cleanYAML, "name: pocl", "<<: {name: pocl}"),
	"json.yaml":       cleanJSON,
	"clean.json":      cleanJSON,
	"UPPER.JSON":      "// PoCL\n" + cleanJSON,
	"tabs.json":       edit(cleanJSON, "  ", "\t"),
	"comments.json":   edit(cleanJSON, `"ICD"`, `/* a // b */ "ICD"`) + "// the end",
	"comma.json":      edit(cleanJSON, "10", "10,"),
	"escapes.json":    edit(cleanJSON, "/", `\/`, `"pocl"`, `"\u0070ocl"`),
	"float.json":      edit(cleanJSON, `"1.0.0"`, "1.0", "10", "10.0"),
	"quoted-int.json": edit(cleanJSON, "10", `"10"`),
}

func TestSpellingsReadAsTheCleanFile(t *testing.T) {
	for path, text := range spellings {
		for encoding, encode := range encodings {
			want := Entry{Manifest: Manifest{Name: "pocl", Backend: "opencl", Path: path, Library: "/opt/libpocl.so.2", Priority: 10}}
			if got := driverKind.parse(path, []byte(encode(text))); !reflect.DeepEqual(got, want) {
				t.Errorf("%s in %s: got %+v", path, encoding, got)
			}
		}
	}
}

func aliasBomb() string {
	bomb := cleanYAML + "a0: &a0 [x, x]\n"
	for i := range 60 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return bomb
}

var rejections = []struct{ path, text, reason string }{
	{"m.yaml", "", "m.yaml:1: the manifest is empty"},
	{"m.json", "", "m.json:1: invalid JSON"},
	{"m.yaml", "libpocl.so.2\n", "m.yaml:1: the manifest must be a mapping"},
	{"m.json", "[" + cleanJSON + "]", "m.json:1: the manifest must be a mapping"},
	{"m.yaml", edit(cleanYAML, "1.0.0", "2.0.0"), "m.yaml:1: file_format_version 2.0.0 is not supported"},
	{"m.json", edit(cleanJSON, "1.0.0", "10"), "m.json:2: file_format_version 10 is not supported"},
	{"m.yaml", edit(cleanYAML, "1.0.0", "new"), `m.yaml:1: file_format_version "new" is not a version`},
	{"m.yaml", edit(cleanYAML, "file_", "# "), `m.yaml:2: the manifest lacks the key "file_format_version"`},
	{"m.yaml", "file_format_version: 1\n", `m.yaml:1: the manifest lacks the key "ICD"`},
	{"m.yaml", edit(cleanYAML, "  ", ""), `m.yaml:2: "ICD" must be a mapping`},
	{"m.yaml", edit(cleanYAML, "backend", "# "), `m.yaml:3: "ICD" lacks the key "backend"`},
	{"m.json", edit(cleanJSON, "library_path", "library"), `m.json:3: "ICD" lacks the key "library_path"`},
	{"m.yaml", edit(cleanYAML, "opencl", "cuda"), `m.yaml:4: unknown backend "cuda"`},
	{"m.yaml", edit(cleanYAML, "opencl", "[opencl]"), `m.yaml:4: "backend" must be a single value`},
	{"m.yaml", edit(cleanYAML, " pocl", ""), `m.yaml:3: "name" is empty`},
	{"m.json", edit(cleanJSON, `"pocl"`, "null"), `m.json:4: "name" is empty`},
	{"m.yaml", edit(cleanYAML, " pocl", " a,b"), `m.yaml:3: name "a,b" must not contain a comma`},
	{"m.json", edit(cleanJSON, ".so", `\u0000`), `m.json:6: "library_path" contains a control character`},
	{"m.yaml", edit(cleanYAML, "opt", "caf\xe9"), `m.yaml:5: "library_path" is not valid text`},
	{"m.yaml", edit(cleanYAML, "10", "1.5"), `m.yaml:6: priority "1.5" is not a whole number`},
	{"m.yaml", edit(cleanYAML, "10", "4294967296"), "m.yaml:6: priority 4294967296 does not fit"},
	{"m.yaml", cleanYAML + "  name: other\n", `m.yaml:7: mapping key "name" already defined at line 3`},
	{"m.json", edit(cleanJSON, "priority", "name"), `m.json:7: mapping key "name" already defined at line 4`},
	{"m.yaml", cleanYAML + "---\n" + cleanYAML, "m.yaml:7: a second YAML document"},
	{"m.yaml", edit(cleanYAML, "  name", "\tname"), "m.yaml:3: invalid YAML: the line is indented with a tab"},
	{"m.yaml", edit(cleanYAML, "  lib", "\tlib"), "m.yaml:5: invalid YAML: the line is indented with a tab"},
	{"m.yaml", edit(cleanYAML, "  lib", "\n \tlib"), "m.yaml:6: invalid YAML: the line is indented with a tab"},
	{"m.yaml", edit(cleanYAML, "opencl", `"opencl"`, "  lib", "\tlib"), "m.yaml:5: invalid YAML: the line is indented with a tab"},
	{"m.yaml", edit(cleanYAML, " 1.0.0", "\u00a01.0.0"), "m.yaml:2: invalid YAML: mapping values are not allowed in this context (line 1 has a no-break space"},
	{"m.yaml", edit(cleanYAML, " pocl", " @pocl"), `m.yaml:3: invalid YAML: found character that cannot start any token, at or after "  name: @pocl"`},
	{"m.yaml", edit(cleanYAML, "name: pocl", "Name: a\n  NAME: b"), `m.yaml:3: the keys ["NAME" "Name"] differ only in case`},
	{"m.yaml", edit(cleanYAML, "backend: opencl", "Backend: cuda"), `m.yaml:4: unknown backend "cuda"`},
	{"m.yaml", cleanYAML + "  <<: {a: b}\n  [c]: d\n", `m.yaml:3: a key of "ICD" is a list or a mapping`},
	{"m.json", edit(cleanJSON, `"pocl",`, `"pocl"`), "m.json:5: invalid JSON"},
	{"m.yaml", aliasBomb(), "m.yaml:1: more than 1000 values"},
	{"m.yaml", cleanYAML + "loop: &loop [*loop]\n", "m.yaml:1: more than 1000 values"},
	{"m.json", strings.Repeat("[", 5000), "m.json:1: more than 1000 values"},
	{"m.json", "{" + strings.Repeat(`"a":1,`, 5000) + "}", "m.json:1: more than 1000 values"},
}

func TestRejectionsGivePathLineAndCause(t *testing.T) {
	for _, c := range rejections {
		if got := driverKind.parse(c.path, []byte(c.text)); got.State != Rejected || !strings.HasPrefix(got.Reason, c.reason) {
			t.Errorf("want %q, got %+v", c.reason, got)
		}
	}
}

func TestUnknownKeysWarn(t *testing.T) {
	got := driverKind.parse("m.yaml", []byte(cleanYAML+"  priorty: 3\nnotes:\n  - one\n"))
	want := []string{`m.yaml:8: unknown key "notes" is ignored`, `m.yaml:7: unknown key "priorty" is ignored`}
	if got.State != Enabled || got.Priority != 10 || !slices.Equal(got.Warnings, want) {
		t.Errorf("got %+v", got)
	}
}

func TestKeysThatDifferOnlyInCase(t *testing.T) {
	for keys, want := range map[string]struct {
		priority int
		warning  string
	}{
		"priority: 1\n  Priority: 2": {1, `m.yaml:7: unknown key "Priority" is ignored`},
		"Priority: 2\n  priority: 1": {1, `m.yaml:6: unknown key "Priority" is ignored`},
		"Priority: 1\n  PRIORITY: 2": {0, `m.yaml:6: the keys ["PRIORITY" "Priority"] differ only in case; it is ignored`},
		"Priority: high":             {0, `m.yaml:6: priority "high" is not a whole number; it is ignored`},
		"NAME: other":                {0, `m.yaml:6: unknown key "NAME" is ignored`},
	} {
		got := driverKind.parse("m.yaml", []byte(edit(cleanYAML, "priority: 10", keys)))
		if got.State != Enabled || got.Name != "pocl" || got.Priority != want.priority || !slices.Equal(got.Warnings, []string{want.warning}) {
			t.Errorf("%q: got %+v", keys, got)
		}
	}
}

// Whatever a YAML or JSON library writes for a manifest reads back as that manifest.
func TestRandomManifestsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "null", "1.0", "~", "é", "😀", "x y", "#", `"`, "'", `\`, ":", "*", "&", "[", "{", "-", "<"}
	word := func() (text string) {
		for range 1 + random.IntN(4) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	type icd struct {
		Name     string  `json:"name" yaml:"name"`
		Backend  Backend `json:"backend" yaml:"backend"`
		Library  string  `json:"library_path" yaml:"library_path"`
		Priority int     `json:"priority,omitempty" yaml:"priority,omitempty"`
	}
	type file struct {
		ICD     icd    `json:"ICD" yaml:"ICD"`
		Version string `json:"file_format_version" yaml:"file_format_version"`
	}
	for range 300 {
		in := icd{word(), registry.Backends[random.IntN(3)], "/" + word() + "//" + word(), random.IntN(21) - 10}
		asYAML, _ := yaml.Marshal(file{in, "1.0.0"})
		asJSON, _ := json.MarshalIndent(file{in, "1.0.0"}, "", "\t")
		for path, text := range map[string][]byte{"m.yaml": asYAML, "m.json": asJSON} {
			for encoding, encode := range encodings {
				want := Entry{Manifest: Manifest{Name: in.Name, Backend: in.Backend, Path: path, Library: in.Library, Priority: in.Priority}}
				if got := driverKind.parse(path, []byte(encode(string(text)))); !reflect.DeepEqual(got, want) {
					t.Fatalf("%s in %s: got %+v", text, encoding, got)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for path, text := range spellings {
		f.Add([]byte(text), extension(path) == ".json")
	}
	for _, c := range rejections {
		f.Add([]byte(c.text), c.path == "m.json")
	}
	located := regexp.MustCompile(`^m\.\w+:[1-9]\d*: .`)
	f.Fuzz(func(t *testing.T, data []byte, isJSON bool) {
		got := driverKind.parse(map[bool]string{false: "m.yaml", true: "m.json"}[isJSON], data)
		complete := got.Name != "" && got.Backend != "" && got.Library != "" && got.Reason == ""
		if got.State == Enabled && !complete || got.State != Enabled && !located.MatchString(got.Reason) {
			t.Errorf("got %+v", got)
		}
	})
}
