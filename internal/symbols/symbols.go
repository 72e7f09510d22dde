// Package symbols says what is at an address of a program or library. Addresses are as the file knows them.
package symbols

import (
	"debug/dwarf"
	"debug/elf"
	"slices"

	"hipicd/internal/mangled"
)

// File is what a program or library tells about its code. Any part may be missing.
type File struct {
	all, exported []elf.Symbol
	debug         *dwarf.Data
}

// Place is a line of a function. Any part may be missing.
type Place struct {
	Function string
	File     string
	Line     int
}

// Read returns a File that knows nothing if the path cannot be read.
func Read(path string) (file File) {
	image, err := elf.Open(path)
	if err != nil {
		return file
	}
	defer image.Close()
	file.exported, _ = image.DynamicSymbols()
	if file.all, err = image.Symbols(); err != nil {
		file.all = file.exported
	}
	file.debug, _ = image.DWARF()
	return file
}

// Export returns the exported name of the function that holds an address, or "".
func (f File) Export(address uint64) string { return functionAt(f.exported, address) }

func functionAt(symbols []elf.Symbol, address uint64) string {
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && address-symbol.Value < symbol.Size {
			return mangled.Demangle(symbol.Name)
		}
	}
	return ""
}

// At returns the places of an address: that in the innermost inlined function first, and last that in the function whose
// code it is. There is at least one.
func (f File) At(address uint64) []Place {
	places := []Place{{Function: functionAt(f.all, address)}}
	if f.debug == nil {
		return places
	}
	entries := f.debug.Reader()
	unit, err := entries.SeekPC(address)
	if err != nil {
		return places
	}
	lines, err := f.debug.LineReader(unit)
	if lines == nil || err != nil {
		return places
	}
	file, line := lineAt(lines, address)
	for _, call := range f.inlinedCalls(entries, address) {
		caller, files := &places[len(places)-1], lines.Files()
		index, _ := call.Val(dwarf.AttrCallFile).(int64)
		if number, _ := call.Val(dwarf.AttrCallLine).(int64); uint64(index) < uint64(len(files)) && files[index] != nil {
			caller.File, caller.Line = files[index].Name, int(number)
		}
		places = append(places, Place{Function: f.nameOf(call)})
	}
	slices.Reverse(places)
	places[0].File, places[0].Line = file, line
	return places
}

// SeekPC wants the rows in the order of their addresses, which a unit with several sections lacks.
func lineAt(lines *dwarf.LineReader, address uint64) (file string, line int) {
	for row, next := (dwarf.LineEntry{EndSequence: true}), (dwarf.LineEntry{}); lines.Next(&next) == nil; row = next {
		if !row.EndSequence && row.Address <= address && address < next.Address && row.File != nil {
			return row.File.Name, row.Line
		}
	}
	return "", 0
}

// inlinedCalls reads the rest of a unit for those that hold an address, the outermost first.
func (f File) inlinedCalls(entries *dwarf.Reader, address uint64) (calls []*dwarf.Entry) {
	for {
		entry, err := entries.Next()
		if entry == nil || err != nil || entry.Tag == dwarf.TagCompileUnit {
			return calls
		}
		if entry.Tag != dwarf.TagInlinedSubroutine {
			continue
		}
		ranges, _ := f.debug.Ranges(entry) // without any it holds nothing
		if slices.ContainsFunc(ranges, func(r [2]uint64) bool { return r[0] <= address && address < r[1] }) {
			calls = append(calls, entry)
		}
	}
}

// nameOf follows an inlined call to its function, and that to its declaration.
func (f File) nameOf(entry *dwarf.Entry) string {
	const maxSteps = 4
	for range maxSteps {
		for _, attribute := range []dwarf.Attr{dwarf.AttrLinkageName, dwarf.AttrName} {
			if name, has := entry.Val(attribute).(string); has {
				return mangled.Demangle(name)
			}
		}
		next, has := entry.Val(dwarf.AttrAbstractOrigin).(dwarf.Offset)
		if !has {
			if next, has = entry.Val(dwarf.AttrSpecification).(dwarf.Offset); !has {
				break
			}
		}
		entries := f.debug.Reader()
		entries.Seek(next)
		if entry, _ = entries.Next(); entry == nil {
			break
		}
	}
	return ""
}
