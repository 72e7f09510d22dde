// Command gen writes the files that are generated from api.yaml. Its argument is the project's root.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"strings"

	"hipicd/dispatch"
)

// output is a file being written from the API description.
type output struct {
	*dispatch.API
	bytes.Buffer
}

// line writes one formatted line.
func (o *output) line(format string, args ...any) { fmt.Fprintf(o, format+"\n", args...) }

var outputs = map[string]func(*output){
	"docs/coverage.md":                     (*output).coverage,
	"dispatch/include/hipicd/types.gen.h":  (*output).cTypes,
	"dispatch/include/hipicd/table.gen.h":  (*output).cTable,
	"dispatch/include/hipicd/abi5.gen.h":   (*output).abi5,
	"dispatch/hip/types.gen.go":            (*output).goTypes,
	"shim/table.gen.c":                     (*output).shimTable,
	"shim/exports.gen.c":                   (*output).exports,
	"shim/libamdhip64.gen.map":             (*output).versionScript,
	"shim/libhiprtc.gen.map":               (*output).rtcVersionScript,
	"layers/calls/calls.gen.c":             (*output).layerCalls,
	"shim/rtc/dispatch.gen.go":             (*output).rtcDispatch,
	"icd/composite/api_names.gen.c":        (*output).apiNames,
	"dispatch/loader.gen.h":                (*output).loaderHeader,
	"icd/router/table.gen.c":               (*output).router,
	"drivers/forward/wrappers/table.gen.c": (*output).wrappers,
	"drivers/forward/names.gen.go":         (*output).slotNames,
	"drivers/core/thunks/table.gen.c":      (*output).thunks,
	"drivers/core/dispatch.gen.go":         (*output).goDispatch,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen ROOT")
	}
	api, err := dispatch.Load()
	if err != nil {
		log.Fatalf("api.yaml: %v", err)
	}
	for name, write := range outputs {
		if err := generate(filepath.Join(os.Args[1], name), api, write); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func generate(path string, api *dispatch.API, write func(*output)) (err error) {
	const notice = "Code generated from dispatch/api.yaml. DO NOT EDIT."
	o := &output{API: api}
	switch filepath.Ext(path) {
	case ".map":
		o.line("# %s\n", notice)
	case ".md":
		o.line("<!-- %s -->\n", notice)
	default:
		o.line("// %s\n", notice)
	}
	write(o)
	text := o.Bytes()
	if strings.HasSuffix(path, ".go") {
		if text, err = format.Source(text); err != nil {
			return err
		}
	}
	return os.WriteFile(path, text, 0o644)
}

// join formats each item and puts commas between them.
func join[T any](items []T, format func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = format(item)
	}
	return strings.Join(parts, ", ")
}
