package main

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"slices"
)

const pageSize = 4096

// postponeRelocations makes the dynamic loader leave Go's type data alone. Relocating it would cost 2 MB and a
// millisecond in every process that inherits LD_PRELOAD, so relocations.c does that when Go starts. Those entries
// move to the end of the table, past the size that the loader is told: tools such as patchelf reset the table's
// address, but not its size.
func postponeRelocations(image []byte, file *elf.File, named map[string]elf.Symbol) error {
	types, end, count := named["runtime.types"], named["runtime.etypes"], named["hipicd_postponed_relocations"]
	table, dynamic := file.Section(".rela.dyn"), file.Section(".dynamic")
	if types.Value == 0 || end.Value == 0 || count.Value == 0 || table == nil || dynamic == nil {
		return errors.New("it lacks a symbol or a section that this needs")
	}

	// Only whole pages are left, since their protection has to be changed later.
	from, to := (types.Value+pageSize-1)/pageSize*pageSize, end.Value/pageSize*pageSize
	var later []elf.Rela64
	err := edit(image[table.Offset:][:table.Size], func(all []elf.Rela64) {
		now := slices.DeleteFunc(all, func(r elf.Rela64) bool {
			postponed := r.Info == uint64(elf.R_X86_64_RELATIVE) && r.Off >= from && r.Off < to
			if postponed {
				later = append(later, r)
			}
			return postponed
		})
		copy(all[len(now):], later)
	})
	binary.LittleEndian.PutUint64(bytesOf(image, file, count), uint64(len(later)))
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
