package layers

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
	"hipicd/internal/log"
	"hipicd/internal/mangled"
)

// codeFile is what a program or library tells about its code. Either part may be missing.
type codeFile struct {
	symbols []elf.Symbol
	debug   *dwarf.Data
}

var codeFiles = struct {
	sync.Mutex
	byPath map[string]codeFile
}{byPath: map[string]codeFile{}}

// describeCode names the function, source line and file of an address, which that file knows as linked.
func describeCode(address hip.Address, linked uint64) string {
	path := dl.FileAt(address)
	codeFiles.Lock()
	defer codeFiles.Unlock()
	file, known := codeFiles.byPath[path]
	if !known {
		file = readCodeFile(path)
		codeFiles.byPath[path] = file
	}
	return log.Text(fmt.Sprintf("%s%s(%s+%#x)", file.function(linked), file.line(linked), path, linked))
}

func readCodeFile(path string) (file codeFile) {
	image, err := elf.Open(path)
	if err != nil {
		return file
	}
	defer image.Close()
	if file.symbols, err = image.Symbols(); err != nil {
		file.symbols, _ = image.DynamicSymbols()
	}
	file.debug, _ = image.DWARF()
	return file
}

func (f codeFile) function(address uint64) string {
	for _, symbol := range f.symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && address-symbol.Value < symbol.Size {
			return mangled.Demangle(symbol.Name) + " "
		}
	}
	return ""
}

func (f codeFile) line(address uint64) string {
	if f.debug == nil {
		return ""
	}
	unit, err := f.debug.Reader().SeekPC(address)
	if err != nil {
		return ""
	}
	lines, err := f.debug.LineReader(unit)
	if lines == nil || err != nil {
		return ""
	}
	// SeekPC wants the rows in the order of their addresses, which a unit with several sections lacks.
	for row, next := (dwarf.LineEntry{EndSequence: true}), (dwarf.LineEntry{}); lines.Next(&next) == nil; row = next {
		if !row.EndSequence && row.Address <= address && address < next.Address && row.File != nil {
			return fmt.Sprintf("at %s:%d ", row.File.Name, row.Line)
		}
	}
	return ""
}
