package object

import (
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"

	"hipicd/internal/log"
	"hipicd/internal/mangled"
)

// EnvPerfMap is the environment variable that says whether to write the file from which perf takes the names of code that
// lies in no file.
const EnvPerfMap = "HIPICD_CPU_PERF_MAP"

// envOfPerf is set by perf for the programs that it starts.
const envOfPerf = "PERF_BUILDID_DIR"

func wantsPerfMap() bool {
	if setting := os.Getenv(EnvPerfMap); setting != "" {
		return setting != "0"
	}
	return os.Getenv(envOfPerf) != ""
}

var perfMapFailure sync.Once

// tellPerf reports whether it has added the object's functions to the map.
func (l *loader) tellPerf(image *Image, names map[string]string) bool {
	if !wantsPerfMap() {
		return false
	}
	var lines strings.Builder
	for _, s := range l.symbols {
		if section, loaded := l.offsets[s.Section]; loaded && elf.ST_TYPE(s.Info) == elf.STT_FUNC && names[s.Name] != "" {
			name := strings.ReplaceAll(mangled.Demangle(names[s.Name]), "\n", " ")
			fmt.Fprintf(&lines, "%x %x %s\n", uint64(image.start())+uint64(section)+s.Value, s.Size, name)
		}
	}
	err := appendToOwnFile(perfMapPath(), lines.String())
	if err != nil {
		perfMapFailure.Do(func() { log.Warnf("perf will not name kernels: %v", err) })
	}
	return err == nil
}

// perfMapPath does not follow TMPDIR, since perf does not.
func perfMapPath() string { return fmt.Sprintf("/tmp/perf-%d.map", os.Getpid()) }

// appendToOwnFile is for a name that anyone can foresee, in a folder that anyone can write. Another JIT compiler in the
// process may be appending too.
func appendToOwnFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0o600)
	if err != nil {
		return err
	}
	var facts syscall.Stat_t
	switch err = syscall.Fstat(int(file.Fd()), &facts); {
	case err != nil:
	case facts.Mode&syscall.S_IFMT != syscall.S_IFREG || facts.Nlink != 1 || int(facts.Uid) != os.Geteuid():
		err = fmt.Errorf("%s is not a plain file of this user's", path)
	default:
		_, err = file.WriteString(text)
	}
	return errors.Join(err, file.Close())
}
