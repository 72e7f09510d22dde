package object

// #include "debugger.h"
import "C"

import (
	"debug/elf"
	"encoding/binary"
	"os"
	"regexp"
	"slices"
	"unsafe"
)

// registration is an object that a debugger can see, even one that attaches later.
type registration struct{ entry *C.struct_hipicd_jit_entry }

func register(object []byte) registration {
	if len(object) == 0 {
		return registration{}
	}
	return registration{C.hipicd_jit_register(unsafe.Pointer(&object[0]), C.uint64_t(len(object)))}
}

func (r registration) cancel() {
	if r.entry != nil {
		C.hipicd_jit_unregister(r.entry)
	}
}

// forDebugger returns a copy of the object in which the sections have their addresses. If it has no DWARF to name its
// functions, their symbols do so. It returns nil if the object is damaged.
func (l *loader) forDebugger(object []byte, image *Image, names map[string]string) []byte {
	var header elf.Header64
	sections := make([]elf.Section64, len(l.Sections))
	if _, err := binary.Decode(object, binary.LittleEndian, &header); err != nil || header.Shoff > uint64(len(object)) {
		return nil
	}
	if _, err := binary.Decode(object[header.Shoff:], binary.LittleEndian, sections); err != nil {
		return nil
	}
	object = slices.Clone(object)
	for i, offset := range l.offsets {
		sections[i].Addr = uint64(image.start()) + uint64(offset)
	}
	if lines := l.Section(".debug_line"); lines == nil {
		object = l.rename(object, sections, names)
	} else if lines.Offset <= uint64(len(object)) {
		postponePrologueEnds(object[lines.Offset:])
	}
	if _, err := binary.Encode(object[header.Shoff:], binary.LittleEndian, sections); err != nil {
		return nil
	}
	return object
}

// rename appends a longer copy of the symbols' names to the object.
func (l *loader) rename(object []byte, sections []elf.Section64, names map[string]string) []byte {
	table := l.SectionByType(elf.SHT_SYMTAB) // Symbols has read it, and the strings that it links to
	text, _ := l.Sections[table.Link].Data()
	for i, s := range l.symbols {
		// A name is the first field of a symbol, and Symbols leaves out the first symbol.
		if at := table.Offset + uint64(i+1)*elf.Sym64Size; names[s.Name] != "" && at+4 <= uint64(len(object)) {
			binary.LittleEndian.PutUint32(object[at:], uint32(len(text)))
			text = append(append(text, names[s.Name]...), 0)
		}
	}
	sections[table.Link].Off, sections[table.Link].Size = uint64(len(object)), uint64(len(text))
	return append(object, text...)
}

var tracer, debugger = regexp.MustCompile(`\nTracerPid:\s*([1-9]\d*)`), regexp.MustCompile(`gdb|lldb`)

// UnderDebugger reports whether a debugger is attached to the process. Other tracers, such as strace, do not count.
func UnderDebugger() bool {
	status, _ := os.ReadFile("/proc/self/status") // what cannot be read has no match
	process := tracer.FindSubmatch(status)
	if process == nil {
		return false
	}
	name, _ := os.ReadFile("/proc/" + string(process[1]) + "/comm")
	return debugger.Match(name)
}
