package dispatch

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

// Drivers that were built against the public header count on each slot staying where it is.
func TestTheTableOnlyGrowsAtItsEnd(t *testing.T) {
	const slots, digest = 460, "c328987b43baa6d0"
	api, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, f := range api.Functions[:min(slots, len(api.Functions))] {
		names = append(names, f.Name)
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(names, " ")))); got != digest {
		t.Errorf("the first %d functions of api.yaml have changed: add new ones at the end", slots)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for entry, want := range map[string]string{
		"f: {node: b}":                                                   `unknown version node "b"`,
		"f: {node: a, rout: x}":                                          "rout",
		"f: {node: a, route: x}":                                         "no parameter is named x",
		"f: {node: a, params: 'in[n] int* x'}":                           "no parameter is named n",
		"f: {node: a, params: int* x}":                                   "x needs a role",
		"f: {node: a, params: int}":                                      `cannot read the parameter "int"`,
		"f: {node: a, by: nobody}":                                       "unknown implementer",
		"f: {node: a, fallback: true, calls: g()}":                       "both",
		"f: {node: a, abi5_tracer_id: 1}":                                "without `abi5_names`",
		"f: {node: a, tracer_id: 1}\n  g: {node: a, tracer_id: 1}":       "f and g both have the tracer id 1",
		"f: {node: a}\n  f: {node: a}":                                   "f is listed twice",
		"f: {node: a, spt: a}\n  f_spt: {node: a}":                       "f_spt is exported twice",
		"f: {node: a}\nrocm5_symbols: {3: [g]}":                          "g, a symbol of ROCm 5.3, is not exported",
		"f: {node: a}\nenums: {e: {abi5: [until: 4, until: 3]}}":         "`until` must rise",
		"f: {node: a}\nenums: {e: {abi5: [{until: 2, values: {v: 1}}]}}": "e has no value v",
		"f: {node: a}\nstructs: {s: {fields: [int []]}}":                 "yaml",
	} {
		if _, err := parse([]byte("nodes: [a]\nfunctions:\n  " + entry)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", entry, err, want)
		}
	}
}

func TestParamsAreReadAsWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 500 {
		var want Params
		var texts []string
		for range 1 + random.IntN(4) {
			p := Param{
				Role:   Role(pick("in", "out", "inout", "address", "consumed", "opaque")),
				Length: pick("", "n", "*count"),
				Type:   Type(pick("", "const ") + pick("int", "unsigned long long", "inner_t") + pick("", "*", "**")),
				Name:   pick("in", "out", "value2"),
			}
			want = append(want, p)
			texts = append(texts, string(p.Role)+strings.TrimSuffix("["+p.Length+"]", "[]")+" "+string(p.Type)+" "+p.Name)
		}
		var got Params
		if err := got.UnmarshalYAML(&yaml.Node{Value: strings.Join(texts, ", ")}); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%q gave %v, %v", texts, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("nodes: [a]\nfunctions:\n  f: {node: a, params: 'out[n] int* x, int n', route: x}\n" +
		"structs:\n  s:\n    fields:\n      - int a[2]\n      - {union: u, fields: [char c]}\n")
	f.Add("<<: {}\n[a]: b\n")
	f.Add("functions: {f: {}}")
	f.Fuzz(func(t *testing.T, text string) {
		api, err := parse([]byte(text))
		if err != nil {
			return
		}
		for _, e := range api.Exports() {
			if !slices.Contains(api.Nodes, e.Node) {
				t.Errorf("%s was accepted with the node %q", e.Name, e.Node)
			}
		}
	})
}
