// Command postpone edits a linked library so that the dynamic loader leaves Go's type data alone.
// Relocating it would cost 2 MB and a millisecond in every process that inherits LD_PRELOAD, so
// relocations.c does that when Go starts. Those entries move to the end of the table, past the size
// that the loader is told: tools such as patchelf reset the table's address, but not its size.
package main

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
)

const pageSize = 4096

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: postpone LIBRARY")
		os.Exit(2)
	}
	image, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = postpone(image)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], image, 0)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "postpone: %s: %v\n", os.Args[1], err)
		os.Exit(1)
	}
}

func postpone(image []byte) error {
	file, err := elf.NewFile(bytes.NewReader(image))
	if err != nil {
		return err
	}
	symbols, err := file.Symbols()
	if errors.Is(err, elf.ErrNoSymbols) {
		return nil // linked with -s; the loader then does it all
	} else if err != nil {
		return err
	}
	named := map[string]elf.Symbol{}
	for _, s := range symbols {
		named[s.Name] = s
	}
	types, end, count := named["runtime.types"], named["runtime.etypes"], named["hipicd_postponed_relocations"]
	table, dynamic := file.Section(".rela.dyn"), file.Section(".dynamic")
	if types.Value == 0 || end.Value == 0 || count.Value == 0 || table == nil || dynamic == nil {
		return errors.New("it lacks a symbol or a section that this needs")
	}

	// Only whole pages are left, since their protection has to be changed later.
	from, to := (types.Value+pageSize-1)/pageSize*pageSize, end.Value/pageSize*pageSize
	var later []elf.Rela64
	err = edit(image[table.Offset:][:table.Size], func(all []elf.Rela64) {
		now := slices.DeleteFunc(all, func(r elf.Rela64) bool {
			postponed := r.Info == uint64(elf.R_X86_64_RELATIVE) && r.Off >= from && r.Off < to
			if postponed {
				later = append(later, r)
			}
			return postponed
		})
		copy(all[len(now):], later)
	})
	home := file.Sections[count.Section]
	binary.LittleEndian.PutUint64(image[home.Offset+count.Value-home.Addr:], uint64(len(later)))
	return errors.Join(err, edit(image[dynamic.Offset:][:dynamic.Size], func(entries []elf.Dyn64) {
		for i, entry := range entries {
			if tag := elf.DynTag(entry.Tag); tag == elf.DT_RELASZ {
				entries[i].Val -= uint64(binary.Size(later))
			} else if tag == elf.DT_RELACOUNT {
				entries[i].Val -= uint64(len(later))
			}
		}
	}))
}

// edit changes a table in place.
func edit[T elf.Rela64 | elf.Dyn64](table []byte, change func([]T)) error {
	entries := make([]T, len(table)/binary.Size(new(T)))
	if _, err := binary.Decode(table, binary.LittleEndian, entries); err != nil {
		return err
	}
	change(entries)
	_, err := binary.Encode(table, binary.LittleEndian, entries)
	return err
}
