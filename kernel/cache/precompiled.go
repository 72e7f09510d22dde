package cache

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sys/unix"

	"hipicd/internal/log"
)

// EnvPrecompiled is the environment variable that lists folders of precompiled kernels.
const EnvPrecompiled = "HIPICD_PRECOMPILED"

// Job is one run of clang. Lowering needs no clang and always gives the same IR, so only such a job's output has to be made
// ahead of time, and it serves any build of hipicd that asks for the same job.
type Job struct {
	Target string // names a subfolder, which tells a driver whether anything was compiled for it
	Flags  []string
	IR     []byte
	Run    func(clang string) ([]byte, error)
}

func (j Job) key() key { return sha256.Sum256(fmt.Appendf(nil, "%q %x", j.Flags, sha256.Sum256(j.IR))) }

// Name is the path of the job's entry within a Folder.
func (j Job) Name() string { return filepath.Join(j.Target, j.key().String()) }

// Folder holds the outputs of jobs. Only `hipicd precompile` writes to one, and nothing is ever removed from it.
type Folder string

// Precompiled is the folders in which programs look, in order.
type Precompiled []Folder

// DefaultPrecompiled returns the folders that the environment asks for.
var DefaultPrecompiled = sync.OnceValue(func() Precompiled { return findPrecompiled(os.Getenv) })

func findPrecompiled(getenv func(string) string) (p Precompiled) {
	for _, folder := range filepath.SplitList(getenv(EnvPrecompiled)) {
		// An empty item would stand for the working directory.
		if absolute, err := filepath.Abs(folder); folder != "" && err == nil {
			p = append(p, Folder(absolute))
		}
	}
	own, shared := getenv("XDG_DATA_HOME"), filepath.SplitList(getenv("XDG_DATA_DIRS"))
	if own == "" {
		own = filepath.Join(getenv("HOME"), ".local/share")
	}
	if len(shared) == 0 {
		shared = []string{"/usr/local/share", "/usr/share"}
	}
	for _, base := range append([]string{own}, shared...) {
		if filepath.IsAbs(base) {
			p = append(p, Folder(filepath.Join(base, "hipicd/precompiled")))
		}
	}
	return p
}

// Serves reports whether anything has been compiled for a target.
func (p Precompiled) Serves(target string) bool {
	return slices.ContainsFunc(p, func(f Folder) bool { return f.serves(target) })
}

func (f Folder) serves(target string) bool {
	_, err := os.Stat(filepath.Join(string(f), target))
	return err == nil
}

// Find returns a job's output. It warns of an entry that it cannot use, since nothing replaces that.
func (p Precompiled) Find(job Job) (output []byte, found bool) {
	for _, folder := range p {
		output, err := folder.Read(job)
		if err == nil {
			log.Infof("cache: found the precompiled kernel %s/%s", folder, job.Name())
			return output, true
		}
		// A home folder that is closed to this user is no cause for a warning.
		if !errors.Is(err, fs.ErrNotExist) && folder.serves(job.Target) {
			log.Warnf("cannot use the precompiled kernel %s/%s: %v", folder, job.Name(), err)
		}
	}
	return nil, false
}

// Missing is the error for a kernel that no folder has, on a machine without clang. It takes the options of
// `hipicd precompile` that would make the kernel, and the reason why there is no clang.
func (p Precompiled) Missing(options string, noClang error) error {
	var folders []string
	for _, folder := range p {
		name := string(folder)
		if err := unix.Access(name, unix.X_OK); errors.Is(err, fs.ErrPermission) {
			name += " (" + err.Error() + ")"
		}
		folders = append(folders, name)
	}
	return fmt.Errorf("it is not precompiled in %s, and it cannot be compiled here (%w). "+
		"Where there is clang, run `hipicd precompile %s -o FOLDER PROGRAM` of this release, with --stack-limit if the program "+
		"raises hipLimitStackSize, and name that folder here in %s", strings.Join(folders, ", "), noClang, options, EnvPrecompiled)
}

// Read returns a job's output. That is code which this process will run. Whoever named the folder trusts its owner,
// as with a folder of libraries, but not every user of the machine.
func (f Folder) Read(job Job) ([]byte, error) {
	k, targets := job.key(), filepath.Join(string(f), job.Target)
	content, err := readFile(filepath.Join(targets, k.String()), math.MaxInt32, checkWriters)
	if err != nil {
		return nil, err
	}
	if err := f.checkWriters(job.Target); err != nil {
		return nil, err
	}
	return unseal(k, content)
}

func (f Folder) checkWriters(target string) error {
	for _, folder := range []string{string(f), filepath.Join(string(f), target)} {
		info, err := os.Stat(folder)
		if err == nil {
			err = checkWriters(info)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkWriters(info fs.FileInfo) error {
	if info.Mode()&0o002 != 0 {
		return fmt.Errorf("every user may write to %s", info.Name())
	}
	return nil
}

// Prepare makes the folders for a target's entries, and fails if programs would not trust them.
func (f Folder) Prepare(target string) error {
	if err := makePublicFolder(filepath.Join(string(f), target)); err != nil {
		return err
	}
	if err := f.checkWriters(target); err != nil {
		return fmt.Errorf("programs would not use %s: %w", f, err)
	}
	return nil
}

// makePublicFolder is os.MkdirAll, but the umask has no say.
func makePublicFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := makePublicFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o700); err != nil { // another process may have made it meanwhile
		return err
	}
	return os.Chmod(path, 0o755)
}

// Write keeps a job's output, for every user to read, in a folder that has been prepared.
func (f Folder) Write(job Job, output []byte) error {
	return replaceFile(filepath.Join(string(f), job.Name()), seal(job.key(), output), 0o644)
}
