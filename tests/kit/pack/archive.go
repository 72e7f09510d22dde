package main

import (
	"archive/tar"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"hipicd/tests/kit"
)

const (
	archiveRoot  = "gpu-kit/"
	maxKitBytes  = 60_000_000
	gzipStrength = 6
)

func (p *packer) writeArchive(path string) error {
	for _, source := range p.files {
		// The kit finds a program by a hash of its sources, and a kernel by one of what the libraries make of it.
		if info, err := os.Stat(source); err == nil && !strings.HasPrefix(source, p.store) && info.ModTime().After(p.began) {
			return fmt.Errorf("%s has changed meanwhile, so the kit's parts may not match: pack it again", source)
		}
	}
	contents, err := json.MarshalIndent(p.Contents, "", " ")
	if err != nil {
		return err
	}
	if err := os.WriteFile(p.stored(kit.ContentsFile), contents, 0o644); err != nil {
		return err
	}
	p.addStored(kit.ContentsFile)
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	zipper, _ := gzip.NewWriterLevel(file, gzipStrength) // the level is valid
	archive := tar.NewWriter(zipper)
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		err = errors.Join(err, addFile(archive, archiveRoot+name, p.files[name]))
	}
	err = errors.Join(err, archive.Close(), zipper.Close())
	size, _ := file.Seek(0, io.SeekCurrent)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	fmt.Printf("the kit has %d cases and %d extra programs in %.1f MB\n", len(p.Cases), len(p.Extras), float64(size)/1e6)
	if size > maxKitBytes {
		return fmt.Errorf("it is larger than %d MB", maxKitBytes/1_000_000)
	}
	return nil
}

// addFile keeps the links among hipicd's libraries, and follows any other.
func addFile(archive *tar.Writer, name, source string) error {
	if target, err := os.Readlink(source); err == nil && strings.HasPrefix(source, "build/lib/") {
		return archive.WriteHeader(&tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: target, Mode: 0o777})
	}
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	header := &tar.Header{Name: name, Size: int64(len(content)), Mode: 0o644, ModTime: info.ModTime()}
	if info.Mode()&0o100 != 0 {
		header.Mode = 0o755
	}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = archive.Write(content)
	return err
}
