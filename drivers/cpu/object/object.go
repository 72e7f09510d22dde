// Package object loads an x86-64 ELF object into this process. It needs no linker, no file that may be executed, and not
// the dynamic loader, whose lock a program holds while its libraries' constructors launch kernels.
package object

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
)

// Image is a loaded object. It has code and constants, and no variables.
type Image struct {
	Entry hip.Address
	// FrameBytes is the sum of its functions' stack frames, from -fstack-size-section.
	FrameBytes int
	memory     []byte
	registration
	inPerfMap bool
}

// A stub jumps to an import through the address that follows its instruction.
const stubSize, stubAddress = 16, 8

var stubCode = []byte{0xff, 0x25, 2, 0, 0, 0} // jmp *2(%rip)

type loader struct {
	*elf.File
	symbols []elf.Symbol
	offsets map[elf.SectionIndex]int
	stubs   map[string]int
	memory  []byte
}

// Load places an object in memory. resolve gives the address of each function that it imports, or 0.
// names gives what debuggers and profilers are to call the functions that it defines.
func Load(object []byte, entry string, names map[string]string, resolve func(name string) hip.Address) (*Image, error) {
	file, err := elf.NewFile(bytes.NewReader(object))
	if err != nil {
		return nil, err
	}
	l := loader{File: file, offsets: map[elf.SectionIndex]int{}, stubs: map[string]int{}}
	if l.symbols, err = file.Symbols(); err != nil {
		return nil, err
	}
	if l.memory, err = unix.Mmap(-1, 0, l.layOut(), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS); err != nil {
		return nil, err
	}
	image := &Image{memory: l.memory}
	if err = l.fill(image, entry, resolve); err == nil {
		err = unix.Mprotect(l.memory, unix.PROT_READ|unix.PROT_EXEC)
	}
	if err != nil {
		image.Release()
		return nil, err
	}
	image.registration, image.inPerfMap = register(l.forDebugger(object, image, names)), l.tellPerf(image, names)
	return image, nil
}

// Bytes returns the memory of its code and constants.
func (i *Image) Bytes() []byte { return i.memory }

// Release unmaps an image that nothing runs. Its addresses stay taken if a tool may still go by them: perf's map has no
// times, and gdb keeps the breakpoints of an object that has gone.
func (i *Image) Release() {
	if i.cancel(); i.inPerfMap || UnderDebugger() {
		_ = unix.Madvise(i.memory, unix.MADV_DONTNEED)
	} else {
		_ = unix.Munmap(i.memory)
	}
}

func (l *loader) layOut() (size int) {
	for _, s := range l.symbols {
		if s.Section == elf.SHN_UNDEF {
			l.stubs[s.Name], size = size, size+stubSize
		}
	}
	for i, s := range l.Sections {
		if s.Flags&elf.SHF_ALLOC != 0 {
			align := int(min(max(s.Addralign, 1), uint64(os.Getpagesize())))
			l.offsets[elf.SectionIndex(i)] = (size + align - 1) / align * align
			size = l.offsets[elf.SectionIndex(i)] + int(min(s.Size, math.MaxInt32))
		}
	}
	return size
}

func (i *Image) start() hip.Address { return hip.Address(unsafe.Pointer(&i.memory[0])) }

func (l *loader) fill(image *Image, entry string, resolve func(string) hip.Address) error {
	for _, s := range l.symbols {
		if s.Section == elf.SHN_UNDEF {
			target := resolve(s.Name)
			if target == 0 {
				return fmt.Errorf("no library has the function %s", s.Name)
			}
			copy(l.memory[l.stubs[s.Name]:], stubCode)
			binary.LittleEndian.PutUint64(l.memory[l.stubs[s.Name]+stubAddress:], uint64(target))
		} else if section, loaded := l.offsets[s.Section]; loaded && s.Name == entry && s.Value < l.Sections[s.Section].Size {
			image.Entry = image.start() + hip.Address(section) + hip.Address(s.Value)
		}
	}
	for _, step := range []func(*Image, elf.SectionIndex, []byte) error{l.copySection, l.relocate} {
		for i, s := range l.Sections {
			data, err := s.Data()
			if err == nil {
				err = step(image, elf.SectionIndex(i), data)
			}
			if err != nil {
				return fmt.Errorf("section %s: %w", s.Name, err)
			}
		}
	}
	if image.Entry == 0 {
		return errors.New("the object lacks " + entry)
	}
	return nil
}

func (l *loader) copySection(image *Image, i elf.SectionIndex, data []byte) error {
	if offset, loaded := l.offsets[i]; loaded {
		copy(l.memory[offset:], data)
	}
	const addressSize = 8
	for l.Sections[i].Name == ".stack_sizes" && len(data) > addressSize {
		size, n := binary.Uvarint(data[addressSize:])
		if n <= 0 {
			return errors.New("a size is cut short")
		}
		image.FrameBytes, data = image.FrameBytes+int(size), data[addressSize+n:]
	}
	return nil
}

func (l *loader) relocate(_ *Image, i elf.SectionIndex, data []byte) error {
	section, loaded := l.offsets[elf.SectionIndex(l.Sections[i].Info)]
	if l.Sections[i].Type != elf.SHT_RELA || !loaded { //nolint:misspell // ELF's name
		return nil
	}
	relocations := make([]elf.Rela64, len(data)/int(unsafe.Sizeof(elf.Rela64{})))
	if _, err := binary.Decode(data, binary.LittleEndian, relocations); err != nil {
		return err
	}
	for _, r := range relocations {
		number, place := int(elf.R_SYM64(r.Info)), section+int(min(r.Off, math.MaxInt32))
		if number < 1 || number > len(l.symbols) || place+4 > len(l.memory) {
			return errors.New("a relocation is out of range")
		}
		symbol := l.symbols[number-1]
		target, imported := l.stubs[symbol.Name]
		if imported = imported && symbol.Section == elf.SHN_UNDEF; !imported {
			target = l.offsets[symbol.Section] + int(symbol.Value)
		}
		switch kind := elf.R_X86_64(elf.R_TYPE64(r.Info)); {
		case kind == elf.R_X86_64_PC32 || kind == elf.R_X86_64_PLT32:
		case imported && (kind == elf.R_X86_64_GOTPCREL || kind == elf.R_X86_64_GOTPCRELX || kind == elf.R_X86_64_REX_GOTPCRELX):
			target += stubAddress
		default:
			return fmt.Errorf("the relocation %v is not supported", kind)
		}
		binary.LittleEndian.PutUint32(l.memory[place:], uint32(int64(target-place)+r.Addend))
	}
	return nil
}
