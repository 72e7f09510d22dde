package harness

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"hipicd/internal/clang"
)

// Build describes a program or a shared library.
type Build struct {
	// Sources are absolute, or relative to tests/programs. The first one's extension picks the
	// compiler: stock clang for .hip, cc for .c and c++ for .cpp.
	Sources []string
	// Flags come after the sources and the default flags, so they may name libraries or override.
	Flags []string
	// Producer makes the SPIR-V of a HIP source. The default is BackEnd.
	Producer Producer
	// Shared makes a shared library.
	Shared bool
	// Link is the one of hipicd's libraries to link against. Without it, HIP is linked against
	// AMD's library, and C and C++ against none.
	Link Soname
}

// Compile builds a program from one source, and returns its path.
func Compile(t testing.TB, source string, flags ...string) string {
	t.Helper()
	return Build{Sources: []string{source}, Flags: flags}.Compile(t)
}

// CompileLibrary builds a shared library from one source, and returns its path.
func CompileLibrary(t testing.TB, source string, flags ...string) string {
	t.Helper()
	return Build{Sources: []string{source}, Flags: flags, Shared: true}.Compile(t)
}

// CompileStandIn is CompileLibrary for a source in tests/drivers.
func CompileStandIn(t testing.TB, source string, flags ...string) string {
	t.Helper()
	return CompileLibrary(t, StandIn(source), flags...)
}

// compiling holds a mutex for each output, so that parallel tests build it once.
var compiling sync.Map

// Compile returns the path of the output, which tests must not change. It is cached on disk by the
// compiler, the producer, the flags, and the contents of the sources and of the headers that they include in quotes.
func (b Build) Compile(t testing.TB) string {
	t.Helper()
	if ForKit {
		return b.compileForKit(t)
	}
	return b.compile(t)
}

func (b Build) compile(t testing.TB) string {
	t.Helper()
	var sources []string
	for _, source := range b.Sources {
		sources = append(sources, Source(source))
	}
	tool, flags := b.commandLine(t, sources)
	name := strings.TrimSuffix(filepath.Base(sources[0]), filepath.Ext(sources[0]))
	if b.Shared {
		name = "lib" + name + ".so"
	}
	output := filepath.Join(cacheFolder(t, "programs/"+cacheKey(t, tool, flags, sources)), name)

	lock, _ := compiling.LoadOrStore(output, new(sync.Mutex))
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()
	if _, err := os.Stat(output); err == nil {
		return output
	}
	partial := fmt.Sprintf("%s.%d", output, os.Getpid())
	command := exec.CommandContext(t.Context(), tool, append(flags, "-o", partial)...)
	if messages, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, messages)
	}
	must(t, os.Rename(partial, output))
	return output
}

// Source returns the full path of a file in tests/programs. An absolute path stays as it is.
func Source(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(Root(), "tests/programs", name)
}

// StandIn returns the full path of a file in tests/drivers, which holds the stand-in drivers and mock libraries.
func StandIn(name string) string { return filepath.Join(Root(), "tests/drivers", name) }

func (b Build) commandLine(t testing.TB, sources []string) (tool string, flags []string) {
	t.Helper()
	var err error
	var libraries []string
	hostFlags := []string{"-Wall", "-Wextra", "-Werror", "-D__HIP_PLATFORM_AMD__"}
	switch filepath.Ext(sources[0]) {
	case ".hip":
		// The line that a user of stock clang types, on purpose not the one of `hipicd cc`.
		flags = append(b.Producer.Flags(t), "--offload-arch=amdgcnspirv", "-D__AMDGCN_WAVEFRONT_SIZE=32", "--rocm-path=/usr")
		libraries = []string{"-lamdhip64"}
		tool, err = clang.Find()
	case ".c":
		flags = hostFlags
		tool, err = exec.LookPath("cc")
	case ".cpp":
		flags = hostFlags
		tool, err = exec.LookPath("c++")
	default:
		err = fmt.Errorf("%s is not .hip, .c or .cpp", sources[0])
	}
	must(t, err)
	flags = append(flags, "-O2", "-pthread", "-iquote", Source(""))
	if b.Shared {
		flags = append(flags, "-shared", "-fPIC")
	}
	if b.Link != "" {
		libraries = []string{"-L", filepath.Dir(Library(t, b.Link)), "-l:" + string(b.Link)}
	}
	return tool, slices.Concat(flags, sources, b.Flags, libraries)
}

func cacheKey(t testing.TB, tool string, flags, sources []string) string {
	t.Helper()
	info, err := os.Stat(tool)
	must(t, err)
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %d %d\n", tool, info.Size(), info.ModTime().Unix())
	includeFolders := []string{Source("")}
	for _, flag := range flags {
		// A source counts by its contents, so one written to a temporary folder is found again.
		if slices.Contains(sources, flag) || flag == Source("") {
			flag = filepath.Base(flag)
		} else if folder, ok := strings.CutPrefix(flag, "-I"); ok {
			includeFolders = append(includeFolders, folder)
		}
		fmt.Fprintf(hash, "%q\n", flag)
	}
	seen := map[string]bool{}
	for _, source := range sources {
		must(t, hashWithHeaders(hash, source, includeFolders, seen))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:10])
}

var quotedInclude = regexp.MustCompile(`(?m)^\s*#\s*include\s*"([^"]+)"`)

func hashWithHeaders(hash io.Writer, path string, includeFolders []string, seen map[string]bool) error {
	if seen[path] {
		return nil
	}
	seen[path] = true
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	fmt.Fprintf(hash, "%d\n%s", len(text), text)
	for _, include := range quotedInclude.FindAllSubmatch(text, -1) {
		for _, folder := range append([]string{filepath.Dir(path)}, includeFolders...) {
			if hashWithHeaders(hash, filepath.Join(folder, string(include[1])), includeFolders, seen) == nil {
				break
			}
		}
	}
	return nil
}
