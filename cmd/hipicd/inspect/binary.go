// Package inspect reads what a program needs of HIP, and says which devices can give it. It runs
// none of the program's code.
package inspect

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"hipicd/cmd/hipicd/linkage"
	"hipicd/kernel/bundle"
	"hipicd/kernel/spirv"
)

// MaxCodeBytes bounds the device code that is read from one file.
const MaxCodeBytes = 2 << 30

// Program is a file and the libraries that it needs.
type Program struct {
	// Libraries holds the sonames of the HIP libraries that are needed, and Missing those of
	// the others that the dynamic linker does not find.
	Libraries, Missing []string
	Calls              []string // the HIP functions that are imported
	Code               []Code
}

// Code is one bundle, or bare SPIR-V.
type Code struct {
	File  string
	Image []byte // may run on past the end
}

// IsHIPLibrary reports whether a file name is that of a library that hipicd replaces.
func IsHIPLibrary(name string) bool {
	stem, _, _ := strings.Cut(name, ".so")
	return slices.Contains([]string{"libamdhip64", "libhiprtc", "libCHIP"}, stem)
}

// Read takes an ELF file, or a code object as hipModuleLoad does.
func Read(path string) (*Program, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	p := new(Program)
	if err := p.add(path); err != nil {
		return nil, err
	}
	for _, library := range linkage.Needed(path) {
		switch {
		case IsHIPLibrary(library.Name):
		case library.Path == "":
			p.Missing = append(p.Missing, library.Name)
		case strings.Contains(library.Path, "/"): // the vDSO has no file
			if err := p.add(library.Path); err != nil {
				return nil, err
			}
		}
	}
	for _, list := range []*[]string{&p.Libraries, &p.Missing, &p.Calls} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return p, nil
}

func (p *Program) add(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	head := make([]byte, 32)
	n, _ := file.ReadAt(head, 0) // a short file is of no known kind
	switch head = head[:n]; {
	case bytes.HasPrefix(head, []byte(elf.ELFMAG)):
		err = p.addELF(path, file)
	case bundle.Is(head) || spirv.HasMagic(head):
		size, _ := file.Seek(0, io.SeekEnd)
		var image []byte
		image, err = readCode(io.NewSectionReader(file, 0, size), uint64(size))
		p.Code = append(p.Code, Code{path, image})
	case bytes.HasPrefix(head, []byte("#!")):
		err = errors.New("it is a script: inspect the program that it starts")
	default:
		err = errors.New("it is neither an ELF file nor a code object")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func readCode(from io.Reader, size uint64) ([]byte, error) {
	if size > MaxCodeBytes {
		return nil, fmt.Errorf("it has %d bytes of device code, and the limit is %d MiB", size, MaxCodeBytes>>20)
	}
	return io.ReadAll(from)
}

var hipSymbol = regexp.MustCompile(`^(__)?hip(rtc)?[A-Z]|^_Z\d+hip[A-Z]`)

func (p *Program) addELF(path string, from io.ReaderAt) error {
	file, err := elf.NewFile(from)
	if err != nil {
		return fmt.Errorf("damaged ELF file: %w", err)
	}
	if file.Machine == elf.EM_AMDGPU {
		p.Code = append(p.Code, Code{path, []byte(elf.ELFMAG)})
		return nil
	}
	if file.Machine != elf.EM_X86_64 {
		return fmt.Errorf("it is built for %v, and hipicd for x86-64", file.Machine)
	}
	needed, err := file.ImportedLibraries()
	if err != nil {
		return fmt.Errorf("damaged ELF file: %w", err)
	}
	p.Libraries = append(p.Libraries, slices.DeleteFunc(needed, func(name string) bool { return !IsHIPLibrary(name) })...)
	symbols, _ := file.DynamicSymbols() // a static program has none
	for _, s := range symbols {
		if s.Section == elf.SHN_UNDEF && hipSymbol.MatchString(s.Name) {
			p.Calls = append(p.Calls, s.Name)
		}
	}
	section := file.Section(".hip_fatbin")
	if section == nil {
		return nil
	}
	code, err := readCode(section.Open(), section.Size)
	// clang starts each source file's bundle on a page of its own.
	const alignment = 4096
	for at := 0; at < len(code); at += alignment {
		if at == 0 || bundle.Is(code[at:]) {
			p.Code = append(p.Code, Code{path, code[at:]})
		}
	}
	return err
}
