// Package sdk makes a folder in the shape of a ROCm installation, whose compilers and libraries are hipicd's.
package sdk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hipicd/cmd/hipicd/debian"
	"hipicd/internal/clang"
	"hipicd/internal/log"
)

// Plan says what an SDK is made of.
type Plan struct {
	// Command and Libraries are hipicd's own executable and the folder of its libraries, to which the SDK links.
	Command, Libraries string
	Clang              string
	// Headers is the prefix of a ROCm installation. If it is empty, they are downloaded.
	Headers string
	// Major is the version of ROCm that is wanted, or 0 for any.
	Major uint32
	// Mirror replaces the machine's mirror of Debian, unless it is empty.
	Mirror string
}

// SDK describes one that has been made.
type SDK struct {
	Root    string
	Release clang.Release
	// Libraries are the names of the header libraries that it has.
	Libraries []string
}

// Make makes an SDK in a folder, or replaces the one that is there. If it fails, the folder stays as it was.
func (p Plan) Make(ctx context.Context, path string) (SDK, error) {
	folder, err := claim(path)
	if err != nil {
		return SDK{}, err
	}
	defer folder.release()
	archive := &debian.Archive{Mirror: p.Mirror, Scratch: folder.scratch()}
	made, err := p.fill(ctx, archive, tree(folder.staged()))
	if ctx.Err() != nil {
		return SDK{}, errors.New("interrupted")
	}
	if err != nil {
		return SDK{}, err
	}
	made.Root = folder.root
	return made, folder.commit()
}

func (p Plan) fill(ctx context.Context, archive *debian.Archive, to tree) (made SDK, err error) {
	prefix := p.Headers
	if prefix == "" {
		if prefix, err = download(ctx, archive, p.Major); err != nil {
			return made, err
		}
	}
	if made.Release, err = checkHeaders(prefix, p.Major); err != nil {
		return made, err
	}
	if err := cmp.Or(addHIP(to, prefix, made.Release), p.addLibraries(to, made.Release), p.addTools(to)); err != nil {
		return made, err
	}
	if made.Libraries, err = addHeaderLibraries(to, prefix); err != nil {
		return made, err
	}
	return made, p.addTranslator(ctx, archive, to)
}

// addLibraries links to those of one ABI.
func (p Plan) addLibraries(to tree, release clang.Release) error {
	for _, name := range []string{"libamdhip64.so", "libhiprtc.so"} {
		soname := fmt.Sprintf("%s.%d", name, release.Major)
		own := filepath.Join(p.Libraries, soname)
		if _, err := os.Stat(own); err != nil {
			return fmt.Errorf("the headers are those of HIP %s, and hipicd has no %s", release, soname)
		}
		if err := cmp.Or(to.link("lib/"+soname, own), to.link("lib/"+name, soname)); err != nil {
			return err
		}
	}
	return nil
}

// addTranslator downloads one only if neither hipicd nor the system has one. The SDK can do without.
func (p Plan) addTranslator(ctx context.Context, archive *debian.Archive, to tree) error {
	own, wanted := filepath.Join(p.Libraries, clang.TranslatorFolder), filepath.Join("lib", clang.TranslatorFolder)
	found, err := clang.FindTranslator(p.Clang, filepath.Join(own, "bin"))
	if err == nil && strings.HasPrefix(found.Path, own+"/") {
		return to.link(wanted, own)
	}
	release, asks := strings.CutPrefix(found.Name, "llvm-spirv-")
	if err == nil || !asks {
		return nil
	}
	if err := archive.UnpackTranslator(ctx, to.path(wanted), release); err != nil {
		log.Warnf("the SDK has no translator, so it will use clang's SPIR-V back end, which compiles less; install %s to mend that: %v", found.Name, err)
		return os.RemoveAll(to.path(wanted))
	}
	return nil
}
