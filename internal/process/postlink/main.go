// Command postlink edits a linked library so that the Go runtime inside it disturbs the program less.
package main

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"os"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: postlink LIBRARY")
		os.Exit(2)
	}
	image, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = adjust(image)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], image, 0)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "postlink: %s: %v\n", os.Args[1], err)
		os.Exit(1)
	}
}

func adjust(image []byte) error {
	file, err := elf.NewFile(bytes.NewReader(image))
	if err != nil {
		return err
	}
	symbols, err := file.Symbols()
	if errors.Is(err, elf.ErrNoSymbols) {
		return nil // linked with -s; the library works without these edits
	} else if err != nil {
		return err
	}
	named := map[string]elf.Symbol{}
	for _, s := range symbols {
		named[s.Name] = s
	}
	leaveSIGCHLDBlocked(image, file, named)
	return postponeRelocations(image, file, named)
}

// bytesOf returns the part of the image that starts at a symbol.
func bytesOf(image []byte, file *elf.File, symbol elf.Symbol) []byte {
	home := file.Sections[symbol.Section]
	return image[home.Offset+symbol.Value-home.Addr:]
}
