package forward

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
)

// bindToItself repairs a loaded library's calls to its own HIP functions. The dynamic loader binds
// them to hipicd's, which come first. RTLD_DEEPBIND would prevent that but breaks replacements of
// malloc, and dlmopen crashes AMD's library.
func bindToItself(image *elf.File, base hip.Address) error {
	defined, err := image.DynamicSymbols()
	if err != nil {
		return err
	}
	for _, section := range image.Sections {
		if section.Type != elf.SHT_RELA || section.Flags&elf.SHF_ALLOC == 0 { //nolint:misspell // ELF's name
			continue
		}
		relocations := make([]elf.Rela64, section.Size/uint64(binary.Size(elf.Rela64{})))
		if err := binary.Read(section.Open(), image.ByteOrder, relocations); err != nil {
			return err
		}
		for _, r := range relocations {
			index := int(elf.R_SYM64(r.Info)) - 1
			if index < 0 || index >= len(defined) || !isOwnHIPFunction(defined[index]) {
				continue
			}
			switch elf.R_X86_64(elf.R_TYPE64(r.Info)) {
			case elf.R_X86_64_JMP_SLOT, elf.R_X86_64_GLOB_DAT, elf.R_X86_64_64:
				err = store(image, base, r.Off, uint64(base)+defined[index].Value+uint64(r.Addend))
			default:
			}
			if err != nil {
				return fmt.Errorf("binding its calls of %s: %w", defined[index].Name, err)
			}
		}
	}
	return nil
}

func isOwnHIPFunction(s elf.Symbol) bool {
	return s.Section != elf.SHN_UNDEF && elf.ST_TYPE(s.Info) == elf.STT_FUNC && strings.Contains(s.Name, "hip")
}

// store writes a word of the library, which the dynamic loader may have made read-only.
func store(image *elf.File, base hip.Address, offset, value uint64) error {
	word := (base + hip.Address(offset)).Bytes(8)
	if binary.NativeEndian.Uint64(word) == value {
		return nil
	}
	size := uint64(os.Getpagesize())
	for _, segment := range image.Progs {
		if segment.Type == elf.PT_GNU_RELRO && segment.Vaddr <= offset && offset < (segment.Vaddr+segment.Memsz)/size*size {
			page := (base + hip.Address(offset/size*size)).Bytes(size)
			if err := unix.Mprotect(page, unix.PROT_READ|unix.PROT_WRITE); err != nil {
				return err
			}
			binary.NativeEndian.PutUint64(word, value)
			return unix.Mprotect(page, unix.PROT_READ)
		}
	}
	binary.NativeEndian.PutUint64(word, value)
	return nil
}
