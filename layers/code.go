package layers

import (
	"fmt"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
	"hipicd/internal/log"
	"hipicd/internal/symbols"
)

var codeFiles = struct {
	sync.Mutex
	byPath map[string]symbols.File
}{byPath: map[string]symbols.File{}}

// describeCode names the function, source line and file of an address, which that file knows as linked.
func describeCode(address hip.Address, linked uint64) string {
	path := dl.FileAt(address)
	codeFiles.Lock()
	defer codeFiles.Unlock()
	file, known := codeFiles.byPath[path]
	if !known {
		file = symbols.Read(path)
		codeFiles.byPath[path] = file
	}
	places, text := file.At(linked), ""
	if function := places[len(places)-1].Function; function != "" {
		text = function + " "
	}
	if inner := places[0]; inner.File != "" {
		text += fmt.Sprintf("at %s:%d ", inner.File, inner.Line)
	}
	return log.Text(fmt.Sprintf("%s(%s+%#x)", text, path, linked))
}
