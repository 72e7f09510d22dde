// Command gen writes the Level Zero bindings for names.yaml. It runs in the driver's folder.
package main

import (
	"bytes"
	_ "embed"
	"go/format"
	"log"
	"os"
	"strings"

	"gopkg.in/yaml.v3"
)

//go:embed names.yaml
var namesYAML []byte

// names is the content of names.yaml.
type names struct {
	Functions, Optional, Structs, Constants []string

	CalledFromC []string `yaml:"called_from_c"`
	GoPointers  []string `yaml:"go_pointers"`
}

func main() {
	log.SetFlags(0)
	var wanted names
	decoder := yaml.NewDecoder(bytes.NewReader(namesYAML))
	decoder.KnownFields(true)
	check(decoder.Decode(&wanted))
	h, err := parseHeader(wanted.Constants)
	check(err)

	g := &generator{header: h, names: wanted, goTypes: map[string]string{}}
	write("api.gen.go", g.goFunctions()) // first, since it finds the types that are needed
	write("types.gen.go", g.goTypesAndConstants())
	write("launch.gen.h", g.cHeader())
}

func write(path, text string) {
	content := []byte("// Code generated from ze_api.h and gen/names.yaml. DO NOT EDIT.\n\n" + text)
	if strings.HasSuffix(path, ".go") {
		var err error
		content, err = format.Source(content)
		check(err)
	}
	check(os.WriteFile(path, content, 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
