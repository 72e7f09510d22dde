package rtc

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hipicd/internal/clang"
	"hipicd/kernel/bundle"
)

const triple = "spirv64-amd-amdhsa"

// errDiagnosed is a failure that clang has explained in the log.
var errDiagnosed = errors.New("")

// job is a temporary folder, and the runs of clang that use it.
type job struct {
	clang, folder string
	files         int
	err           error // of the first write that failed
	log           *strings.Builder
}

func newJob(log *strings.Builder) (*job, error) {
	path, err := clang.Find()
	if err != nil {
		return nil, fmt.Errorf("hipRTC needs clang: %w", err)
	}
	parent, _ := filepath.Abs(os.TempDir())
	folder, err := os.MkdirTemp(parent, "hiprtc")
	return &job{clang: path, folder: folder, log: log}, err
}

func (j *job) close() { os.RemoveAll(j.folder) }

func (j *job) newPath() string {
	j.files++
	return filepath.Join(j.folder, ".hiprtc"+strconv.Itoa(j.files))
}

// write returns the path of a new file. The next run reports a failure.
func (j *job) write(content []byte) string {
	path := j.newPath()
	j.err = cmp.Or(j.err, os.WriteFile(path, content, 0o600))
	return path
}

// run returns the file that clang makes. It must be a run for which clang starts no other program:
// clang inherits an ignored SIGCHLD, and then cannot wait for one.
func (j *job) run(args ...string) ([]byte, error) {
	if j.err != nil {
		return nil, j.err
	}
	path := j.newPath()
	command := exec.Command(j.clang, append(args, "-o", path)...)
	command.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "LD_PRELOAD=") })
	messages, err := command.CombinedOutput()
	j.log.Write(messages)
	if command.Process == nil {
		return nil, fmt.Errorf("cannot start clang: %w", err)
	}
	// A program that ignores SIGCHLD, or reaps every child, leaves no status. But clang only
	// gives the file its name when all is well.
	if command.ProcessState == nil || command.ProcessState.Success() {
		made, readErr := os.ReadFile(path)
		if readErr == nil && len(made) > 0 {
			return made, nil
		}
		err = errors.New("no output")
	}
	if strings.Contains(string(messages), "error") {
		return nil, errDiagnosed
	}
	return nil, fmt.Errorf("%s: %w", j.clang, err)
}

// backend runs LLVM on IR as clang's driver does for portable code, which is left unoptimised.
// It refuses IR that was made for another target.
func (j *job) backend(action string, ir []byte, args ...string) ([]byte, error) {
	return j.run(slices.Concat([]string{"-cc1", "-triple", triple, action, "-disable-llvm-optzns", "-Werror=override-module", "-x", "ir", j.write(ir)}, args)...)
}

// bitcode takes LLVM's IR as text or as bitcode.
func (j *job) bitcode(ir []byte) ([]byte, error) { return j.backend("-emit-llvm-bc", ir) }

// code links IR with bitcode, and returns an offload bundle.
func (j *job) code(ir []byte, bitcode ...[]byte) ([]byte, error) {
	var args []string
	for _, other := range bitcode {
		args = append(args, "-mlink-bitcode-file", j.write(other))
	}
	spirv, err := j.backend("-emit-obj", ir, args...)
	if err != nil {
		return nil, err
	}
	return bundle.Write(bundle.Entry{ID: "hip-" + triple + "--" + bundle.PortableTarget, Code: spirv}), nil
}
